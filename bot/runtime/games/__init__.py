"""Live tables: commits, AI turns and timers."""
