"""Gin Rummy in words."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.gin_rummy.controls import is_knocking
from bot.games.kit import (
    Advice,
    Card,
    Event,
    Move,
    Reader,
    Reason,
    Story,
    Words,
    key,
    lines,
    own_events,
    sentences,
)
from rules.ai.gin_rummy import reasons
from rules.games.gin_rummy import (
    LAST_CARDS,
    Discard,
    Discarded,
    Draw,
    Drew,
    GinOptions,
    GinView,
    Knock,
    Pass,
    Passed,
    Take,
    Took,
    TurnedUp,
)
from rules.melds import Arranged

_LOW_STOCK = LAST_CARDS + 4  # from here on, a turn in text says how many cards are left


class GinStory(Story[GinView]):
    def goal(self, options: GinOptions, words: Words) -> str:
        if options.winning_score == 1:
            return words.say("gin-rummy-drawn-single-hand")
        return words.say("gin-rummy-aim", count=options.winning_score)

    def rules(self, options: GinOptions, words: Words) -> str:
        return words.say("gin-rummy-rules", oklahoma=options.oklahoma, count=options.winning_score)

    def describe(self, view: GinView, reader: Reader) -> list[str]:
        seats = (
            reader.say("gin-rummy-shown-seat", who=reader.who(seat), count=score)
            for seat, score in enumerate(view.scores)
        )
        return [*_top(view, reader), *_own_hand(view, reader), _stock(view, reader), *seats]

    def brief(self, view: GinView, reader: Reader) -> list[str]:
        top = [] if view.drawn else _top(view, reader)
        stock = [_stock(view, reader)] if view.stock_size <= _LOW_STOCK else []
        return [*top, *_own_hand(view, reader), *stock]

    def recent(self, view: GinView, reader: Reader) -> list[str]:
        """The card just drawn is told with the hand."""
        return super().recent(replace(view, steps=view.steps[:-1]) if view.drawn else view, reader)

    def captions(self, view: GinView, reader: Reader) -> list[str]:
        return self.last_round(view, reader)

    def steps_under_way(self, view: GinView) -> int:
        return 1 if view.drawn else 0

    def tip(self, view: GinView, reader: Reader) -> str:
        discards = len(own_events(view, Discarded))
        if view.knocks:
            return reader.say("gin-rummy-tip-knock")
        if view.drawn:
            return "" if discards else reader.say("gin-rummy-tip-discard")
        if not discards:
            return reader.say("gin-rummy-tip-melds")
        if view.stock_size <= LAST_CARDS + 2:
            return reader.say("gin-rummy-tip-stock")
        return reader.say("gin-rummy-tip-limit", limit=view.limit) if discards == 1 else ""

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        deeds, seat = [], 0
        for event in events:
            if isinstance(event, TurnedUp):
                return reader.say("gin-rummy-told-turned", card=reader.card(event.card))
            if isinstance(event, Passed | Took | Drew | Discarded):
                deeds.append(_deed(event, reader))
                seat = event.seat
        told = reader.words.in_sequence(deeds) if deeds else ""
        return told and reader.say("gin-rummy-told", who=reader.who(seat), deeds=told)

    def prompt(self, view: GinView, reader: Reader, step: str) -> str:
        if is_knocking(view, step):
            return lines(reader.say("gin-rummy-prompt-which"), reader.say("gin-rummy-prompt-left"))
        if view.knocks:
            is_gin = not view.deadwood_after[view.knocks[0]]
            return reader.say("gin-rummy-prompt-gin" if is_gin else "gin-rummy-prompt-knock")
        if view.drawn:
            return reader.say("gin-rummy-prompt-discard")
        if Pass() in view.legal_moves:
            return reader.say("gin-rummy-prompt-first")
        can_take = Take() in view.legal_moves
        return reader.say("gin-rummy-prompt-draw" if can_take else "gin-rummy-hint-draw")

    def outcome(self, view: GinView, reader: Reader) -> str:
        result = view.result
        assert result is not None
        if result.knocker is None:
            return reader.say("gin-rummy-outcome-no-score")
        scorer = result.points.index(count := max(result.points))
        who = reader.who(scorer)
        low, high = result.hands[scorer].deadwood, result.hands[1 - scorer].deadwood
        if result.is_gin:
            return reader.say("gin-rummy-outcome-gin", who=who, count=count, high=high)
        if result.is_undercut:
            return reader.say(
                "gin-rummy-outcome-undercut", who=who, count=count, high=high, low=low
            )
        return reader.say("gin-rummy-outcome-knock", who=who, count=count, high=high, low=low)

    def describe_ending(self, view: GinView, reader: Reader) -> list[str]:
        assert view.result is not None
        return [
            reader.say("gin-rummy-ending-hand", who=reader.who(seat), hand=_laid(hand, reader))
            for seat, hand in enumerate(view.result.hands)
        ]

    def advice(self, advice: Advice, reader: Reader) -> str:
        is_gin = advice.reason == reasons.IsGin()
        move = "" if is_gin else self.move(advice.move, reader)
        return sentences(filter(None, [move, _why(advice.reason, reader)]))

    def move(self, move: Move, reader: Reader) -> str:
        match move:
            case Discard(card):
                return reader.say("gin-rummy-hint-discard", card=reader.card(card))
            case Knock(card):
                return reader.say("gin-rummy-hint-knock", card=reader.card(card))
            case Draw():
                return reader.say("gin-rummy-hint-draw")
        return reader.say("gin-rummy-hint-take" if move == Take() else "gin-rummy-hint-pass")


def _top(view: GinView, reader: Reader) -> list[str]:
    return [reader.say("gin-rummy-shown-top", card=reader.card(view.top))] if view.top else []


def _stock(view: GinView, reader: Reader) -> str:
    return reader.say("gin-rummy-shown-stock", cards=view.stock_size)


def _own_hand(view: GinView, reader: Reader) -> list[str]:
    new = [reader.say("gin-rummy-shown-new", card=reader.card(view.drawn))] if view.drawn else []
    hand = [_laid(view.arranged, reader)] if view.hand else []
    if view.deadwood_after:
        hand.append(reader.say("gin-rummy-shown-after", deadwood=min(view.deadwood_after.values())))
    return [*new, *hand, reader.say("gin-rummy-shown-limit", limit=view.limit)]


def _laid(hand: Arranged, reader: Reader) -> str:
    told = []
    if hand.melds:
        melds = reader.semicolons(_meld(meld, reader) for meld in hand.melds)
        told.append(reader.say("gin-rummy-shown-melds", cards=melds))
    if hand.laid_off:
        told.append(reader.say("gin-rummy-shown-laid-off", cards=reader.hand(hand.laid_off)))
    if hand.loose:
        loose = reader.hand(hand.loose)
        told.append(reader.say("gin-rummy-shown-deadwood", deadwood=hand.deadwood, cards=loose))
    return sentences(told)


def _meld(meld: Sequence[Card], reader: Reader) -> str:
    if not reader.spelled or meld[0].rank != meld[1].rank:
        return reader.hand(meld)
    suits = reader.commas(reader.suit(card.suit) for card in meld)
    return reader.say("gin-rummy-set", rank=key(meld[0].rank), suits=suits)


def _deed(event: Passed | Took | Drew | Discarded, reader: Reader) -> str:
    who = reader.who(event.seat)
    match event:
        case Took(_, card):
            return reader.say("gin-rummy-deed-took", who=who, card=reader.card(card))
        case Discarded(_, card):
            return reader.say("gin-rummy-deed-discarded", who=who, card=reader.card(card))
        case Drew():
            return reader.say("gin-rummy-deed-drew", who=who)
    return reader.say("gin-rummy-deed-passed", who=who)


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case reasons.Leaves(deadwood):
            return reader.say("gin-rummy-why-leaves", deadwood=deadwood)
        case reasons.Safer(kept):
            return reader.say("gin-rummy-why-safer", card=reader.card(kept))
        case reasons.KeepsChances(kept):
            return reader.say("gin-rummy-why-keeps", card=reader.card(kept))
        case reasons.MustDraw():
            return reader.say("gin-rummy-why-must-draw")
        case reasons.Melds():
            return reader.say("gin-rummy-why-melds")
        case reasons.TooLittleHelp():
            return reader.say("gin-rummy-why-little-help")
        case reasons.IsGin():
            return reader.say("gin-rummy-why-gin")
        case reasons.Waits():
            return reader.say("gin-rummy-why-waits")
        case reasons.HighestLoose():
            return reader.say("gin-rummy-why-highest")
    return reader.say("gin-rummy-why-ahead")
