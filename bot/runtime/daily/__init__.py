"""Deals and ends each day's game."""
