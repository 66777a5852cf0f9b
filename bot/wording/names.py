"""Names are text: nothing in one may mention, format, link or turn the line around."""

import re
import unicodedata

from bot.table.model import Person, Seat, Table
from bot.wording.characters import CHARACTERS

LONGEST = 32
_ZERO_WIDTH = "\u200b"


def cleaned(name: str) -> str:
    """One line, without control characters or direction marks."""
    kept = (ch for ch in name if unicodedata.category(ch) not in ("Cc", "Cf") or ch == "\u200d")
    return " ".join("".join(kept).split())[:LONGEST]


def escaped(name: str) -> str:
    """A name made safe for Discord's markdown."""
    name = re.sub(r"([\\*_~`|<>\[\]#-])", r"\\\1", name)
    name = re.sub(r"([@:.])(?=\S)", rf"\1{_ZERO_WIDTH}", name)
    is_right_to_left = any(unicodedata.bidirectional(ch) in ("R", "AL") for ch in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


def person_name(person: Person) -> str:
    return cleaned(person.name) or person.handle


def bare_names(table: Table) -> tuple[str, ...]:
    """Each seat's name as it stands in a picture. Namesakes get their Discord names too."""
    names = [_bare_name(seat) for seat in table.seats]
    folded = [name.casefold() for name in names]
    return tuple(
        f"{name} ({seat.person.handle})"
        if seat.person and folded.count(name.casefold()) > 1
        else name
        for seat, name in zip(table.seats, names, strict=True)
    )


def seat_names(table: Table) -> tuple[str, ...]:
    """Each seat's name for buttons and alt text, with every AI marked."""
    return tuple(
        name + _ai_mark(seat) for seat, name in zip(table.seats, bare_names(table), strict=True)
    )


def _bare_name(seat: Seat) -> str:
    if seat.person:
        return person_name(seat.person)
    return CHARACTERS[seat.character].name if seat.character else ""


def _ai_mark(seat: Seat) -> str:
    if seat.person:
        return "" if seat.covered_at is None else " (AI covering)"
    return " (AI)" if seat.character else ""
