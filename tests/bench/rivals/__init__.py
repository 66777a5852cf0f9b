"""Players who owe nothing to our AI, to measure it against."""

from pkgutil import resolve_name

# By name, since OpenSpiel may not be installed.
RIVALS = {
    "hearts": {"plain": "hearts:Plain"},
    "spades": {"plain": "spades:Plain"},
    "euchre": {"ismcts": "euchre:Ismcts", "ismcts-peeking": "euchre:PeekingIsmcts"},
    "gin-rummy": {"simple": "gin_rummy:Simple"},
}


def find_rival(game, name):
    """Its class, or None if the game has no such rival."""
    place = RIVALS.get(game, {}).get(name)
    return place and resolve_name(f"{__name__}.{place}")
