"""As `launch`, but with https, which only a proxy that ends the TLS can bring to the loopback."""

import sys

from discord.http import Route

from bot.cli import main
from tests.loopback.launch import point_at_loopback

if __name__ == "__main__":
    point_at_loopback(int(sys.argv.pop(1)))
    Route.BASE = Route.BASE.replace("http:", "https:")
    main()
