"""The value of a command's option, from what was typed for it."""

import math

from discord import AppCommandOptionType as Kind

from bot.cli.demo.interactions import Json, Mistake, Visitor

_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")
MENTIONS = (Kind.user, Kind.role, Kind.channel, Kind.mentionable)


def plain(text: object) -> str:
    """Without the case, spaces and marks that people type as they please."""
    return "".join(filter(str.isalnum, str(text).casefold()))


def localised(visitor: Visitor, node: Json, field: str) -> str:
    """A description, or a choice's name, as this person's Discord shows it."""
    translations = node.get(f"{field}_localizations") or {}
    return str(translations.get(visitor.world.locale_of(visitor.user_id), node[field]))


def offered(visitor: Visitor, option: Json) -> dict[str, object]:
    """The only values that an option takes, by name. Empty if it takes others."""
    world, kind = visitor.world, Kind(option["type"])
    if kind is Kind.boolean:
        return {"True": True, "False": False}
    names = {localised(visitor, one, "name"): one["value"] for one in option.get("choices", ())}
    if kind in (Kind.user, Kind.mentionable):
        users = (*world.people, world.bot_user.id)
        names |= {f"@{world.users[user_id].name}": str(user_id) for user_id in users}
    if kind in (Kind.role, Kind.mentionable):
        names |= {f"@{role.name.lstrip('@')}": str(role.id) for role in world.guild.roles.values()}
    if kind is Kind.channel:
        kinds = option.get("channel_types")
        channels = (one for one in world.channels.values() if one.guild_id)
        names |= {f"#{one.name}": str(one.id) for one in channels if not kinds or one.type in kinds}
    return names


def read_value(visitor: Visitor, option: Json, text: str) -> object:
    kind, name = Kind(option["type"]), option["name"]
    if not text:
        raise Mistake(f"Type a value after {name}:")
    if kind is Kind.boolean and plain(text) in _YES + _NO:
        return plain(text) in _YES
    if (choices := offered(visitor, option)) or kind in MENTIONS:
        english = {one["name"]: one["value"] for one in option.get("choices", ())}
        return _chosen(name, choices, english, text)
    if kind in (Kind.integer, Kind.number):
        return _number(option, text)
    if kind is not Kind.string:
        raise Mistake(f"The demo cannot send a file for {name}.")
    shortest, longest = option.get("min_length", 1), option.get("max_length", 6000)
    if not shortest <= len(text) <= longest:
        raise Mistake(f"{name} takes {shortest} to {longest} characters.")
    return text


def _chosen(name: str, choices: dict[str, object], english: dict[str, object], text: str) -> object:
    for fold in (lambda one: str(one).casefold(), plain):
        for label, value in (*choices.items(), *english.items()):
            if fold(text) in (fold(label), fold(value)):
                return value
    raise Mistake(f"{name} cannot be “{text}”. Choose from: {', '.join(choices)}.")


def _number(option: Json, text: str) -> float:
    is_whole = Kind(option["type"]) is Kind.integer
    least, most = option.get("min_value", -(2**53)), option.get("max_value", 2**53)
    try:
        number = int(text) if is_whole else float(text)
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        wanted = "a whole number" if is_whole else "a number"
        wanted += f" from {least}" if "min_value" in option else ""
        wanted += f" up to {most}" if "max_value" in option else ""
        raise Mistake(f"{option['name']} takes {wanted}, not “{text}”.")
    return number
