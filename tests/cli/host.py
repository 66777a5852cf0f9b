import asyncio

from typer.testing import CliRunner

from bot.cli.app import app


async def cardnight(*arguments, typed=None):
    """Run a command, and return its exit code and all that it printed."""
    result = await asyncio.to_thread(
        CliRunner().invoke, app, arguments, input=typed, catch_exceptions=False
    )
    return result.exit_code, result.output
