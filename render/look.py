"""What a picture needs that the rules know nothing of: who is playing, and their taste."""

from dataclasses import dataclass

from render.catalogue import PICTURE_WORDS, Words
from rules import Card


@dataclass(frozen=True)
class Player:
    name: str
    portrait: str  # an emoji
    is_ai: bool = False
    says: str = ""  # a short line for a big moment, shown with a result
    reaction: str = ""  # one emoji, shown in a bubble at their seat
    since: int = 0  # how many of this hand's steps came before they sat down, and so are not theirs
    is_choosing: bool | None = None  # whether they still are; None unless all choose at once
    picked: tuple[Card, ...] = ()  # the viewer's own, of several cards


@dataclass(frozen=True)
class Look:
    back: str = "rocket"
    four_colours: bool = False
    words: Words = PICTURE_WORDS  # the language, and the catalogues of any games from outside


DEFAULT_LOOK = Look()
