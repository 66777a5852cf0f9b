"""The moves that Hard chooses among: none that a partner would find hard to forgive."""

from rules.ai.spades.bidding import falls_short, sensible_bid
from rules.ai.spades.thumb import Trick, beating, trick_of
from rules.ai.tricks import BIT, CARD, SUIT_OF, bits, unseen, voids
from rules.cards import Rank
from rules.games.spades import NIL, Bid, SpadesView
from rules.tricks import SEATS, Play, partner_of, side_of
from rules.view import Move


def sensible_moves(view: SpadesView) -> list[Move]:
    if view.is_bidding:
        return [*map(Bid, _bids(view))]
    now, legal = trick_of(view), bits(view.playable)
    cards = (_following(view, now, legal) if now.played else 0) or legal
    return [Play(card) for card in view.playable if BIT[card] & cards]


def _bids(view: SpadesView) -> list[int]:
    """No nil on top of a partner's, and no bid that loses the game while a fair one would not."""
    assert view.seat is not None
    is_second_nil = view.bids[partner_of(view.seat)] == NIL
    bids = [bid for bid in view.biddable if bid != NIL or not is_second_nil]
    if falls_short(view, sensible_bid(view)):
        return bids
    return [bid for bid in bids if not falls_short(view, bid)]


def _following(view: SpadesView, now: Trick, legal: int) -> int:
    """Any of these cards will do. With none, any legal one will."""
    ahead, partner = beating(legal, now.best), partner_of(now.turn)
    behind, is_last = legal ^ ahead, now.played == SEATS - 1
    if view.is_on_nil(now.turn):
        return behind
    if view.is_on_nil(now.winner):
        if now.winner == partner:
            return ahead & -ahead if is_last else ahead
        return behind if view.trick[partner] or not view.is_on_nil(partner) else legal
    if _must_cover(view, now):
        return ahead
    if now.winner == partner and view.bids[partner] != NIL:
        is_sure = is_last or now.best > bits(unseen(view)) & SUIT_OF[now.best]
        if is_sure and behind:
            return behind
    # Once the bid is made, a high card is better spent than kept to take a bag.
    is_made = view.tallies[side_of(now.turn)].is_made
    return behind | ahead & -ahead if is_last and not is_made else legal


def _must_cover(view: SpadesView, now: Trick) -> bool:
    """Whether a low card has been led, which a partner on nil may be unable to get under."""
    partner = partner_of(now.turn)
    if now.played != 1 or not view.is_on_nil(partner) or view.led in voids(view)[partner]:
        return False
    return CARD[now.best].rank < Rank.TEN and bits(unseen(view)) & now.suit > now.best
