"""A night's name, games and rules in words, for the pages that tell of them."""

from collections.abc import Mapping

from bot.games.pack import GamePack, Packs
from bot.layout import lines
from bot.night.games import accepted, lineup, open_options
from bot.night.model import ANY_GAME, Night
from bot.table.preferences.house_rules import HouseRules
from bot.wording import Words
from bot.wording.markup import bold, dotted, heading, small
from bot.wording.names import escaped, game_title
from bot.wording.options import label, setting
from rules.options import Value

LONGEST_RULES = 700  # characters on the sign-up; Setup and each table have them all


def name_of(words: Words, night: Night) -> str:
    """For markdown."""
    return escaped(night.plan.name) or words.say("night-title")


def own_name(night: Night) -> str | None:
    """For a message that says "Card night" anyway."""
    return bold(escaped(night.plan.name)) if night.plan.name else None


def typed_in(night: Night) -> list[str]:
    """All that users wrote, which Discord may refuse."""
    return [*(one.person.name for one in night.entrants), night.plan.name]


def title_of(words: Words, packs: Packs, game_id: str | None) -> str:
    """Empty for a game that is not installed."""
    return game_title(words, packs[game_id].game) if game_id and game_id in packs else ""


def night_heading(words: Words, packs: Packs, night: Night, rules: HouseRules) -> str:
    plan = night.plan
    return heading(
        name_of(words, night),
        words.say("night-title") if plan.name else None,
        _games(words, packs, night, rules),
        words.say("night-rounds", count=night.length),
        words.say("night-fixed-partners") if plan.has_partners else None,
        words.say("night-duplicate") if plan.is_duplicate else None,
        words.say("night-weekly") if night.weekly else None,
    )


def own_rules(words: Words, packs: Packs, night: Night, rules: HouseRules) -> str:
    """A quiet line for each game that may be played, and whose rules the organiser has set."""
    planned, told = lineup(night, packs, rules), ""
    for pack in rules.games_on(packs).values():
        values = accepted(pack, night.plan.rules.get(pack.id, {}))
        if values and (pack.id in planned or ANY_GAME in planned):
            line = small(bold(game_title(words, pack.game)), rules_summary(words, pack, values))
            if len(told) + len(line) > LONGEST_RULES:
                return lines(told, small("…"))
            told = lines(told, line)
    return told


def rules_summary(words: Words, pack: GamePack, values: Mapping[str, Value]) -> str:
    told = (
        label(words, pack.game, one)
        if values[one.name] is True
        else setting(words, pack.game, one, values[one.name])
        for one in open_options(pack)
        if one.name in values
    )
    return dotted(*told)


def _games(words: Words, packs: Packs, night: Night, rules: HouseRules) -> str:
    planned, on = lineup(night, packs, rules), [*rules.games_on(packs)]
    if len(on) == 1 and not night.rounds:
        planned = on
    if not any(planned):
        return words.say("night-many-games")
    titles = [title_of(words, packs, one) or words.say("night-any-game") for one in planned]
    return titles[0] if len({*planned}) == 1 else " → ".join(titles)
