"""Spades: a row of bids, and then a button for each card that may be played."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import (
    ROW_LENGTH,
    STEP,
    Button,
    Effect,
    Menu,
    Move,
    Played,
    Reader,
    Row,
    Style,
    Suit,
    TrickControls,
    TrickWon,
    row,
    voids,
)
from rules.games.spades import NIL, TRICKS, Bid, BidMade, SpadesOptions, SpadesView

NIL_STEP = "nil"
RATED_SCORE, RATED_HANDS = 500, 8
POINTS_A_HAND, POINTS_WITHOUT_NIL = 60, 47  # that the winners make, in games of Medium's
SECONDS_A_HAND = 140  # a bid and twelve cards at some 10 seconds each, and the score sheet


class SpadesControls(TrickControls[SpadesView]):
    quick_game = MappingProxyType({"hands": 3})
    presets = MappingProxyType({"single-hand": {"hands": 1}})
    sounds = MappingProxyType({BidMade: Effect.DRAW, Played: Effect.PLAY, TrickWon: Effect.MATCH})

    def minutes(self, options: SpadesOptions) -> float:
        pace = POINTS_WITHOUT_NIL if options.no_nil else POINTS_A_HAND
        hands = max(1, options.winning_score / pace)
        return min(hands, options.hands or hands) * SECONDS_A_HAND / 60

    def luck(self, options: SpadesOptions) -> float:
        # A poor hand can be bid low, so the deal decides little.
        return 9

    def is_rated(self, options: SpadesOptions) -> bool:
        # No partner can carry someone who plays at random, since the two share one contract.
        is_cut_short = options.hands is not None and options.hands < RATED_HANDS
        return options.winning_score >= RATED_SCORE and not is_cut_short

    def offer(self, view: SpadesView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        """While bidding, the upper row makes a bid and the lower only changes the upper.

        So nil takes two taps in different places, and no second tap is a bid.
        """
        if not view.biddable:
            return super().offer(view, reader, step)
        if is_confirming_nil(view, step):
            nil = Button(reader.say("spades-button-bid", bid=NIL), str(Bid(NIL)), Style.DANGER)
            offered = [row(nil), row(_back(reader) if len(view.biddable) > 1 else None)]
        else:
            offered = _numbers(view, reader, step)
        return [one for one in offered if one]

    def forced(self, view: SpadesView) -> Move | None:
        """Also a bid that the partner's has fixed."""
        return self.only_move(view) if view.is_bidding else super().forced(view)

    def is_settled(self, view: SpadesView) -> bool:
        """Whether everyone can see that both sides are set, or that one seat takes all the rest."""
        left = TRICKS - sum(view.tricks_won)
        if all(not side.nils and side.taken + left < side.contract for side in view.tallies):
            return True
        holders = [seat for seat, void in enumerate(voids(view)) if Suit.SPADES not in void]
        if len(holders) != 1:
            return False
        gone = [
            play for trick in view.plays[:-1] for play in trick if play.card.suit == Suit.SPADES
        ]
        is_in_trick = {
            seat for seat, card in enumerate(view.trick) if card and card.suit == Suit.SPADES
        }
        return TRICKS - len(gone) == left and is_in_trick <= {*holders}


def is_confirming_nil(view: SpadesView, step: str) -> bool:
    return view.biddable == [NIL] or (step == NIL_STEP and NIL in view.biddable)


def _numbers(view: SpadesView, reader: Reader, step: str) -> list[Row]:
    """Five bids at a time. A step names the lowest of them."""
    highest = max(view.biddable)
    lowest = next((bid for bid in range(1, highest + 1, ROW_LENGTH) if step == str(bid)), 1)
    higher = lowest + ROW_LENGTH
    bids = [_bid(bid, reader) for bid in view.biddable if lowest <= bid < higher]
    nil = Button(reader.say("spades-button-nil"), f"{STEP} {NIL_STEP}")
    more = Button(reader.say("spades-button-higher", bid=higher), f"{STEP} {higher}")
    first = _back(reader) if lowest > 1 else nil if NIL in view.biddable else None
    return [row(*bids), row(first, more if higher <= highest else None)]


def _bid(bid: int, reader: Reader) -> Button:
    label = reader.say("spades-button-bid", bid=bid) if reader.spelled else str(bid)
    return Button(label, str(Bid(bid)), Style.MAIN)


def _back(reader: Reader) -> Button:
    return Button(reader.say("spades-button-back"), STEP)
