"""The two ways to install the application: in a server, or on a person's own account."""

import discord

from bot.chat.people.permissions import NEEDED


def allows_users(application: discord.AppInfo | None) -> bool:
    return application is not None and application.user_integration_config is not None


def server_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def personal_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"
