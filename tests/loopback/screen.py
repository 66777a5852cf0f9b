"""Reading the bot's messages as a player does: which table is this, and what can I press?"""

import re
from dataclasses import dataclass
from functools import cache

from tests.loopback.world import Message
from tests.packs import PACKS

_ADDRESS = re.compile(r"(?:move|do):(\w+):")
_MOVE = re.compile(r"move:\w+:(\d+):(.*)")
_PICTURE = re.compile(r"table-(\d+)\.")
_BUTTONS = {
    "Start": "button-start",
    "Rematch": "button-rematch",
    "My hand": "button-my-hand",
    "Hint": "button-hint",
}
_HIGHLIGHTED_STYLES = (1, 3)


@dataclass(frozen=True)
class Offer:
    """A button, or an entry of a select, that makes a move or a step toward one."""

    control: dict
    values: tuple[str, ...]
    revision: int
    choice: str

    @property
    def table_id(self) -> str:
        return _ADDRESS.match(self.control["custom_id"])[1]

    @property
    def is_step(self) -> bool:
        return self.choice.startswith("step")

    @property
    def confirmed(self) -> list[str]:
        """The cards, if it is the last step in picking several."""
        return self.choice.split()[2:] if self.choice.startswith("step confirm ") else []

    @property
    def is_order(self) -> bool:
        return self.choice.startswith("order ")

    @property
    def is_highlighted(self) -> bool:
        return self.control.get("style") in _HIGHLIGHTED_STYLES


def table_of(message: Message) -> str | None:
    addresses = (_ADDRESS.match(control["custom_id"]) for control in message.controls)
    return next((found[1] for found in addresses if found), None)


def offers(message: Message) -> list[Offer]:
    """What the message offers on a player's own turn, less the buttons that go a step back."""
    found = []
    for control in message.controls:
        if move := _MOVE.fullmatch(control["custom_id"]):
            entries = [(option["value"],) for option in control.get("options", ())] or [()]
            found += [Offer(control, e, int(move[1]), e[0] if e else move[2]) for e in entries]
    if all(offer.is_order for offer in found):
        return []
    return [one for one in found if one.choice != "step" and "step unpick " not in one.choice]


def after_step(offered: list[Offer]) -> list[Offer]:
    """The moves, if there are any yet. The same step again would change nothing to wait for."""
    return [one for one in offered if not one.is_step] or offered


def revision_offered(message: Message | None) -> int:
    """-1 if the message offers no move."""
    return max((offer.revision for offer in offers(message)), default=-1) if message else -1


def revision_shown(message: Message) -> int:
    """The least number of moves that must have been made, for this message to be true."""
    moves = (_MOVE.fullmatch(control["custom_id"]) for control in message.controls)
    pictures = (_PICTURE.match(upload.filename) for upload in message.uploads)
    return max((int(found[1]) for found in (*moves, *pictures) if found), default=0)


def shows_result(message: Message) -> bool:
    return button(message, "Rematch") is not None


def shows_hint(message: Message, locale: str) -> bool:
    heading = PACKS.words(locale).say("table-hint", advice="").strip()
    return heading in f"{message.content} {message.components}"


def button(message: Message, label: str) -> dict | None:
    """The one that has this label in English, in whichever language the message is."""
    return next((one for one in message.controls if one.get("label") in _labels(label)), None)


@cache
def _labels(english: str) -> set[str]:
    return {PACKS.words(one).say(_BUTTONS[english]) for one in PACKS.words("en").languages}
