"""The `cardnight` command. A command imports what is slow to load only when it runs."""

import os

from bot.tools import blas


def main() -> None:
    os.environ.update(blas.ONE_THREAD)
    from bot.cli.app import app

    app(prog_name="cardnight")
