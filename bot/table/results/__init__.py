"""Who won, and what that does to ratings and a series."""
