"""Crazy 8's in words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.games.crazy_eights import turns
from bot.games.kit import (
    Advice,
    Card,
    Event,
    Move,
    Rank,
    Reader,
    Reason,
    Story,
    Words,
    is_news,
    key,
    lines,
    own_events,
    sentences,
)
from rules.ai.crazy_eights import reasons
from rules.games.crazy_eights import (
    Call,
    Called,
    Draw,
    Drew,
    EightsOptions,
    EightsView,
    Passed,
    Play,
    Played,
    Reversed,
    Skipped,
    Started,
    value,
)

_MOST_NAMED = 6  # more drawn cards than this are only counted
_FANNED = 3  # how many cards the picture shows under the top one
_NEARLY_OUT = 2  # cards
_PLAYS_BEFORE_SCORING = 3  # after which a beginner is told what the cards left will cost


class EightsStory(Story[EightsView]):
    def goal(self, options: EightsOptions, words: Words) -> str:
        if options.winning_score == 1:
            return words.say("crazy-eights-drawn-single-hand")
        return words.say("crazy-eights-aim", count=options.winning_score)

    def rules(self, options: EightsOptions, words: Words) -> str:
        return lines(
            words.say("crazy-eights-rules-play", one=options.draw_one),
            words.say("crazy-eights-rules-twos") if options.twos_draw else None,
            words.say("crazy-eights-rules-jacks") if options.jacks_skip else None,
            words.say("crazy-eights-rules-kings") if options.kings_reverse else None,
            words.say("crazy-eights-rules-scoring", count=options.winning_score),
        )

    def describe(self, view: EightsView, reader: Reader) -> list[str]:
        return [
            _pile(view, reader),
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
        return [_pile(view, reader), *_own_hand(view, reader), *nearly_out]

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
        if view.suit is None:  # the eight, and the draws that found it
            return 1 + len(turns.draws(replace(view, steps=view.steps[:-1])))
        return len(turns.draws(view))

    def tip(self, view: EightsView, reader: Reader) -> str:
        if view.suit is None:
            return "" if own_events(view, Called) else reader.say("crazy-eights-tip-call")
        has_ever_drawn = any(not draw.penalty for draw in own_events(view, Drew))
        if not has_ever_drawn and (view.has_drawn or view.legal_moves == (Draw(),)):
            return reader.say("crazy-eights-tip-draw", one=view.options.draw_one)
        if not own_events(view, Played):
            return reader.say("crazy-eights-tip-match")
        return _tip_on_news(view, reader)

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        deeds = [deed for _, run in groupby(events, key=_kind) if (deed := _deed([*run], reader))]
        return sentences(
            _sentence(seat, [text for _, text in run], reader)
            for seat, run in groupby(deeds, key=lambda deed: deed[0])
        )

    def prompt(self, view: EightsView, reader: Reader, step: str) -> str:
        if view.suit is None:
            wild = None if reader.spelled else reader.say("crazy-eights-prompt-wild")
            return lines(reader.say("crazy-eights-prompt-call"), wild)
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
        why = _plain_why(advice.reason, reader) or _why(advice.reason, reader)
        return sentences([self.move(advice.move, reader), why])

    def move(self, move: Move, reader: Reader) -> str:
        match move:
            case Play(card):
                return reader.say("crazy-eights-hint-play", card=reader.card(card))
            case Call(suit):
                return reader.say("crazy-eights-hint-call", suit=reader.suit(suit))
        return reader.say("crazy-eights-hint-draw" if move == Draw() else "crazy-eights-hint-pass")


def _worth(hand: Sequence[Card], reader: Reader) -> str:
    points = sum(map(value, hand))
    return reader.say("crazy-eights-ending-worth", cards=reader.hand(hand), count=points)


def _plain_why(reason: Reason, reader: Reader) -> str | None:
    """The reasons that hold no facts."""
    match reason:
        case reasons.NothingFits():
            return reader.say("crazy-eights-why-nothing-fits")
        case reasons.GoesOut():
            return reader.say("crazy-eights-why-goes-out")
        case reasons.OnlyFit():
            return reader.say("crazy-eights-why-only-fit")
        case reasons.SavesEight():
            return reader.say("crazy-eights-why-saves-eight")
        case reasons.BestOdds():
            return reader.say("crazy-eights-why-best-odds")
        case reasons.ShedsCard():
            return reader.say("crazy-eights-why-sheds-card")
        case reasons.KeepsMoreSuits():
            return reader.say("crazy-eights-why-more-suits")
        case reasons.PlaysOutBetter():
            return reader.say("crazy-eights-why-plays-out")
    return None


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case reasons.HitsNext(_, seat, cards):
            return reader.say("crazy-eights-why-hits-next", whom=reader.who(seat), cards=cards)
        case reasons.NextLacksSuit(seat, suit):
            who = reader.who(seat)
            return reader.say("crazy-eights-why-next-lacks", who=who, suit=reader.suit(suit))
        case reasons.ShedsPoints(points, seat, cards):
            whom = reader.who(seat)
            return reader.say("crazy-eights-why-sheds", count=points, whom=whom, cards=cards)
        case reasons.KeepsSuit(suit, held):
            return reader.say("crazy-eights-why-keeps", cards=held, suit=reader.suit(suit))
        case reasons.ScarceSuit(suit, unseen):
            return reader.say("crazy-eights-why-scarce", count=unseen, suit=reader.suit(suit))
    raise NotImplementedError(reason)


def _pile(view: EightsView, reader: Reader) -> str:
    card = reader.card(view.top)
    if view.top.rank == Rank.EIGHT and view.suit:
        return reader.say("crazy-eights-shown-called", card=card, suit=reader.suit(view.suit))
    return reader.say("crazy-eights-shown-pile", card=card)


def _own_hand(view: EightsView, reader: Reader) -> list[str]:
    return (
        [reader.say("crazy-eights-shown-hand", cards=reader.hand(view.hand))] if view.hand else []
    )


def _under_the_top(view: EightsView, reader: Reader) -> list[str]:
    pile = [event.card for event in view.events if isinstance(event, Started | Played)]
    cards = reader.cards(pile[-2 : -2 - _FANNED : -1])
    return [reader.say("crazy-eights-shown-under", cards=cards)] if cards else []


def _task(view: EightsView, reader: Reader) -> str:
    can_play = any(isinstance(move, Play) for move in view.legal_moves)
    if (drawn := turns.drawn(view)) and not reader.spelled:
        fitted = Play(drawn[-1]) in view.legal_moves
        return reader.say("crazy-eights-prompt-drew", card=reader.card(drawn[-1]), fits=fitted)
    if can_play:
        return reader.say("crazy-eights-prompt-play")
    can_draw = Draw() in view.legal_moves
    return reader.say("crazy-eights-prompt-draw" if can_draw else "crazy-eights-prompt-pass")


def _tip_on_news(view: EightsView, reader: Reader) -> str:
    if is_news(view, Drew, lambda draw: draw.penalty):
        return reader.say("crazy-eights-tip-twos")
    if is_news(view, Skipped):
        return reader.say("crazy-eights-tip-jacks")
    if is_news(view, Reversed):
        return reader.say("crazy-eights-tip-kings")
    if is_news(view, Called) and not own_events(view, Called):
        return reader.say("crazy-eights-tip-called")
    is_due = len(own_events(view, Played)) == _PLAYS_BEFORE_SCORING
    return reader.say("crazy-eights-tip-scoring") if is_due else ""


def _kind(event: Event) -> object:
    """Draws in a row are told as one."""
    return (event.seat, event.penalty) if isinstance(event, Drew) else id(event)


def _sentence(seat: int | None, deeds: list[str], reader: Reader) -> str:
    if seat is None:
        return sentences(deeds)
    joined = reader.words.in_sequence(deeds)
    return reader.say("crazy-eights-told", who=reader.who(seat), deeds=joined)


def _deed(run: list[Event], reader: Reader) -> tuple[int | None, str] | None:
    """Who did what. What nobody did is a whole sentence."""
    match run[0]:
        case Started(card):
            return None, reader.say("crazy-eights-told-started", card=reader.card(card))
        case Reversed():
            return None, reader.say("crazy-eights-told-reversed")
        case Played(seat, card):
            who = reader.who(seat)
            return seat, reader.say("crazy-eights-deed-played", who=who, card=reader.card(card))
        case Called(seat, suit):
            who = reader.who(seat)
            return seat, reader.say("crazy-eights-deed-called", who=who, suit=reader.suit(suit))
        case Drew(seat):
            return seat, _draws([event for event in run if isinstance(event, Drew)], reader)
        case Passed(seat):
            return seat, reader.say("crazy-eights-deed-passed", who=reader.who(seat))
        case Skipped(seat):
            return seat, reader.say("crazy-eights-deed-skipped", who=reader.who(seat))
    return None


def _draws(draws: list[Drew], reader: Reader) -> str:
    who, penalty = reader.who(draws[0].seat), draws[0].penalty
    seen = [draw.card for draw in draws if draw.card]
    most = _MOST_NAMED if penalty or not reader.spelled else 1  # spelled, the hand has them
    if 0 < len(seen) <= most:
        named = reader.commas(map(reader.card, seen))
        return reader.say("crazy-eights-deed-drew", who=who, penalty=penalty, cards=named)
    return reader.say("crazy-eights-deed-drew-counted", who=who, penalty=penalty, cards=len(draws))
