"""`cardnight run`: the bot itself."""

import sys

from bot.cli.failure import plain_failures

# A commit takes several turns on the database's thread, and by default each can wait 5 ms
# for a busy event loop.
THREAD_SWITCH_SECONDS = 0.001


def run() -> None:
    """Connect to Discord and host games until stopped."""
    import asyncio

    from bot.settings import load_settings

    with plain_failures():
        settings = load_settings()
        from bot.cli.running.serving import serve

        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        asyncio.run(serve(settings))
