"""Seasons: their months, their points and their standings. Pure functions, no I/O."""
