"""Plurals, lists and lengths of time."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = [*items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentence(text: str) -> str:
    """With a capital first letter, and the rest left alone."""
    return text[:1].upper() + text[1:]


def duration(seconds: int) -> str:
    for size, unit in ((86400, "day"), (3600, "hour"), (60, "minute")):
        if seconds % size == 0:
            return count(seconds // size, unit)
    return count(seconds, "second")


def about(minutes: float) -> str:
    if minutes >= 90:
        return f"about {count(round(minutes / 60), 'hour')}"
    rounded = max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return f"about {count(rounded, 'minute')}"


def mention(user_id: object) -> str:
    return f"<@{user_id}>"


def countdown(moment: float) -> str:
    """Discord shows this as "in 2 minutes", and keeps it current."""
    return f"<t:{round(moment)}:R>"
