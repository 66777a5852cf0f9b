"""What helps someone choose among the games: for how many, how long, and luck or skill."""

from collections.abc import Iterable
from contextlib import suppress

from bot.games.checks import seat_counts
from bot.games.pack import GamePack
from bot.layout import Entry
from bot.wording import Words
from bot.wording.lengths import rounded
from bot.wording.markup import dotted
from bot.wording.names import game_title
from rules import BadOption
from rules.options import Options

# Of a game's `luck`, which runs from about 7 to 25.
MOSTLY_SKILL_BELOW, MOSTLY_LUCK_ABOVE = 10, 16


def at_a_glance(words: Words, pack: GamePack, people: int = 1) -> str:
    """Its length runs from the quick game's to the usual one's, for this many people."""
    usual = _usual_options(pack, people)
    lengths = [usual]
    with suppress(BadOption):
        lengths.append(usual.changed(pack.controls.quick_game))
    minutes = [rounded(pack.controls.minutes_with(one, people)) for one in lengths]
    has_teams = len(usual.sides) < usual.players
    return dotted(
        words.say(
            "which-teams" if has_teams else "which-players",
            players=_span(seat_counts(pack.game)),
        ),
        words.say("which-minutes", minutes=_span([min(minutes), minutes[0]])),
        _luck_or_skill(words, pack),
    )


def game_entries(
    words: Words, packs: Iterable[GamePack], *, chosen: str | None = None, people: int = 1
) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            game_title(words, pack.game),
            pack.id,
            chosen=pack.id == chosen,
            description=at_a_glance(words, pack, people),
        )
        for pack in packs
    )


def _usual_options(pack: GamePack, people: int) -> Options:
    usual = pack.game.options()
    with suppress(BadOption):
        return usual.changed({"players": max(usual.players, people)})
    return usual


def _span(numbers: list[int]) -> str:
    return "–".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))


def _luck_or_skill(words: Words, pack: GamePack) -> str:
    if not pack.game.has_levels:
        return words.say("which-luck")
    luck = pack.controls.luck(pack.game.options())
    if luck < MOSTLY_SKILL_BELOW:
        return words.say("which-mostly-skill")
    return words.say("which-mostly-luck" if luck > MOSTLY_LUCK_ABOVE else "which-both")
