"""Why something cannot be done, and what to do next."""

import re
from typing import Any

from babel.dates import format_date

from bot.layout import Link, Page, page, row
from bot.table.preferences.house_rules import all_options
from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.markup import bold, channels
from bot.wording.names import cleaned, escaped, game_title
from bot.wording.options import duration, label, typable
from rules import Game


def explain(words: Words, refusal: Refusal) -> str:
    name = refusal.why.name.lower().replace("_", "-")
    return words.say(f"refusal-{name}", **_values(words, refusal))


def _values(words: Words, refusal: Refusal) -> dict[str, Any]:
    facts = refusal.facts
    match refusal.why:
        case Why.MISSING_PERMISSIONS:
            names = (words.say(f"permission-{name}") for name in facts["permissions"])
            return {"permissions": words.listed(names)}
        case Why.WRONG_CHANNEL:
            return {"channels": channels(words, facts["channels"])}
        case Why.GAME_OFF:
            others = words.either(game_title(words, game) for game in facts["others"])
            return {"game": game_title(words, facts["game"]), "others": others}
        case Why.BAD_OPTION:
            game, option = facts["game"], facts["option"]
            return {
                "option": label(words, game, option),
                "allowed": typable(words, game, option),
                "value": _echo(words, facts["value"]),
            }
        case Why.NO_UNIT | Why.UNCLEAR_NUMBER:
            return {"typed": _echo(words, facts["typed"]), "example": duration(words, 120)}
        case Why.TIME_WRONG_WEEKDAY:
            return {"date": format_date(facts["date"], "full", words.cldr)}
        case Why.WHICH_ZONE:
            zones = words.either(f"`{zone}`" for zone in facts["zones"])
            return {"typed": _echo(words, facts["typed"]), "zones": zones}
        case _ if "typed" in facts:
            return {"typed": _echo(words, facts["typed"])}
        case Why.CLASHING_OPTIONS:
            return {"problem": _with_labels(words, facts["game"], facts["problem"])}
    return facts


def _echo(words: Words, value: object) -> str:
    """What someone gave, as plain text."""
    if isinstance(value, bool):
        return words.say("value-on" if value else "value-off")
    return words.say("value-not-set") if value is None else escaped(cleaned(str(value)))


def _with_labels(words: Words, game: Game, problem: str) -> str:
    """The rules speak to programs. A player knows options and values as Setup shows them."""
    shown = {repr(value): _echo(words, value) for value in (None, True, False)}
    shown |= {one.name: bold(label(words, game, one)) for one in all_options(game)}
    return re.sub(r"\w+", lambda word: shown.get(word[0], word[0]), problem)


def where_table_is(words: Words, url: str) -> Page:
    return page(words.say("limit-table-stays"), row(Link(words.say("button-to-table"), url)))
