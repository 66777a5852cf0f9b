"""The application's settings in Discord's portal: what would trip a host, and mending it."""

from typing import Any

import discord
from discord.http import Route

from bot.chat.people.permissions import NEEDED
from bot.cli.login import PORTAL, asking_discord

Json = dict[str, Any]

_SERVER, _USER = "0", "1"
_DEFAULTS = "oauth2_install_params"  # what Discord's own Add App button asks for
_COMMANDS = "applications.commands"


def application_fault(application: discord.AppInfo) -> str | None:
    """What keeps the bot from working at all, and is for the host to mend."""
    page = f"{PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        return (
            "The application has an Interactions Endpoint URL, so no command would reach the bot. "
            f"Clear it at {page}/information"
        )
    if application.bot_require_code_grant:
        return f"The invite link cannot work. Turn off Requires OAuth2 Code Grant at {page}/bot"
    return None


def installation_fault(application: discord.AppInfo) -> tuple[str, str] | None:
    """What is wrong that `change_installation` can mend, and how to do that by hand."""
    page = f"{PORTAL}/{application.id}/installation"
    server, user = application.guild_integration_config, application.user_integration_config
    if user and not server:
        return "No server can add the bot.", f"Tick Guild Install at {page}"
    if application.custom_install_url:  # Add App then leads there
        return None
    defaults = (server and server.oauth2_install_params) or application.install_params
    if defaults and "bot" not in defaults.scopes:
        return (
            "Discord's own Add App button would add the commands to a server without the bot.",
            f"Add the scope bot under Guild Install at {page}",
        )
    personal = user and user.oauth2_install_params
    if personal and _COMMANDS not in personal.scopes:
        return (
            "Discord's own Add App button would add no commands to a person's account.",
            f"Add the scope {_COMMANDS} under User Install at {page}",
        )
    return None


async def change_installation(token: str, *, for_users: bool, mend: bool) -> discord.AppInfo:
    """Discord replaces the whole setting, and `AppInfo.edit` would send only the new half."""
    async with asking_discord(token) as client:
        present: Any = await client.http.application_info()
        change = _changed(present, for_users=for_users, mend=mend)
        await client.http.request(Route("PATCH", "/applications/@me"), json=change)
        return await client.application_info()


def _changed(application: Json, *, for_users: bool, mend: bool) -> Json:
    kinds = dict(application.get("integration_types_config") or {_SERVER: {}})
    older = application.get("install_params")  # from before there were two kinds of install
    # A private application may have no defaults, so one that has none is given none.
    has_defaults = bool(older) or any(one.get(_DEFAULTS) for one in kinds.values())
    blank = {_DEFAULTS: {"scopes": [_COMMANDS], "permissions": "0"}} if has_defaults else {}
    if for_users:
        kinds.setdefault(_USER, blank)
    else:
        kinds.pop(_USER, None)
    change: Json = {"integration_types_config": kinds}
    if mend:
        if defaults := kinds.setdefault(_SERVER, blank).get(_DEFAULTS):
            kinds[_SERVER] = kinds[_SERVER] | {_DEFAULTS: _with_bot(defaults)}
        if defaults := kinds.get(_USER, {}).get(_DEFAULTS):
            kinds[_USER] = kinds[_USER] | {_DEFAULTS: _with_scopes(defaults, _COMMANDS)}
        if older:
            change["install_params"] = _with_bot(older)
    return change


def _with_bot(defaults: Json) -> Json:
    if "bot" in defaults["scopes"]:
        return defaults
    permissions = int(defaults.get("permissions") or 0) | NEEDED.value
    return _with_scopes(defaults, _COMMANDS, "bot") | {"permissions": str(permissions)}


def _with_scopes(defaults: Json, *scopes: str) -> Json:
    return defaults | {"scopes": [*dict.fromkeys([*defaults["scopes"], *scopes])]}
