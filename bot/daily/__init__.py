"""The daily deal: one game a day for a whole server. Pure functions, no I/O."""
