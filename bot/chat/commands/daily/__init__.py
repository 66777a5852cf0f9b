"""`/daily`, and the results that it posts."""
