"""The JSON that Discord sends for each thing in the world."""

from discord import Permissions

from tests.loopback.world import Channel, Guild, Interaction, Message, Upload, User, World

TEXT_CHANNEL, DM, GROUP_DM, PUBLIC_THREAD = 0, 1, 3, 11
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
ROLE, MEMBER = 0, 1
OBFUSCATED = 1 << 17

_LONG_AGO = "2024-01-01T00:00:00+00:00"
_ALLOWED = Permissions.general() | Permissions.text() | Permissions.voice()
_PERMISSIONS = str(_ALLOWED.value)
_NO_EXTERNAL_APPS = str((_ALLOWED & ~Permissions(use_external_apps=True)).value)
_OF_A_TOKEN = str(Permissions(attach_files=True, embed_links=True, mention_everyone=True).value)


def user(who: User) -> dict:
    return {"id": str(who.id), "username": who.name, "discriminator": "0", "avatar": None}


def bot_user(world: World) -> dict:
    return user(world.bot) | {"bot": True}


def application(world: World) -> dict:
    return {
        "id": str(world.bot.id),
        "name": world.bot.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(world.bot),
        "verify_key": "",
        "integration_types_config": world.installs,
        "flags": 0,
    } | world.application


def member(who: User) -> dict:
    return {
        "user": user(who),
        "roles": [],
        "joined_at": _LONG_AGO,
        "flags": 0,
        "permissions": _PERMISSIONS if who.may_use_external_apps else _NO_EXTERNAL_APPS,
    }


def resolved(*people: User) -> dict:
    """Those who are picked in a command's options."""
    return {
        "users": {str(one.id): user(one) for one in people},
        "members": {str(one.id): member(one) for one in people},
    }


def channel(place: Channel) -> dict:
    if place.friends:
        kind, owner = GROUP_DM if len(place.friends) > 2 else DM, str(place.friends[0].id)
        people = [*map(user, place.friends)]
        return {"id": str(place.id), "type": kind, "recipients": people, "owner_id": owner}
    if place.recipient:
        return {"id": str(place.id), "type": DM, "recipients": [user(place.recipient)]}
    common = {"id": str(place.id), "guild_id": str(place.guild.id), "name": place.name}
    if not place.parent:
        denied = [_cannot_view(one.id, MEMBER) for one in place.hidden_from]
        return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": denied}
    return common | {
        "type": PUBLIC_THREAD,
        "parent_id": str(place.parent.id),
        "owner_id": str(place.owner.id if place.owner else 1),
        "message_count": len(place.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _LONG_AGO,
        },
    }


def channel_for_bot(place: Channel) -> dict:
    """On the gateway, one that the bot cannot view is obfuscated. In an interaction it is not."""
    if not place.hidden:
        return channel(place)
    denied = [_cannot_view(place.guild.id, ROLE)]
    hidden = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": denied}
    return channel(place) | hidden


def _cannot_view(who: int, kind: int) -> dict:
    denied = Permissions(view_channel=True)
    return {"id": str(who), "type": kind, "allow": "0", "deny": str(denied.value)}


def stub(server: Guild) -> dict:
    return {"id": str(server.id), "unavailable": True}


def guild(world: World, server: Guild) -> dict:
    everyone = str(_ALLOWED.value & ~server.denied)
    return {
        "id": str(server.id),
        "name": "Friends",
        "owner_id": str(server.owner_id),
        "unavailable": False,
        "member_count": 2,
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": everyone}],
        "members": [member(world.bot)],
        "channels": [channel_for_bot(place) for place in server.channels if not place.parent],
        "threads": [
            channel(place) for place in server.channels if place.parent and not place.is_hidden
        ],
    }


def attachment(upload: Upload) -> dict:
    url = f"attachment://{upload.filename}"
    return {
        "id": str(upload.id),
        "filename": upload.filename,
        "size": upload.size,
        "url": url,
        "proxy_url": url,
    }


def message(world: World, sent: Message) -> dict:
    return {
        "id": str(sent.id),
        "channel_id": str(sent.channel.id),
        "type": sent.kind,
        "author": bot_user(world),
        "content": sent.content,
        "components": sent.components,
        "attachments": [attachment(upload) for upload in sent.uploads],
        "flags": sent.flags,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
    }


def interaction(world: World, made: Interaction) -> dict:
    place = made.channel
    payload = {
        "id": str(made.id),
        "application_id": str(world.bot.id),
        "type": COMPONENT if made.pressed else AUTOCOMPLETE if made.is_typing else COMMAND,
        "token": made.token,
        "version": 1,
        "data": made.data,
        "channel": channel(made.channel),
        "channel_id": str(made.channel.id),
        "app_permissions": _OF_A_TOKEN if place.lacks_bot or place.is_hidden else _PERMISSIONS,
        "authorizing_integration_owners": _owners(place),
        "attachment_size_limit": 10 * 1024 * 1024,
        "locale": made.user.locale,
    }
    if made.pressed:
        payload["message"] = message(world, made.pressed)
    if server := made.channel.guild:
        return payload | {"context": 0, "guild_id": str(server.id), "member": member(made.user)}
    return payload | {"context": 2 if place.friends else 1, "user": user(made.user)}


def _owners(place: Channel) -> dict[str, str]:
    """Whoever installed the application need not be the one who pressed."""
    if place.lacks_bot:
        return {"1": "1"}
    return {"0": str(place.guild.id if place.guild else 0)}
