"""Typed text without the differences that do not matter: case, accents, width and spacing."""

import re
import unicodedata

SHORTEST_MISSPELT = 5  # letters

_SAME = str.maketrans("ıłøđ’‘`´ʼ‐‑‒–—―−〜", "ilod'''''-------~")
_LAST_WITH_ACCENTS = "\u1fff"  # beyond it are kana and Hangul, whose marks make other letters


def tidied(text: str) -> str:
    """Still as it was typed, to look at."""
    text = unicodedata.normalize("NFKC", text.replace("´", "'"))
    return " ".join("".join(ch for ch in text if unicodedata.category(ch) != "Cf").split())


def folded(text: str) -> str:
    """One character for each of a tidied text, so that a place in one is a place in the other."""
    return "".join(map(_folded, text)).translate(_SAME)


def key(name: str) -> str:
    """What a place is looked up by."""
    letters = "".join(filter(str.isalnum, folded(tidied(name))))
    return re.sub("^saint|^sankt", "st", letters.replace("ß", "ss"))


def is_one_slip(typed: str, name: str) -> bool:
    """A letter added or left out, two that have changed places, or in a long name a wrong one."""
    places = range(max(len(typed), len(name)))
    shorter = [(typed[:at] + typed[at + 1 :], name[:at] + name[at + 1 :]) for at in places]
    swapped = [typed[:at] + typed[at : at + 2][::-1] + typed[at + 2 :] for at in places]
    is_long = len(name) > SHORTEST_MISSPELT
    return name in swapped or any(
        one == name or other == typed or (one == other and is_long) for one, other in shorter
    )


def _folded(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if character <= _LAST_WITH_ACCENTS:
        character = unicodedata.normalize("NFD", character)[0]
    return character.lower()[0]
