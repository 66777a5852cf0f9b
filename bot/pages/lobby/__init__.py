"""The lobby, and the panels around it."""
