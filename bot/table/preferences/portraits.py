"""The pictures that people can wear. None is an AI character's."""

from collections.abc import Sequence

from bot.table.model import Person

PORTRAITS = tuple("🦊🐼🐸🐯🐨🦁🐵🐰🐻🐶🐱🐧🦉🐷🐮🐭🐹🐔🐙🦋🐢🐝🦝🐺")


def default_portrait(user_id: int) -> str:
    # The low bits of a Discord id hardly vary.
    return PORTRAITS[(user_id >> 22) % len(PORTRAITS)]


def portraits_of(people: Sequence[Person]) -> dict[int, str]:
    """By user id. A chosen picture stands, and a default one gives way to the next that is free."""
    worn = {one.id: one.portrait for one in people if one.portrait != default_portrait(one.id)}
    displaced = []
    for person in people:
        if person.portrait not in worn.values():
            worn[person.id] = person.portrait
        elif person.id not in worn:
            displaced.append(person)
    for person in displaced:
        at = PORTRAITS.index(person.portrait)
        free = (one for one in PORTRAITS[at:] + PORTRAITS[:at] if one not in worn.values())
        worn[person.id] = next(free)
    return worn
