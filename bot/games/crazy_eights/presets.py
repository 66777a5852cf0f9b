"""The ways to play Crazy 8's that its lobby offers."""

from collections.abc import Mapping
from types import MappingProxyType

HOUSE_RULES = ("twos_draw", "jacks_skip", "kings_reverse", "draw_one")
PARTY_RULES = ("twos_stack", "sevens_swap", "last_card")  # the more people, the better they are
PARTY_TURN_SECONDS = 30

_SINGLE_HAND = {"winning_score": 1}
_EVERY_RULE = dict.fromkeys((*HOUSE_RULES, *PARTY_RULES, "reshuffle"), True)

PRESETS: Mapping[str, Mapping[str, int]] = MappingProxyType(
    {
        "party": {**_SINGLE_HAND, **_EVERY_RULE, "turn_time": PARTY_TURN_SECONDS},
        "single-hand": _SINGLE_HAND,
        "house-rules": dict.fromkeys(HOUSE_RULES, True),
    }
)
