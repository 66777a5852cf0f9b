"""The pictures that people can wear. None is an AI character's."""

from collections.abc import Sequence

from bot.table.model import Person

PORTRAITS = tuple("🦊🐼🐸🐯🐨🦁🐵🐰🐻🐶🐱🐧🦉🐷🐮🐭🐹🐔🐙🦋🐢🐝🦝🐺")  # to choose from
# For those who have not chosen. They are on no card, and nobody can choose one.
DEFAULT_PORTRAITS = tuple("🍎🍋🍇🍉🍓🥝🍍🍒🥑🍊🌻🍄🥕🌵🍐🌷🌽🥥🍀🍌🥦🌺🍁🥨")


def default_portrait(user_id: int) -> str:
    # The low bits of a Discord id hardly vary.
    return DEFAULT_PORTRAITS[(user_id >> 22) % len(DEFAULT_PORTRAITS)]


def portraits_of(people: Sequence[Person]) -> dict[int, str]:
    """By user id. A chosen picture stands, and a default one gives way to the next that is free."""
    worn: dict[int, str] = {}
    for person in people:
        if person.portrait not in DEFAULT_PORTRAITS or person.portrait not in worn.values():
            worn[person.id] = person.portrait
    for person in people:
        if person.id not in worn:
            at = DEFAULT_PORTRAITS.index(person.portrait)
            after = DEFAULT_PORTRAITS[at:] + DEFAULT_PORTRAITS[:at]
            worn[person.id] = next(one for one in after if one not in worn.values())
    return worn
