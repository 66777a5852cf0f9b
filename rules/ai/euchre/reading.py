"""What a seat can tell from its view of Euchre."""

from rules.ai.euchre.thumb import SUIT_OF, Position, packed
from rules.ai.tricks import unseen
from rules.cards import Card
from rules.games.euchre import CARDS, EuchreView


def hidden(view: EuchreView) -> list[Card]:
    """The cards that another seat may hold."""
    gone = (view.discard, None if view.is_taken_up else view.upcard)
    return [card for card in unseen(view, CARDS) if card not in gone]


def position(view: EuchreView) -> Position:
    suit, seat, maker = view.trumps.suit, view.seat, view.maker
    assert suit and seat is not None and maker is not None
    winner = view.trumps.highest(view.trick, view.led) if view.led else seat
    return Position(
        maker,
        view.sitting_out,
        seat,
        live=packed([*hidden(view), *view.hand], suit),
        played=sum(card is not None for card in view.trick),
        led=SUIT_OF.get(packed([view.trick[view.leader]], suit), 0),
        best=packed([view.trick[winner]], suit),
        winner=winner,
    )
