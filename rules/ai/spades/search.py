"""Spades by search: try each move in many deals that fit the bids and all that was played."""

from collections.abc import Callable, Sequence
from math import tanh
from random import Random

from rules.ai.spades.bidding import likely_tricks, nil_chance, plain_bid, sensible_bid
from rules.ai.spades.playout import Thumb, Trick, beating, spare_tricks, trick_of
from rules.ai.tricks import BIT, CARD, SUIT_OF, Dealer, best_of, bits, distinct, unseen
from rules.cards import DECK, Card
from rules.games.spades import NIL, SpadesView, tallies
from rules.tricks import SEATS, partner_of, side_of

WORK = 12_000  # how many cards are played in thought for one move
DEALS_COMPARED = 3  # for each that is played out: the one that fits the bids best
LEAST_NIL_CHANCE = 0.15  # for nil to be tried at all
BAG_COST = 7  # in points, of a bag that is carried on
CLEAR_LEAD = 300  # in points: one that wins about seven games in eight
DOUBT = 0.003  # what a move must gain on the rule of thumb's, since a search is noisy

Hands = list[int]


def best_bid(view: SpadesView, rng: Random) -> int:
    seat, sensible, hand = view.seat, sensible_bid(view), bits(view.hand)
    assert seat is not None
    likely = max(1, round(likely_tricks(hand)))
    may_nil = view.bids[partner_of(seat)] != NIL and nil_chance(hand) >= LEAST_NIL_CHANCE
    tried = dict.fromkeys([sensible, likely, likely + 1, likely - 1 or 1, *[NIL] * may_nil])
    spare, judge = spare_tricks(view), _judge(view)
    start = Trick(view.leader, 0, 0, 0, view.leader, is_broken=False)

    def worth(bid: int, hands: Hands) -> float:
        bids, first = _all_bids(view, bid, hands), hands[view.leader]
        thumb = Thumb(bids, view.tricks_won, spare)
        card = thumb.lead(view.leader, first, sum(hands) ^ first, is_broken=False)
        return judge(bids, thumb.play_out(start, card, hands.copy())) + DOUBT * (bid == sensible)

    choices = [bid for bid in tried if bid in view.biddable]
    return best_of(choices, _dealer(view, rng), worth, 2 * WORK // len(DECK))


def sensible_card(view: SpadesView) -> Card:
    thumb, now = Thumb(_bids(view), view.tricks_won, spare_tricks(view)), trick_of(view)
    hand, out = bits(view.hand), bits(unseen(view))
    if not now.played:
        return CARD[thumb.lead(now.turn, hand, out, now.is_broken)]
    return CARD[thumb.follow(now.turn, hand, out, now.played, now.suit, now.best, now.winner)]


def best_card(view: SpadesView, rng: Random) -> Card:
    bids, spare, start, judge = _bids(view), spare_tricks(view), trick_of(view), _judge(view)
    sensible = sensible_card(view)

    def worth(card: Card, hands: Hands) -> float:
        won = Thumb(bids, view.tricks_won, spare).play_out(start, BIT[card], hands.copy())
        return judge(bids, won) + DOUBT * (card == sensible)

    choices = distinct(view, [sensible, *_worth_trying(view, start)], unseen(view))
    return best_of(choices, _dealer(view, rng), worth, WORK // sum(view.hand_sizes), most_deals=80)


def _bids(view: SpadesView) -> list[int]:
    return [bid or NIL for bid in view.bids]


def _all_bids(view: SpadesView, own: int, hands: Hands) -> list[int]:
    """Those made so far, this seat's, and what the later seats would bid with these hands."""
    bids = [own if seat == view.seat else bid for seat, bid in enumerate(view.bids)]
    for seat in ((view.leader + place) % SEATS for place in range(SEATS)):
        if bids[seat] is None:
            bids[seat] = plain_bid(hands[seat], bids[partner_of(seat)], view.options.no_nil)
    return [bid or NIL for bid in bids]


def _worth_trying(view: SpadesView, now: Trick) -> list[Card]:
    """Not a card that takes a trick from a partner who needs it, nor one that deserts their nil."""
    legal = bits(view.playable)
    if now.winner == partner_of(now.turn):
        ahead = beating(legal, now.best)
        threats = bits(unseen(view)) & SUIT_OF[now.best]
        if view.bids[now.winner] == NIL:
            legal = legal if view.tricks_won[now.winner] else ahead or legal
        elif now.played == SEATS - 1 or now.best > threats:
            legal = legal & ~ahead or legal
    return [card for card in view.playable if BIT[card] & legal]


def _dealer(view: SpadesView, rng: Random) -> Callable[[], Hands | None]:
    dealer = Dealer(view, unseen(view))
    plays = [play for trick in view.plays for play in trick]
    bidders = [
        (seat, bid, bits(play.card for play in plays if play.seat == seat))
        for seat, bid in enumerate(view.bids)
        if seat != view.seat and bid is not None
    ]

    def misfit(hands: Hands) -> float:
        return sum(_misfit(hands[seat] | played, bid) for seat, bid, played in bidders)

    def deal() -> Hands | None:
        deals = (dealer.deal(rng) for _ in range(DEALS_COMPARED if bidders else 1))
        return min((dealt.hands for dealt in deals if dealt), key=misfit, default=None)

    return deal


def _misfit(hand: int, bid: int) -> float:
    return 8 * (1 - nil_chance(hand)) if bid == NIL else (likely_tricks(hand) - bid) ** 2


def _judge(view: SpadesView) -> Callable[[Sequence[int], Sequence[int]], float]:
    """What a hand's bids and tricks are worth to this seat: -1 for a sure loss, 1 for a win."""
    assert view.seat is not None
    sign, known = 1 - 2 * side_of(view.seat), dict[tuple[int, ...], float]()

    def worth(bids: Sequence[int], won: Sequence[int]) -> float:
        sides = tallies(view.options, bids, won, view.bags)
        scores = [view.scores[side] + tally.points for side, tally in enumerate(sides)]
        lead = scores[0] - scores[1]
        if view.options.ends_with(view.hand_number, scores):
            return 0.8 * ((lead > 0) - (lead < 0)) + 0.2 * tanh(lead / CLEAR_LEAD)
        return 0.8 * tanh(
            (lead - BAG_COST * (sides[0].bags_left - sides[1].bags_left)) / CLEAR_LEAD
        )

    def remembered(bids: Sequence[int], won: Sequence[int]) -> float:
        if (result := (*bids, *won)) not in known:
            known[result] = sign * worth(bids, won)
        return known[result]

    return remembered
