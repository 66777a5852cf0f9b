"""`cardnight demo`: the real bot in a browser, without Discord. See docs/reference/demo.md."""

from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.failure import Failure, plain_failures


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The page's port.", show_default="any free one")
    ] = 0,
    database: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Keep profiles and results in this file between runs."),
    ] = None,
) -> None:
    """Play in your browser, with no Discord and no token."""
    import asyncio

    with plain_failures():
        if not find_spec("simcord"):
            raise Failure('The demo is not installed. Add it with: pip install ".[demo]"')
        from bot.cli.demo.hosting import host_demo

        asyncio.run(host_demo(port, browser, database))
