"""Who is reading: in which language, what the seats are called, and if cards are spelled out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple, Self

from bot.wording import Words
from render.catalogue import Value
from rules import Card, Event, Rank, Suit
from rules.cards import by_suit
from rules.pictures import Picture
from rules.view import Step

YOU = "you"  # selects a message's `[you]`. Nobody may have it as their name.

_SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
# In a sentence all four ask to be text, in its own colour: black emoji vanish on a dark theme.
SIGNS = {suit: f"{sign}\ufe0e" for suit, sign in _SIGNS.items()}
# A card's button is blue or green in either theme, so there all four are emoji, which are larger.
BUTTON_SIGNS = {suit: f"{sign}\ufe0f" for suit, sign in _SIGNS.items()}


class Earlier(NamedTuple):
    """Some steps of a hand, and who was who while they were made."""

    steps: Sequence[Step]
    names: tuple[str, ...]
    seat: int | None


@dataclass(frozen=True)
class Reader:
    words: Words
    names: tuple[str, ...]  # by seat, already safe for where the words will go
    seat: int | None = None  # the seat that is "you"
    spelled: bool = False  # for a screen reader: words, never a symbol alone
    earlier: tuple[Earlier, ...] = field(default=(), compare=False)  # if a seat changed hands

    def at(self, moment: Step | Event) -> Self:
        """The reader for telling a step of the view, or an event: it has the names of that time."""
        for steps, names, seat in self.earlier:
            if any(moment is one for step in steps for one in (step, *step.events)):
                return replace(self, names=names, seat=seat)
        return self

    def made(self, step: Step, seat: int | None) -> bool:
        """Whether whoever has this seat now made that move."""
        return seat is not None and step.seat == seat and self.at(step).who(seat) == self.who(seat)

    def say(self, message: str, /, **values: Value) -> str:
        return self.words.say(message, **values)

    def who(self, seat: int) -> str:
        """A seat as a message's `$who` or `$whom`: its name, or `YOU`."""
        return YOU if seat == self.seat else self.names[seat]

    def name(self, seat: int) -> str:
        """A seat on its own, as at the head of a line: "You" or "Sam"."""
        return self.say("Who", who=self.who(seat))

    def group(self, seats: Iterable[int]) -> str:
        """Several seats to begin a sentence, with the reader first."""
        return self.words.listed(map(self.name, sorted(seats, key=lambda at: at != self.seat)))

    def commas(self, items: Iterable[str]) -> str:
        """A list with no "and"."""
        return self.say("list-comma").join(items)

    def semicolons(self, items: Iterable[str]) -> str:
        """A list whose items may be lists themselves."""
        return self.say("list-semicolon").join(items)

    def card(self, card: Card) -> str:
        """Within a sentence: "Q♥" or "the queen of hearts"."""
        if self.spelled:
            return self.say("card.definite", rank=key(card.rank), suit=key(card.suit))
        return f"{card.rank}{SIGNS[card.suit]}"

    def cards(self, cards: Iterable[Card]) -> str:
        return self.words.listed(map(self._card_name if self.spelled else self.card, cards))

    def hand(self, cards: Sequence[Card]) -> str:
        """Cards in few words: "2, 9 and king of hearts; ace of spades".

        Within a suit they keep their order, since a game may count its aces low.
        """
        if not self.spelled:
            return self.cards(cards)
        return self.semicolons(
            self.say(
                "cards-of-suit",
                ranks=self.words.listed(
                    self._short_rank(one.rank) for one in cards if one.suit == suit
                ),
                suit=key(suit),
            )
            for suit in dict.fromkeys(card.suit for card in by_suit(cards))
        )

    def card_label(self, card: Card) -> str:
        if self.spelled:
            return self.words.capitalised(self._card_name(card))
        return f"{card.rank} {BUTTON_SIGNS[card.suit]}"

    def suit(self, suit: Suit) -> str:
        """ "♥ hearts", or spelled out, "hearts"."""
        name = self.say("suit", suit=key(suit))
        return name if self.spelled else f"{SIGNS[suit]} {name}"

    def suit_label(self, suit: Suit) -> str:
        name = self.words.capitalised(self.say("suit", suit=key(suit)))
        return name if self.spelled else f"{BUTTON_SIGNS[suit]} {name}"

    def picture(self, picture: Picture) -> str:
        """The name of what a picture card shows."""
        if picture.is_emoji:
            return self.say(f"picture.{picture.name.lower().replace(' ', '-')}")
        if picture.symbol.isdigit():
            return self.say("picture-number", number=int(picture.symbol))
        return self.say("picture-letter", letter=picture.symbol)

    def _short_rank(self, rank: Rank) -> str:
        return str(rank) if rank <= Rank.TEN else self.say("rank", rank=key(rank))

    def _card_name(self, card: Card) -> str:
        return self.say("card", rank=key(card.rank), suit=key(card.suit))


@cache
def key(what: Rank | Suit) -> str:
    """A rank or a suit as a message's `$rank` or `$suit`."""
    return what.name.lower()
