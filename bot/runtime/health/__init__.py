"""Looks after the database as a whole, and notes when nobody could play."""
