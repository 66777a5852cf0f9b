"""Backups: where they are, and how they are written, checked and kept."""
