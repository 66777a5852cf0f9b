"""What a seat of Crazy 8's did last, in the few words of its tag."""

from collections.abc import Sequence
from itertools import groupby, islice, takewhile

from render.drawing import Drawing
from render.pieces import tags
from render.scenes.crazy_eights_moments import FORGOT_SIGN, SWAP_SIGN
from rules import Card, Event
from rules.games.crazy_eights import (
    Called,
    Drew,
    EightsView,
    Forgot,
    Passed,
    Played,
    Reversed,
    SaidLast,
    Skipped,
    Swapped,
)

_MOST_NAMED = 3  # of the viewer's own draws
_LATEST_TURNS = 3
_TOLD = (Played, Called, Drew, Passed, Skipped, SaidLast, Forgot, Swapped)


def in_the_news(view: EightsView) -> set[int]:
    """The seats that played the latest turns, or that those did something to."""
    turns = islice(groupby(reversed(view.steps), lambda step: step.seat), _LATEST_TURNS)
    events = [event for _, steps in turns for step in steps for event in step.events]
    swapped = {one.other for one in events if isinstance(one, Swapped)}
    return swapped | {one.seat for one in events if isinstance(one, _TOLD)}


def action(drawing: Drawing[EightsView], seat: int, events: Sequence[Event]) -> tags.Told:
    """With the cards that a two dealt them just before."""
    if isinstance(swap := events[-1], Swapped) and swap.other == seat:
        return _swapped(drawing, swap.seat), f"{SWAP_SIGN} {drawing.name(swap.seat)}"
    own: list[Event] = [one for one in events if isinstance(one, _TOLD) and one.seat == seat]
    if not own:
        return ""
    if getattr(events[0], "seat", None) == seat:
        before = tags.lead_in(drawing.view, drawing.players[seat], events)
        own = [*(one for one in before if isinstance(one, Drew) and one.seat == seat), *own]
    if any(isinstance(one, Played) for one in own):
        return _plays(drawing, own, any(isinstance(one, Reversed) for one in events))
    drawn = [one.card for one in own if isinstance(one, Drew)]
    match own[-1]:
        case Passed():
            passed = drawing.say("drawn-passed", drawn=len(drawn))
            return passed, f"{_counted(len(drawn))} {drawing.say('drawn-passed', drawn=0)}"
        case SaidLast():
            return f"{_counted(len(drawn))} {drawing.say('crazy-eights-drawn-last-card')}"
        case Swapped(_, other):  # by someone who sat down after the seven
            return _swapped(drawing, other)
    return _draws(drawing, drawn) if drawn else drawing.say("crazy-eights-drawn-skipped")


def _plays(drawing: Drawing[EightsView], own: Sequence[Event], has_reversed: bool) -> tags.Told:
    """In words, then with cards for the first of them, and last with no word that can be long."""
    in_time = takewhile(lambda one: not isinstance(one, Forgot), own)
    drawn = sum(isinstance(one, Drew) for one in in_time)
    dealt = _counted(sum(isinstance(one, Drew) for one in own) - drawn)
    cards = "".join(drawing.written(one.card) for one in own if isinstance(one, Played))
    said, signs = [], []
    if any(isinstance(one, Forgot) for one in own):
        said.append(f"{drawing.say('crazy-eights-drawn-forgot')} {dealt}")
        signs.append(f"{FORGOT_SIGN} {dealt}")
    match own[-1]:
        case Called(_, suit):
            said.append(drawing.say("crazy-eights-drawn-called", suit=suit.name.lower()))
        case Swapped(_, other):
            said.append(_swapped(drawing, other))
            signs.append(f"{SWAP_SIGN} {'' if signs else drawing.name(other)}")
    played = drawing.say("crazy-eights-drawn-played", card=cards, drawn=drawn)
    fullest, brief = played, _counted(drawn) + cards
    if has_reversed:
        drew = drawing.say("drawn-drew", count=drawn) if drawn else ""
        fullest = tags.clauses(drew, drawing.say("crazy-eights-drawn-reversed", card=cards))
    shorter = tags.clauses(brief, *said) if said else played
    return tags.clauses(fullest, *said), shorter, " ".join([brief, *signs])


def _swapped(drawing: Drawing[EightsView], other: int) -> str:
    return drawing.say("crazy-eights-drawn-swapped", name=drawing.name(other))


def _counted(cards: int) -> str:
    return tags.unseen(cards) if cards else ""


def _draws(drawing: Drawing[EightsView], cards: Sequence[Card | None]) -> tags.Told:
    counted = drawing.say("drawn-drew", count=len(cards))
    seen = [drawing.written(card) for card in cards if card]
    if not 0 < len(seen) <= _MOST_NAMED:
        return counted
    return drawing.say("drawn-drew-cards", cards="".join(seen)), counted
