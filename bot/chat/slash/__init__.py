"""Registering and translating slash commands."""
