"""The play of Spades by rule of thumb.

Each rule sees one `hand` and the cards that are still `out`, and never who holds those.
`seat ^ 2` is a seat's partner, `seat & 1` its side, and `side ^ 1` the other side.
"""

from typing import NamedTuple

from rules.ai.spades.bidding import SIDE_SUITS, SPADES
from rules.ai.tricks import CARD, SUIT_OF, bits, unseen
from rules.cards import DECK, Card, Rank
from rules.games.spades import BAG_LIMIT, NIL, TRICKS, SpadesView
from rules.tricks import SEATS

NEAR_PENALTY = BAG_LIMIT - 3  # bags
_HIGH = bits(card for card in DECK if card.rank >= Rank.JACK)


class Trick(NamedTuple):
    """The table, part of the way through a trick."""

    turn: int
    played: int  # how many cards lie in it
    suit: int  # all the cards of the suit led, or 0
    best: int  # the card that is winning it, or 0
    winner: int
    is_broken: bool


def sensible_card(view: SpadesView) -> Card:
    thumb, now = Thumb(view), trick_of(view)
    hand, out = bits(view.hand), bits(unseen(view))
    if not now.played:
        return CARD[thumb.lead(now.turn, hand, out, now.is_broken)]
    return CARD[thumb.follow(now.turn, hand, out, now.played, now.suit, now.best, now.winner)]


def trick_of(view: SpadesView) -> Trick:
    assert view.seat is not None
    if not view.led:
        return Trick(view.seat, 0, 0, 0, view.seat, view.is_broken)
    winner, suit = (
        view.trumps.highest(view.trick, view.led),
        SUIT_OF[bits([view.trick[view.leader]])],
    )
    played = sum(card is not None for card in view.trick)
    return Trick(view.seat, played, suit, bits([view.trick[winner]]), winner, view.is_broken)


def _spare_tricks(view: SpadesView) -> tuple[int, ...]:
    """For each side: it tries to set the other once that can spare no more tricks than this."""
    is_last = view.hand_number == view.options.hands

    def spare(bags: int) -> int:
        if bags >= NEAR_PENALTY:
            return 0
        return TRICKS if view.options.no_bags or is_last else 2

    return tuple(spare(tally.bags_left) for tally in view.tallies)


def beating(cards: int, best: int) -> int:
    """Those of these legal cards that would beat the best so far."""
    higher = cards & SUIT_OF[best] & -best
    return higher if best & SPADES else higher | cards & SPADES


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def _cheapest(cards: int) -> int:
    cards = cards & ~SPADES or cards
    return cards & -cards


class Thumb:
    """The rules of thumb, and how one hand stands."""

    def __init__(self, view: SpadesView) -> None:
        bids, won = [bid or NIL for bid in view.bids], view.tricks_won
        self.bids, self.spare = bids, _spare_tricks(view)
        self.left = TRICKS - sum(won)
        self.on_nil = [bid == NIL and not tricks for bid, tricks in zip(bids, won, strict=True)]
        owed = [bid and bid - tricks for bid, tricks in zip(bids, won, strict=True)]
        self.needs = [owed[0] + owed[2], owed[1] + owed[3]]

    def wants_tricks(self, seat: int) -> bool:
        """For the contract, or to set the other side. Any others would be bags."""
        side, left = seat & 1, self.left
        ours, theirs = self.needs[side], self.needs[side ^ 1]
        if ours > 0 and self.bids[seat]:
            return True
        spare = self.spare[side]
        return spare == TRICKS or (theirs > 0 and 0 <= left - theirs <= spare)

    def lead(self, seat: int, hand: int, out: int, is_broken: bool) -> int:
        legal, on_nil = hand if is_broken else hand & ~SPADES or hand, self.on_nil
        if on_nil[seat]:
            return legal & -legal
        if on_nil[seat ^ 2]:
            return _highest(legal)
        has_time = 3 * self.needs[seat & 1] < 2 * self.left
        if (has_time and (on_nil[seat ^ 1] or on_nil[seat ^ 3])) or not self.wants_tricks(seat):
            return _cheapest(legal)
        return _lead_to_win(hand, legal, out)

    def follow(
        self, seat: int, hand: int, out: int, played: int, suit: int, best: int, winner: int
    ) -> int:
        legal, on_nil, is_last = hand & suit or hand, self.on_nil, played == SEATS - 1
        ahead, is_partners = beating(legal, best), winner == seat ^ 2
        if on_nil[winner] and is_partners and not on_nil[seat]:
            return _cheapest(ahead or legal)
        if on_nil[seat] or on_nil[winner]:
            return _duck(legal, ahead, is_last)
        if not is_last and best & suit & ~_HIGH:  # a nil that is still to play is in danger
            if played == 1 and on_nil[seat ^ 2] and ahead:
                return _highest(ahead) if ahead & suit else ahead & -ahead
            if on_nil[seat + 1 & 3]:
                return _duck(legal, ahead, is_last)
        if not self.wants_tricks(seat):
            return _duck(legal, ahead, is_last)
        threats = 0 if is_last or not best & suit else out & suit
        # A partner's king is not worth a trump: they may well hold the ace.
        is_good = (threats & -best).bit_count() <= (0 if ahead & suit else 1)
        if not ahead or (is_partners and is_good and self.bids[winner]):
            return _cheapest(legal & ~ahead or legal)
        return _follow_to_win(legal, ahead, suit, threats, played == 2 and not is_partners)


def _duck(legal: int, ahead: int, is_last: bool) -> int:
    """Shed the highest card that loses. With none, hope to be overtaken."""
    if losers := legal & ~ahead:
        return _highest(losers & SPADES or losers)
    return _highest(legal) if is_last else legal & -legal


def _follow_to_win(legal: int, ahead: int, suit: int, threats: int, is_last_hope: bool) -> int:
    """Trump low, or win as cheaply as is sure. Otherwise play low, unless the partner has lost."""
    if not ahead & suit:
        return ahead & -ahead
    if sure := ahead & -(1 << threats.bit_length()):
        return sure & -sure
    return _highest(ahead) if is_last_hope else legal & -legal


def _lead_to_win(hand: int, legal: int, out: int) -> int:
    """Cash a winner that is unlikely to be trumped, draw trumps, or clear a short suit."""
    shortest, fewest = 0, TRICKS
    for suit in SIDE_SUITS:
        if ours := hand & suit:
            theirs = out & suit
            if ours > theirs and (theirs.bit_count() > 3 or not out & SPADES):
                return _highest(ours)
            if (length := ours.bit_count() + 2 * bool(ours & _HIGH)) < fewest:
                shortest, fewest = ours, length
    if legal & SPADES > out & SPADES:
        return _highest(legal & SPADES)
    return _cheapest(shortest or legal)
