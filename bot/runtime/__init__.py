"""Live tables: committing changes, AI turns, timers, and which process runs a table."""
