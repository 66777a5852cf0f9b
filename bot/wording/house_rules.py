"""The `/settings` panel, and what its rules mean for `/play`."""

from collections.abc import Iterable

from bot.table.house_rules import HouseRules, all_options
from bot.wording.grammar import listed
from bot.wording.options import setting
from rules import Game

COMMAND = "Set this server's house rules: default options, channels and threads"
HEADING = "### House rules\n-# For the whole server. Tables that are already open stay as they are."
PICK_CHANNELS = "Channels for games"
ANYWHERE = "Allow every channel"
PICK_GAME = "Default options"
RESET = "Reset this game"
DONE = "Back to house rules"
NO_THREAD = "I couldn't start a thread, so your table is in this channel."


def channels(channel_ids: Iterable[int]) -> str:
    return listed((f"<#{channel_id}>" for channel_id in channel_ids), "or")


def where(rules: HouseRules) -> str:
    place = channels(rules.channels) or "any channel"
    return f"Games start in {place}" + (", each in its own thread." if rules.threads else ".")


def threads_label(*, is_on: bool) -> str:
    return f"A thread for each game: {'on' if is_on else 'off'}"


def defaults_line(rules: HouseRules, game: Game) -> str:
    changes = rules.changes_to(game)
    changed = (setting(one, changes[one.name]) for one in all_options(game) if one.name in changes)
    return f"**{game.title}** · {' · '.join(changed) or 'standard options'}"


def defaults_heading(game: Game) -> str:
    return f"### House rules: {game.title}\n-# New tables begin with these. A host can change them."
