"""`cardnight run`: the bot itself."""

from bot.cli.failure import plain_failures


def run() -> None:
    """Connect to Discord and host games until stopped."""
    import asyncio

    from bot.settings import load_settings

    with plain_failures():
        settings = load_settings()
        from bot.cli.running.serving import serve

        asyncio.run(serve(settings))
