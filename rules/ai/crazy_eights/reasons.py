"""Why a move is worth making: the most telling fact about it that holds in this position."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.ai.advice import Reason
from rules.ai.crazy_eights import stakes, swaps
from rules.ai.crazy_eights.evidence import last_stuck_on, showing
from rules.ai.crazy_eights.forecast import penalty, seats_after
from rules.ai.crazy_eights.reading import Reading
from rules.cards import Card, Rank, Suit, without
from rules.games.crazy_eights import PENALTY, Call, EightsView, Last, Play, Swap, value
from rules.view import Move

FEW_CARDS = 2  # an opponent with no more than this is close to going out
HIGH_POINTS = 9
FEW_UNSEEN = 3


@dataclass(frozen=True)
class NothingFits(Reason):
    """No card can be played, so the move is a draw or a pass."""


@dataclass(frozen=True)
class GoesOut(Reason):
    """It is the last card."""


@dataclass(frozen=True)
class OnlyFit(Reason):
    """No other card can be played, unless it is one eight for another."""


@dataclass(frozen=True)
class SavesEight(Reason):
    """An eight could be played too, and is kept for later."""


@dataclass(frozen=True)
class HitsNext(Reason):
    """A house rule makes this two, jack or king hold up `seat`, who would play next."""

    rank: Rank
    seat: int
    cards: int  # in their hand


@dataclass(frozen=True)
class NextLacksSuit(Reason):
    """`seat` plays next. The last time that they drew or passed, it was on `suit`."""

    seat: int
    suit: Suit


@dataclass(frozen=True)
class ShedsPoints(Reason):
    """The card is worth many points, and `seat` is close to going out."""

    points: int
    seat: int
    cards: int  # in their hand


@dataclass(frozen=True)
class KeepsSuit(Reason):
    """After the move the hand holds `count` cards of the suit to follow, eights aside."""

    suit: Suit
    count: int


@dataclass(frozen=True)
class ScarceSuit(Reason):
    """Only `unseen` cards of the suit to follow are in other hands or the stock, eights aside."""

    suit: Suit
    unseen: int


@dataclass(frozen=True)
class CallsLast(Reason):
    """To play down to one card without the call costs two cards."""


@dataclass(frozen=True)
class TakesStack(Reason):
    """The hand holds no two to answer a stack of `cards` with."""

    cards: int


@dataclass(frozen=True)
class PassesStack(Reason):
    """The two passes the stack on, and `seat` then faces `cards`."""

    seat: int
    cards: int


@dataclass(frozen=True)
class TakesHand(Reason):
    """The seven, or its swap, wins the hand of `seat`. No other opponent holds fewer cards."""

    seat: int
    cards: int  # in their hand


@dataclass(frozen=True)
class KeepsHand(Reason):
    """A seven fits, but would trade the hand for a larger one."""


@dataclass(frozen=True)
class BestOdds(Reason):
    """Nothing stands out: the move is a little better on the odds."""


@dataclass(frozen=True)
class ShedsCard(Reason):
    """A card fits, so a draw or a pass only leaves more to get rid of."""


@dataclass(frozen=True)
class KeepsMoreSuits(Reason):
    """The hand that is left can follow more suits than after the move that was made."""


@dataclass(frozen=True)
class PlaysOutBetter(Reason):
    """No one fact tells, but it does clearly better than the move that was made."""


def explain(view: EightsView, move: Move) -> Reason:
    return next(_for_move(view, move), BestOdds())


def explain_instead(view: EightsView, better: Move, made: Move) -> Reason:
    """What can be said for one move, and not as well for the other."""
    if not isinstance(made, Play | Call | Swap):
        if len(view.hand) == 1:
            return GoesOut()
        return explain(view, better) if view.owed else ShedsCard()
    keeps_hand = not _gives_hand_away(view, better)
    if keeps_hand and _is_eight(made) and not _is_eight(better):
        return SavesEight()
    theirs = [*_for_move(view, made)]
    for reason in _for_move(view, better):
        if all(_outweighs(reason, other) for other in theirs):
            return reason
    keeps_more = len(_suits_left(view, better)) > len(_suits_left(view, made))
    return KeepsMoreSuits() if keeps_hand and keeps_more else PlaysOutBetter()


def _outweighs(reason: Reason, other: Reason) -> bool:
    match reason, other:
        case KeepsSuit(count=held), KeepsSuit(count=theirs):
            return held > theirs
        case ScarceSuit(unseen=unseen), ScarceSuit(unseen=theirs):
            return unseen < theirs
    return type(reason) is not type(other)


def _gives_hand_away(view: EightsView, move: Move) -> bool:
    return isinstance(move, Swap) or (isinstance(move, Play) and swaps.trades(view, move.card))


def _is_eight(move: Move) -> bool:
    return isinstance(move, Play) and move.card.rank == Rank.EIGHT


def _suits_left(view: EightsView, move: Move) -> set[Suit]:
    return {card.suit for card in view.hand if card.rank != Rank.EIGHT and Play(card) != move}


def _for_move(view: EightsView, move: Move) -> Iterator[Reason]:
    match move:
        case Play(card) if swaps.trades(view, card):
            yield from _for_seven(view)
        case Play(card):
            yield from _for_card(view, card)
        case Call(suit):
            yield from _for_suit(view, showing(view.top, suit), view.hand)
        case Swap(seat):
            yield from _for_swap(view, seat)
        case Last():
            yield CallsLast()
        case _ if view.owed:
            yield TakesStack(view.owed)
        case _:
            yield KeepsHand() if swaps.is_better_kept(view) else NothingFits()


def _for_seven(view: EightsView) -> Iterator[Reason]:
    """Nothing is said of the cards that are left, since they go to someone else."""
    if swaps.cards_saved(view) > 0:
        yield from _for_swap(view, swaps.target(view, Reading.of(view)))
    if sum(isinstance(move, Play) for move in view.legal_moves) == 1:
        yield OnlyFit()


def _for_swap(view: EightsView, seat: int) -> Iterator[Reason]:
    if view.hand_sizes[seat] == swaps.fewest_cards(view):
        yield TakesHand(seat, view.hand_sizes[seat])


def _for_card(view: EightsView, card: Card) -> Iterator[Reason]:
    playable = [move.card for move in view.legal_moves if isinstance(move, Play)]
    plain = [one for one in playable if one.rank != Rank.EIGHT]
    others = [seat for seat in range(view.players) if seat != view.seat]
    closest = min(others, key=view.hand_sizes.__getitem__)
    if len(view.hand) == 1:
        yield GoesOut()
    if view.owed:
        yield PassesStack(seats_after(view, card.rank)[0], view.owed + PENALTY)
    if swaps.cards_saved(view) < 0 and any(swaps.trades(view, one) for one in playable):
        yield KeepsHand()
    if len(playable) == 1 or not plain:
        yield OnlyFit()
    if plain == [card]:
        yield SavesEight()
    usual = seats_after(view, Rank.ACE)
    if penalty(view, card.rank) or seats_after(view, card.rank) != usual:
        yield HitsNext(card.rank, usual[0], view.hand_sizes[usual[0]])
    dearest = value(card) > min(map(value, playable)) and value(card) >= HIGH_POINTS
    if dearest and stakes.points_count(view) and view.hand_sizes[closest] <= FEW_CARDS:
        yield ShedsPoints(value(card), closest, view.hand_sizes[closest])
    if card.rank != Rank.EIGHT:
        yield from _for_suit(view, card, without(view.hand, card))


def _for_suit(view: EightsView, top: Card, left: tuple[Card, ...]) -> Iterator[Reason]:
    def count(cards: tuple[Card, ...]) -> int:
        return sum(card.suit == top.suit and card.rank != Rank.EIGHT for card in cards)

    following = seats_after(view, top.rank)[0]
    if top.suit == last_stuck_on(view, following):
        yield NextLacksSuit(following, top.suit)
    if count(left):
        yield KeepsSuit(top.suit, count(left))
    if (unseen := count(Reading.of(view).unseen)) <= FEW_UNSEEN:
        yield ScarceSuit(top.suit, unseen)
