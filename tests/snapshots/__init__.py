"""Transcripts of what players get. They know the bot only through Discord, so any release runs."""
