"""Times, quiet hours and time zones, as people type them in their own language."""
