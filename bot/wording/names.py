"""Names are text: nothing in one may mention, format, link, or pass for someone else."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from disarm import normalize_confusables, skeleton_key

from bot.table.model import FORGOTTEN, Person, Seat, Table
from bot.table.seats.characters import CHARACTERS
from bot.wording import Words
from bot.wording.reader import YOU
from render.catalogue import ENGLISH, catalogue_files
from render.text.scripts import letters
from rules import Game

LONGEST = 32
_MOST_MARKS = 3  # Burmese needs three on a letter; more is a tower of accents
_LETTERS_ON_A_PLATE = 12  # about as much of a name as a picture has room for
_REMEMBERED = 8192
_ZERO_WIDTH = "\u200b"
_JOINERS = "\u200c\u200d"  # part of Persian words and of many emoji
_BLANKS = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]+")
_ALIKE = str.maketrans("01i|", "olll")

# Words that a person may well be called, but that mean something else at a table.
# These hold in every language, beside that language's own.
_TAKEN = ("Open", "Open seat", "Player", "Someone")
_AI_MARK = re.compile(r"(?<![A-Za-z])A\W?I(?![A-Za-z])|[(\[{<]\W*(?i:a\W*[il1|])(?![A-Za-z0-9])")

PORTRAIT_IDS = {
    "🦊": "fox", "🐼": "panda", "🐸": "frog", "🐯": "tiger", "🐨": "koala", "🦁": "lion",
    "🐵": "monkey", "🐰": "rabbit", "🐻": "bear", "🐶": "dog", "🐱": "cat", "🐧": "penguin",
    "🦉": "owl", "🐷": "pig", "🐮": "cow", "🐭": "mouse", "🐹": "hamster", "🐔": "chicken",
    "🐙": "octopus", "🦋": "butterfly", "🐢": "turtle", "🐝": "bee", "🦝": "raccoon", "🐺": "wolf",
}  # fmt: skip


class _Name(NamedTuple):
    written: str
    drawn: str


def game_title(words: Words, game: Game) -> str:
    return words.say(f"{game.id}-title")


def character_name(words: Words, character: str) -> str:
    return words.say(f"character-{character}")


def portrait_name(words: Words, emoji: str) -> str:
    if emoji not in PORTRAIT_IDS:
        return words.say("portrait-not-chosen")
    return words.say(f"portrait-{PORTRAIT_IDS[emoji]}")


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
def usable(words: Words, name: str) -> str:
    """The cleaned name. Empty if it would read as "You" or as an AI, whatever was added to it."""
    name = cleaned(name)
    plain = _unaccented(name)
    is_marked = any(_AI_MARK.search(one) for one in (plain, normalize_confusables(plain)))
    is_misleading = is_marked or any(_misleads_in(one, name) for one in _with_english(words))
    return "" if is_misleading else name


def username(handle: str) -> str:
    return f"@{handle}"


def person_name(words: Words, person: Person, table: Table | None = None) -> str:
    """What someone is called, told apart from the others at a table that they may have left."""
    others = (seat.person for seat in table.seats if seat.person) if table else ()
    return _name_of(words, person, tuple(one for one in others if one.id != person.id)).written


def name_among(words: Words, person: Person, people: Iterable[Person]) -> str:
    """What someone is called, told apart from these others."""
    return _name_of(words, person, tuple(one for one in people if one.id != person.id)).written


def drawn_name_among(words: Words, person: Person, people: Iterable[Person]) -> str:
    """The same for a picture, which has room for a name or a username, and not both."""
    return _name_of(words, person, tuple(one for one in people if one.id != person.id)).drawn


def bare_names(words: Words, table: Table) -> tuple[str, ...]:
    """Each seat's name as it stands in a picture, which marks an AI on its portrait."""
    return tuple(name.drawn for name in _names(words, table))


def seat_names(words: Words, table: Table) -> tuple[str, ...]:
    """Each seat's name for text, buttons and alt text, with every AI marked."""
    named = zip(table.seats, _names(words, table), strict=True)
    return tuple(_marked(words, seat, name.written) for seat, name in named)


def _names(words: Words, table: Table) -> list[_Name]:
    people = [seat.person for seat in table.seats if seat.person]
    names = []
    forgotten = sum(person.id == FORGOTTEN for person in people)
    for number, seat in enumerate(table.seats, start=1):
        if seat.person and seat.person.id == FORGOTTEN and forgotten > 1:
            written = words.say("name-forgotten", number=number)
            names.append(_Name(written, words.say("name-forgotten.short", number=number)))
        elif person := seat.person:
            names.append(_name_of(words, person, tuple(one for one in people if one is not person)))
        else:
            name = character_name(words, seat.character) if seat.character else ""
            names.append(_Name(name, name))
    return names


@lru_cache(maxsize=_REMEMBERED)
def _name_of(words: Words, person: Person, others: tuple[Person, ...]) -> _Name:
    """Where a name could be mistaken, the Discord username settles it, since that is unique."""
    if person.id == FORGOTTEN and person.handle == "?":  # what is stored in their place is English
        return _Name(*[words.say("reply-former-player")] * 2)
    name, handle = usable(words, person.name), username(person.handle)
    if not name:
        return _Name(handle, handle)
    taken = list(_taken(words))
    for other in others:
        theirs = usable(words, other.name)
        taken += [theirs, other.handle, theirs + other.handle]
    if _outline(name) in map(_outline, taken):
        return _Name(words.say("name-with-username", name=name, username=handle), handle)
    # A picture leaves out the end of a long name, and any letters that it has no font for.
    return _Name(name, handle if _on_plate(name) in ("", *map(_on_plate, taken)) else name)


def _with_english(words: Words) -> set[Words]:
    """English always counts, since it is said wherever a translation has a gap."""
    return {words, Words(words.folders, ENGLISH)}


def _misleads_in(words: Words, name: str) -> bool:
    you = {_outline(YOU), _outline(words.say("Who", who=YOU))}
    first, _, rest = name.partition(" ")
    mark = words.say("name-ai", name="").strip()
    ais = (words.say("name-ai", name=character_name(words, one)) for one in CHARACTERS)
    return (
        _outline(name) in you
        or (_outline(first) in you and not _is_surname(words, rest))
        or mark.casefold() in name.casefold()
        or _outline(name) in map(_outline, ais)
    )


def _is_surname(words: Words, rest: str) -> bool:
    """Whether this makes a name of "You", as "Li" does, and not a phrase, as "win" does."""
    word = re.match(r"[^\W\d_]{2,}", _unaccented(rest))
    return word is not None and _outline(word[0]) not in _after_you(words)


@cache
def _after_you(words: Words) -> frozenset[str]:
    """Each word that we ever put after "You", and that word itself."""
    you = words.say("Who", who=YOU)
    files = (file for one in words.folders for file in catalogue_files(Path(one), words.locale))
    said = "\n".join([words.listed([you, you]), *(one.read_text("utf-8-sig") for one in files)])
    found = re.findall(rf"\b{re.escape(you)} (\w+)", said, re.IGNORECASE)
    return frozenset(map(_outline, [you, *found]))


@cache
def _taken(words: Words) -> tuple[str, ...]:
    cast = (
        character_name(language, one) for language in _with_english(words) for one in CHARACTERS
    )
    return (*_TAKEN, *cast, words.say("seat-open"), words.say("someone"))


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


def _marked(words: Words, seat: Seat, name: str) -> str:
    if seat.person:
        return name if seat.covered_at is None else words.say("name-ai-covering", name=name)
    return words.say("name-ai", name=name) if seat.character else name
