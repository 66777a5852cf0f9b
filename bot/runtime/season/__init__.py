"""Ends each season, and hears of the people in it."""
