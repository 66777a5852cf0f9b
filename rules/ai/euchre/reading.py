"""What a seat can tell from its view of Euchre: the position, and deals that fit the bidding."""

from random import Random

from rules.ai.euchre.bidding import CAUTION, TO_CALL, TO_GO_ALONE, callable_suits, strength
from rules.ai.euchre.playout import SUIT_OF, Position, packed
from rules.ai.tricks import BIT, Dealer, bits, unseen
from rules.cards import Card, Suit
from rules.games.euchre import CARDS, Called, EuchreView, Passed
from rules.tricks import SEATS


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
        made=view.side_tricks(maker),
        lost=view.side_tricks(maker + 1),
    )


def likely_deals(view: EuchreView, rng: Random, tries: int, keep: int) -> list[list[int]]:
    """Everyone's hands, in those of so many deals that best explain how the others bid."""
    cards = hidden(view)
    dealer = Dealer(view, cards, {view.dealer: BIT[view.upcard]} if view.upcard in cards else {})
    limits, played = _limits(view), [0] * SEATS
    for trick in view.plays:
        for play in trick:
            played[play.seat] |= bits([play.card])

    def misfit(hands: list[int]) -> int:
        total = 0
        for seat, suit, least, most in limits:
            hand = hands[seat] | played[seat]
            points = strength(hand, suit, seat, view.dealer, view.upcard, False)
            total += least - points if points < least else points - most if points > most else 0
        return total

    fitting, others = [], []
    for _ in range(tries):
        if dealt := dealer.deal(rng):
            if not (off := misfit(dealt.hands)):
                fitting.append(dealt.hands)
                if len(fitting) == keep:
                    break
            else:
                others.append((off, dealt.hands))
    others.sort(key=lambda one: one[0])
    return (fitting + [hands for _, hands in others])[:keep]


def _limits(view: EuchreView) -> list[tuple[int, Suit, int, int]]:
    """For each bid of another seat and each suit that it speaks of, the least and most points."""
    limits = []
    bids = [event for event in view.events if isinstance(event, Passed | Called)]
    for at, bid in enumerate(bids):
        if bid.seat == view.seat:
            continue
        if isinstance(bid, Passed):
            suits = callable_suits(view.upcard, at < SEATS)
            limits += [(bid.seat, suit, -TO_CALL, TO_CALL + CAUTION) for suit in suits]
        else:
            was_stuck = view.options.stick_the_dealer and at == 2 * SEATS - 1
            least = TO_GO_ALONE if bid.alone else TO_CALL * 2 // 3 if was_stuck else TO_CALL
            limits.append((bid.seat, bid.suit, least, 2 * TO_GO_ALONE))
    return limits
