"""Why something cannot be done, and what to do next."""

from typing import Any

from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.markup import channels
from bot.wording.options import allowed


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
        case Why.BAD_OPTION:
            option, value = facts["option"], repr(facts["value"])
            fits = allowed(words, facts["game"], option)
            return {"option": option.name, "allowed": fits, "value": value}
    return facts
