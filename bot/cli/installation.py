"""The application's installation settings: in servers, and on people's own accounts."""

import asyncio
from typing import Any

import discord
from discord.http import Route

from bot.cli.login import CHECK_SECONDS, PORTAL, discord_failures

_SERVER, _USER = "0", "1"
_COMMANDS_ONLY = {
    "oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}
}


async def allow_user_installs(token: str) -> None:
    """Discord replaces the whole setting, and `AppInfo.edit` would send only the new half."""
    with discord_failures():
        async with (
            discord.Client(intents=discord.Intents.none()) as client,
            asyncio.timeout(CHECK_SECONDS),
        ):
            await client.http.static_login(token)
            application: Any = await client.http.application_info()
            kept = application.get("integration_types_config") or {_SERVER: {}}
            change = {"integration_types_config": kept | {_USER: _COMMANDS_ONLY}}
            await client.http.request(Route("PATCH", "/applications/@me"), json=change)


def installation_fault(application: discord.AppInfo) -> str | None:
    """What is wrong, and how to mend it."""
    page = f"{PORTAL}/{application.id}/installation"
    server, user = application.guild_integration_config, application.user_integration_config
    if user and not server:
        return f"No server can add the bot. Tick Guild Install at {page}"
    defaults = (server and server.oauth2_install_params) or application.install_params
    if defaults and "bot" not in defaults.scopes:
        return (
            "Discord's own Add App button would add the commands without the bot. "
            f"Add the scope bot under Guild Install at {page}"
        )
    personal = user and user.oauth2_install_params
    if personal and "applications.commands" not in personal.scopes:
        return f"Add the scope applications.commands under User Install at {page}"
    return None
