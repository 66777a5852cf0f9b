"""Who is reading: what the seats are called, and whether cards are spelled out."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.wording.grammar import listed, sentence
from rules import Card, Rank, Suit

# Red suits ask to be emoji. Black ones ask to be text, as their emoji vanish on a dark theme.
_SIGNS = {
    Suit.CLUBS: "♣\ufe0e",
    Suit.DIAMONDS: "♦\ufe0f",
    Suit.HEARTS: "♥\ufe0f",
    Suit.SPADES: "♠\ufe0e",
}


@dataclass(frozen=True)
class Reader:
    names: tuple[str, ...]  # by seat, already safe for where the words will go
    seat: int | None = None  # the seat that is "you"
    spelled: bool = False  # for a screen reader: words, never a symbol alone

    def who(self, seat: int) -> str:
        """To begin a sentence."""
        return "You" if seat == self.seat else self.names[seat]

    def whom(self, seat: int) -> str:
        return "you" if seat == self.seat else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.seat else f"{self.names[seat]}'s"

    def does(self, seat: int, you: str, they: str) -> str:
        """A subject with the verb that suits it: `does(seat, "have", "has")`."""
        return f"{self.who(seat)} {you if seat == self.seat else they}"

    def group(self, seats: Iterable[int]) -> str:
        """Several seats to begin a sentence, with the reader first."""
        first, *others = sorted(seats, key=lambda seat: seat != self.seat)
        return listed([self.who(first), *map(self.whom, others)])

    def card(self, card: Card) -> str:
        """Within a sentence: "Q♥" or "the queen of hearts"."""
        return f"the {_card_name(card)}" if self.spelled else f"{card.rank}{_SIGNS[card.suit]}"

    def cards(self, cards: Iterable[Card]) -> str:
        return listed(map(_card_name if self.spelled else self.card, cards))

    def card_label(self, card: Card) -> str:
        return sentence(_card_name(card)) if self.spelled else f"{card.rank} {_SIGNS[card.suit]}"

    def suit(self, suit: Suit) -> str:
        name = suit.name.lower()
        return name if self.spelled else f"{_SIGNS[suit]} {name}"


def rank_name(rank: Rank, number: int = 1) -> str:
    name = rank.name.lower()
    return name if number == 1 else name + ("es" if rank == Rank.SIX else "s")


def a_rank(rank: Rank) -> str:
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank_name(rank)}"


def _card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {card.suit.name.lower()}"
