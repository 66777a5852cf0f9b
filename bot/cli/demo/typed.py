"""Slash commands as people type them, read against whatever commands the bot has synced."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches

from discord import AppCommandOptionType as Kind
from discord import AppCommandType, InteractionType
from simcord.backend.models import Interaction
from simcord.interactions import command_leaves, nest_options

from bot.cli.demo.interactions import Json, Mistake, Visitor
from bot.cli.demo.options import MENTIONS, localised, offered, plain, read_value
from bot.layout import lines
from bot.pages.which_game import at_a_glance

_OPTION = re.compile(r"(?:^|(?<=\s))([^\W\d][\w-]*):")


@dataclass(frozen=True)
class Command:
    root: Json
    path: list[str]
    leaf: Json

    @property
    def name(self) -> str:
        return "/" + " ".join(self.path)

    @property
    def options(self) -> dict[str, Json]:
        return {plain(option["name"]): option for option in self.leaf.get("options") or ()}

    def data(self, options: list[Json]) -> Json:
        nested = nest_options(self.root, self.path[1:], options)
        return {"id": self.root["id"], "name": self.root["name"], "type": 1, "options": nested}


async def run_command(visitor: Visitor, text: str) -> Interaction:
    command, rest = _find(_usable(visitor), text)
    if command is None:
        raise Mistake(_why_unknown(visitor, text))
    unnamed, given = _split(command, rest)
    if unnamed:
        given[_option_for(visitor, command, unnamed, given)] = unnamed
    for key, option in command.options.items():
        if option.get("required") and key not in given:
            raise Mistake(f"{command.name} needs {option['name']}: ({_described(visitor, option)})")
    options = [_read(visitor, command.options[key], value) for key, value in given.items()]
    ids = [option["value"] for option in options if Kind(option["type"]) in MENTIONS]
    data = command.data(options) | {"resolved": visitor.resolve(ids)}
    return await visitor.interact(InteractionType.application_command, data)


async def suggest(visitor: Visitor, text: str) -> list[Json]:
    """Ways to go on. Each has a label, a description, and the whole line that it would make."""
    commands = _usable(visitor)
    command, rest = _find(commands, text)
    if command is None or not (rest or text.endswith(" ")):
        found = [one for one in commands if plain(text) in plain(one.name)]
        found.sort(key=lambda one: not plain(one.name).startswith(plain(text)))
        return [_offer(one.name, _about(visitor, one), f"{one.name} ") for one in found]
    try:
        _, given = _split(command, rest)
        values = await _suggest_values(visitor, command, text, given) if given else []
    except Mistake:
        return []
    start, _, begun = text.rpartition(" ")
    return values or [
        _offer(f"{option['name']}:", _described(visitor, option), f"{start} {option['name']}:")
        for key, option in command.options.items()
        if key not in given and key.startswith(plain(begun)) and ":" not in begun
    ]


async def _suggest_values(
    visitor: Visitor, command: Command, text: str, given: dict[str, str]
) -> list[Json]:
    *earlier, (key, begun) = given.items()
    if begun and text.endswith(" "):
        return []
    option = command.options[key]
    if option.get("autocomplete"):
        options = [_read(visitor, command.options[name], value) for name, value in earlier]
        options += [{"name": option["name"], "type": option["type"], "value": begun}]
        options[-1]["focused"] = True
        record = await visitor.interact(InteractionType.autocomplete, command.data(options))
        found = {choice["name"]: choice["value"] for choice in record.autocomplete_choices or ()}
    else:
        labels = offered(visitor, option)
        found = {label: label for label in labels if plain(begun) in plain(label)}
    start = text.rstrip().removesuffix(begun)
    return [_offer(label, "", f"{start}{value} ") for label, value in found.items()]


def _about(visitor: Visitor, command: Command) -> str:
    """Under a game, the demo also says for how many it is, how long, and whether luck or skill."""
    about, packs = _described(visitor, command.leaf), visitor.world.packs
    if command.path[0] == "play" and (pack := packs.get(command.path[-1])):
        words = packs.words(visitor.world.locale_of(visitor.user_id))
        return lines(about, at_a_glance(words, pack))
    return about


def _described(visitor: Visitor, node: Json) -> str:
    return localised(visitor, node, "description")


def _offer(label: str, about: str, line: str) -> Json:
    return {"label": label, "about": about, "line": line}


def _usable(visitor: Visitor) -> list[Command]:
    return _leaves(visitor.commands(AppCommandType.chat_input))


def _leaves(roots: Iterable[Json]) -> list[Command]:
    return [Command(root, path, leaf) for root in roots for path, leaf in command_leaves(root)]


def _find(commands: list[Command], text: str) -> tuple[Command | None, str]:
    """The command that a line begins with, and the rest of the line."""
    by_name = {plain(command.name): command for command in commands}
    ends = [word.end() for word in re.finditer(r"\S+", text)][:6]
    for end in reversed(ends):
        if text[end - 1].isalnum() and (command := by_name.get(plain(text[:end]))):
            return command, text[end:].strip()
    return None, ""


def _why_unknown(visitor: Visitor, text: str) -> str:
    world, first = visitor.world, text.split()[0]
    if command := _find(_leaves(world.synced(AppCommandType.chat_input)), text)[0]:
        if world.get_channel(visitor.channel_id).guild_id is None:
            return f"{command.name} cannot be used in a DM. Try it in #{world.home.name}."
        manager = world.users[world.guild.owner_id].name
        return f"{command.name} is for the server's managers. Try it as {manager}."
    commands = _usable(visitor)
    if family := [one for one in commands if plain(one.path[0]) == plain(first)]:
        rest = ", ".join(" ".join(one.path[1:]) for one in family)
        return f"After /{family[0].path[0]}, type one of: {rest}."
    close = get_close_matches(first.lower(), {f"/{one.path[0]}" for one in commands}, n=1)
    advice = f"Did you mean {close[0]}?" if close else "Type / to see them all."
    return f"There is no command {first}. {advice}"


def _split(command: Command, rest: str) -> tuple[str, dict[str, str]]:
    """The text before any option's name, and the text after each. Values may have spaces."""
    marks: list[re.Match[str]] = []
    for mark in _OPTION.finditer(rest):
        if plain(mark[1]) in command.options:
            marks.append(mark)
        elif not (marks and _is_free_text(command.options[plain(marks[-1][1])])):
            raise Mistake(f"{command.name} has no option {mark[1]}. {_its_options(command)}")
    starts = [*(mark.start() for mark in marks), len(rest)]
    given: dict[str, str] = {}
    for mark, end in zip(marks, starts[1:], strict=True):
        if plain(mark[1]) in given:
            raise Mistake(f"Give {mark[1]} only once.")
        given[plain(mark[1])] = rest[mark.end() : end].strip()
    return rest[: starts[0]].strip(), given


def _is_free_text(option: Json) -> bool:
    return Kind(option["type"]) is Kind.string and not option.get("choices")


def _option_for(visitor: Visitor, command: Command, text: str, given: dict[str, str]) -> str:
    """A value typed without a name, as in `/stats @Sam`, goes to the first option that takes it."""
    for key, option in command.options.items():
        with suppress(Mistake):
            read_value(visitor, option, text)
            if key not in given:
                return key
    raise Mistake(f"{command.name} does not understand “{text}”. {_its_options(command)}")


def _its_options(command: Command) -> str:
    names = ", ".join(option["name"] for option in command.options.values())
    return f"It takes name:value, with these names: {names}." if names else "Send it by itself."


def _read(visitor: Visitor, option: Json, text: str) -> Json:
    value = read_value(visitor, option, text)
    return {"name": option["name"], "type": option["type"], "value": value}
