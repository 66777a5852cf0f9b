"""Seasons: earning points, standings and archives, and who was given the role."""
