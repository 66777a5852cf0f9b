"""The `cardnight` command. A command imports what is slow to load only when it runs."""


def main() -> None:
    from bot.cli.app import app

    app(prog_name="cardnight")
