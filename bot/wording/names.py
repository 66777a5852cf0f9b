"""Names are text: nothing in one may mention, format, link, or pass for someone else."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from disarm import normalize_confusables, skeleton_key

from bot.table.model import Person, Seat, Table
from bot.wording.characters import CHARACTERS
from render.scripts import letters

LONGEST = 32
_MOST_MARKS = 3  # Burmese needs three on a letter; more is a tower of accents
_LETTERS_ON_A_PLATE = 12  # about as much of a name as a picture has room for
_REMEMBERED = 8192
_ZERO_WIDTH = "\u200b"
_JOINERS = "\u200c\u200d"  # part of Persian words and of many emoji
_BLANKS = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]+")
_ALIKE = str.maketrans("01i|", "olll")

# Words that a person may well be called, but that mean something else at a table.
_TAKEN = (*(one.name for one in CHARACTERS.values()), "Open", "Open seat", "Player", "Someone")
_YOU = "You"
_AI_MARK = re.compile(r"(?<![A-Za-z])A\W?I(?![A-Za-z])|[(\[{<]\W*(?i:a\W*[il1|])(?![A-Za-z0-9])")


class _Name(NamedTuple):
    written: str
    drawn: str


@lru_cache(maxsize=_REMEMBERED)
def cleaned(name: str) -> str:
    """One short line of what can be seen. Empty if there is nothing."""
    kept, marks = "", 0
    for ch in _BLANKS.sub(" ", name):
        category = unicodedata.category(ch)
        if ch in _JOINERS or category.startswith("M"):
            marks += 1
            kept += ch if kept[-1:].strip() and marks <= _MOST_MARKS else ""
        elif category not in ("Cc", "Cf", "Co", "Cs"):
            kept, marks = kept + ch, 0
    return " ".join(kept.split())[:LONGEST].rstrip(f" {_JOINERS}")


@lru_cache(maxsize=_REMEMBERED)
def escaped(name: str) -> str:
    """A name made safe for Discord's markdown."""
    name = re.sub(r"([\\*_~`|<>\[\]#-])", r"\\\1", name)
    name = re.sub(r"([@:.])(?=\S)", rf"\1{_ZERO_WIDTH}", name)
    name = re.sub(r"^(\d+)\.", rf"\1{_ZERO_WIDTH}.", name)  # or it would begin a numbered list
    is_right_to_left = any(unicodedata.bidirectional(ch) in ("R", "AL") for ch in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


@lru_cache(maxsize=_REMEMBERED)
def usable(name: str) -> str:
    """The cleaned name. Empty if it would read as "You" or as an AI, whatever was added to it."""
    name = cleaned(name)
    plain = _unaccented(name)
    is_misleading = (
        _outline(_YOU) in map(_outline, [name, *name.split()[:1]])
        or any(_AI_MARK.search(one) for one in (plain, normalize_confusables(plain)))
        or any(_outline(name) == _outline(f"{one.name} AI") for one in CHARACTERS.values())
    )
    return "" if is_misleading else name


def username(handle: str) -> str:
    return f"@{handle}"


def person_name(person: Person, table: Table | None = None) -> str:
    """What someone is called, told apart from the others at a table that they may have left."""
    others = (seat.person for seat in table.seats if seat.person) if table else ()
    return _name_of(person, tuple(one for one in others if one.id != person.id)).written


def bare_names(table: Table) -> tuple[str, ...]:
    """Each seat's name as it stands in a picture, which marks an AI on its portrait."""
    return tuple(name.drawn for name in _names(table))


def seat_names(table: Table) -> tuple[str, ...]:
    """Each seat's name for text, buttons and alt text, with every AI marked."""
    named = zip(table.seats, _names(table), strict=True)
    return tuple(name.written + _ai_mark(seat) for seat, name in named)


def _names(table: Table) -> list[_Name]:
    people = [seat.person for seat in table.seats if seat.person]
    names = []
    for seat in table.seats:
        if person := seat.person:
            names.append(_name_of(person, tuple(one for one in people if one is not person)))
        else:
            name = CHARACTERS[seat.character].name if seat.character else ""
            names.append(_Name(name, name))
    return names


@lru_cache(maxsize=_REMEMBERED)
def _name_of(person: Person, others: tuple[Person, ...]) -> _Name:
    """Where a name could be mistaken, the Discord username settles it, since that is unique."""
    name, handle = usable(person.name), username(person.handle)
    if not name:
        return _Name(handle, handle)
    taken = list(_TAKEN)
    for other in others:
        theirs = usable(other.name)
        taken += [theirs, other.handle, theirs + other.handle]
    if _outline(name) in map(_outline, taken):
        return _Name(f"{name} ({handle})", handle)
    # A picture leaves out the end of a long name, and any letters that it has no font for.
    return _Name(name, handle if _on_plate(name) in ("", *map(_on_plate, taken)) else name)


@lru_cache(maxsize=_REMEMBERED)
def _outline(name: str) -> str:
    """The same for names that look alike, whatever their case, accents, alphabet or padding."""
    outline = skeleton_key(_unaccented(name)).translate(_ALIKE).replace("rn", "m")
    return "".join(filter(str.isalnum, outline)) or "".join(outline.split())


@lru_cache(maxsize=_REMEMBERED)
def _on_plate(name: str) -> str:
    return _outline("".join(letters(name)[:_LETTERS_ON_A_PLATE]))


def _unaccented(name: str) -> str:
    parts = unicodedata.normalize("NFKD", name)
    return "".join(ch for ch in parts if not unicodedata.combining(ch) and ch not in _JOINERS)


def _ai_mark(seat: Seat) -> str:
    if seat.person:
        return "" if seat.covered_at is None else " (AI covering)"
    return " (AI)" if seat.character else ""
