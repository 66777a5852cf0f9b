"""Keeps nights going."""
