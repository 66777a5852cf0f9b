"""Tables, storage, Discord, sound and the command line."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.client import CardNight
    from bot.settings import Settings

__all__ = ["create_bot"]


def create_bot(settings: "Settings | None" = None) -> "CardNight":
    """The unstarted discord.py client, by default configured from the environment and `.env`."""
    # Imported late, so that commands and workers that need no Discord start quickly.
    from bot.chat.client import CardNight
    from bot.settings import load_settings

    return CardNight(settings or load_settings())
