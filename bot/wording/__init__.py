"""What players read: Fluent catalogues in `locales/`, and how to name seats and cards in them."""

from pathlib import Path

from render.catalogue import PICTURE_WORDS, Words

__all__ = ["SHARED_WORDS", "Words"]

SHARED_WORDS = PICTURE_WORDS.with_folders(Path(__file__).parent / "locales")
"""All but the games' own, which come with their packs."""
