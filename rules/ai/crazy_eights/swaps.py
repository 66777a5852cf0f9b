"""What a seven is worth when it trades hands, and whose hand to take."""

from math import log

from rules.ai.crazy_eights import stakes
from rules.ai.crazy_eights.evidence import EIGHTS
from rules.ai.crazy_eights.reading import Reading
from rules.cards import Card, Rank
from rules.games.crazy_eights import Draw, EightsView, Pass, Play

EIGHT_SAVES = 0.6  # of a card: it always fits, so it is less of a burden than another
RIVAL_FIRST = 0.02  # of a card: between like hands, rob whoever leads


def trades(view: EightsView, card: Card) -> bool:
    """Whether to play this card now is to give the hand away."""
    return card.rank == Rank.SEVEN and view.options.sevens_swap and len(view.hand) > 1


def fewest_cards(view: EightsView) -> int:
    """The size of the smallest hand among the opponents'."""
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def cards_saved(view: EightsView) -> int:
    """How many fewer cards the best trade leaves than a plain card would. It may be negative."""
    return len(view.hand) - 1 - fewest_cards(view)


def is_better_kept(view: EightsView) -> bool:
    """Whether only sevens fit, they would win a larger hand, and the rules allow holding back."""
    cards = [move.card for move in view.legal_moves if isinstance(move, Play)]
    only_trades = bool(cards) and all(trades(view, card) for card in cards)
    return only_trades and cards_saved(view) < 0 and view.legal_moves[-1] in (Draw(), Pass())


def burdens(view: EightsView, reading: Reading) -> dict[int, float]:
    """How hard each opponent's hand would be to get rid of, in cards."""
    rivalry = stakes.rivalry(view)
    return {
        seat: len(hand)
        - EIGHT_SAVES * sum(odds.get(eight, 0) for odds in hand for eight in EIGHTS)
        - RIVAL_FIRST * rivalry[seat]
        for seat, hand in reading.hands.items()
    }


def target(view: EightsView, reading: Reading) -> int:
    """The seat to trade with."""
    burden = burdens(view, reading)
    return min(burden, key=burden.__getitem__)


def gain(view: EightsView, reading: Reading, given: tuple[Card, ...]) -> float:
    """What the best trade for `given` wins. It is a ratio, as a card matters more among few."""
    own = len(given) - EIGHT_SAVES * sum(card in EIGHTS for card in given)
    return log(own / min(burdens(view, reading).values()))
