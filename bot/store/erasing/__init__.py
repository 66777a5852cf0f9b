"""Erasing people who ask, and whatever has been kept for long enough."""
