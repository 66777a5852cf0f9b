"""Crazy 8's in words."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.crazy_eights import deeds, hints, tips, turns
from bot.games.kit import (
    Advice,
    Card,
    Event,
    Move,
    Rank,
    Reader,
    Story,
    Words,
    key,
    lines,
    sentences,
)
from render.scenes.crazy_eights import up_next
from render.scenes.crazy_eights_middle import under_the_top
from rules.games.crazy_eights import (
    Draw,
    EightsOptions,
    EightsView,
    Last,
    Play,
    value,
)

_NEARLY_OUT = 2  # cards


class EightsStory(Story[EightsView]):
    def goal(self, options: EightsOptions, words: Words) -> str:
        if options.winning_score == 1:
            return words.say("crazy-eights-drawn-single-hand")
        return words.say("crazy-eights-aim", count=options.winning_score)

    def rules(self, options: EightsOptions, words: Words) -> str:
        return lines(
            words.say("crazy-eights-rules-play", one=options.draw_one),
            words.say(
                "crazy-eights-rules-reshuffle" if options.reshuffles else "crazy-eights-rules-stock"
            ),
            words.say("crazy-eights-rules-stack") if options.twos_stack else None,
            words.say("crazy-eights-rules-twos")
            if options.twos_draw and not options.twos_stack
            else None,
            words.say("crazy-eights-rules-sevens") if options.sevens_swap else None,
            words.say("crazy-eights-rules-jacks") if options.jacks_skip else None,
            words.say("crazy-eights-rules-kings") if options.kings_reverse else None,
            words.say("crazy-eights-rules-last") if options.last_card else None,
            words.say("crazy-eights-rules-scoring"),
            None if options.reshuffles else words.say("crazy-eights-rules-blocked"),
            words.say("crazy-eights-rules-end", count=options.winning_score),
        )

    def describe(self, view: EightsView, reader: Reader) -> list[str]:
        return [
            _pile(view, reader),
            *_stack(view, reader),
            *_next(view, reader),
            *_under_the_top(view, reader),
            *_own_hand(view, reader),
            reader.say(
                "crazy-eights-shown-stock", cards=view.stock_size, reversed=view.direction < 0
            ),
            *(
                reader.say("crazy-eights-shown-seat", who=reader.who(seat), cards=size, count=score)
                for seat, (size, score) in enumerate(zip(view.hand_sizes, view.scores, strict=True))
            ),
        ]

    def brief(self, view: EightsView, reader: Reader) -> list[str]:
        nearly_out = (
            reader.say("crazy-eights-shown-nearly-out", whom=reader.who(seat), cards=size)
            for seat, size in enumerate(view.hand_sizes)
            if size <= _NEARLY_OUT and seat != view.seat
        )
        options = view.options
        next_matters = options.twos_deal or options.jacks_skip or options.kings_reverse
        is_in_first_line = view.seat == view.up_next
        return [
            _pile(view, reader),
            *_stack(view, reader),
            *_own_hand(view, reader),
            *nearly_out,
            *(_next(view, reader) if next_matters and not is_in_first_line else []),
        ]

    def recent(self, view: EightsView, reader: Reader) -> list[str]:
        """A turn in text leaves a plain card that has since been covered to Details."""
        if not view.legal_moves:
            return super().recent(view, reader)
        recent = self.recent_turns(view)
        others = [events for seat, events in recent if seat != view.seat]
        covered = [events for events in others[:-1] if len(events) == 1]
        told = (self.retell(events, reader) for _, events in recent if events not in covered)
        return [line for line in told if line]

    def captions(self, view: EightsView, reader: Reader) -> list[str]:
        return self.last_round(view, reader)

    def steps_under_way(self, view: EightsView) -> int:
        if view.suit is None or view.is_swapping:  # the card, and the draws that found it
            return 1 + len(turns.before_the_card(replace(view, steps=view.steps[:-1])))
        return len(turns.before_the_card(view))

    def tip(self, view: EightsView, reader: Reader) -> str:
        return tips.tip(view, reader)

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        return deeds.told(events, reader)

    def prompt(self, view: EightsView, reader: Reader, step: str) -> str:
        if view.suit is None:
            wild = None if reader.spelled else reader.say("crazy-eights-prompt-wild")
            return lines(reader.say("crazy-eights-prompt-call"), wild)
        if view.is_swapping:
            giving = reader.say("crazy-eights-prompt-giving", cards=len(view.hand))
            return lines(reader.say("crazy-eights-prompt-swap"), giving)
        if view.owed:
            return lines(_task(view, reader), reader.say("crazy-eights-prompt-only-two"))
        ranks = dict.fromkeys([view.top.rank, Rank.EIGHT])
        wanted = reader.words.either(
            [reader.suit(view.suit), *(reader.say("a-rank", rank=key(rank)) for rank in ranks)]
        )
        # Spelled out, the pile is told just below.
        needs = None if reader.spelled else reader.say("crazy-eights-prompt-wanted", wanted=wanted)
        return lines(_task(view, reader), needs)

    def outcome(self, view: EightsView, reader: Reader) -> str:
        assert view.result is not None
        out, points = view.result.out, view.result.points
        if out is not None:
            who, card = reader.who(out), reader.card(view.top)
            return reader.say("crazy-eights-outcome", who=who, card=card, count=points[out])
        lowest = [seat for seat, gained in enumerate(points) if gained]
        if not lowest:
            return reader.say("crazy-eights-outcome-no-score")
        return reader.say(
            "crazy-eights-outcome-blocked",
            group=reader.group(lowest),
            seats=len(lowest),
            you=reader.seat in lowest,
            count=max(points),
        )

    def describe_ending(self, view: EightsView, reader: Reader) -> list[str]:
        assert view.result is not None
        return [
            reader.say("crazy-eights-ending-held", who=reader.who(seat), cards=_worth(hand, reader))
            for seat, hand in enumerate(view.result.hands)
            if hand
        ]

    def advice(self, advice: Advice, reader: Reader) -> str:
        return sentences([self.move(advice.move, reader), hints.why(advice.reason, reader)])

    def move(self, move: Move, reader: Reader) -> str:
        return hints.move(move, reader)


def _worth(hand: Sequence[Card], reader: Reader) -> str:
    points = sum(map(value, hand))
    return reader.say("crazy-eights-ending-worth", cards=reader.hand(hand), count=points)


def _pile(view: EightsView, reader: Reader) -> str:
    card = reader.card(view.top)
    if view.top.rank == Rank.EIGHT and view.suit:
        return reader.say("crazy-eights-shown-called", card=card, suit=reader.suit(view.suit))
    return reader.say("crazy-eights-shown-pile", card=card)


def _stack(view: EightsView, reader: Reader) -> list[str]:
    return [reader.say("crazy-eights-shown-stack", cards=view.owed)] if view.owed else []


def _next(view: EightsView, reader: Reader) -> list[str]:
    seat = up_next(view)
    return [] if seat is None else [reader.say("crazy-eights-shown-next", who=reader.who(seat))]


def _own_hand(view: EightsView, reader: Reader) -> list[str]:
    return (
        [reader.say("crazy-eights-shown-hand", cards=reader.hand(view.hand))] if view.hand else []
    )


def _under_the_top(view: EightsView, reader: Reader) -> list[str]:
    cards = reader.cards(under_the_top(view))
    return [reader.say("crazy-eights-shown-under", cards=cards)] if cards else []


def _task(view: EightsView, reader: Reader) -> str:
    can_play = any(isinstance(move, Play) for move in view.legal_moves)
    if Last() in view.legal_moves:
        return reader.say("crazy-eights-prompt-last")
    if view.said_last:
        return reader.say("crazy-eights-prompt-said-last")
    if view.owed:
        return reader.say("crazy-eights-prompt-stack", cards=view.owed, fits=can_play)
    if (drawn := turns.drawn(view)) and not reader.spelled:
        fitted = Play(drawn[-1]) in view.legal_moves
        return reader.say("crazy-eights-prompt-drew", card=reader.card(drawn[-1]), fits=fitted)
    if can_play:
        return reader.say("crazy-eights-prompt-play")
    can_draw = Draw() in view.legal_moves
    return reader.say("crazy-eights-prompt-draw" if can_draw else "crazy-eights-prompt-pass")
