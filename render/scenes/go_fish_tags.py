"""A turn of Go Fish in a tag: what the viewer lost, the other catches, the books, and the miss."""

from collections.abc import Sequence

from render.drawing import Drawing
from render.pieces import tags
from rules import Event
from rules.games.go_fish import Asked, Booked, Drew, Fished, FishView, Passed


def whole_turn(drawing: Drawing[FishView], seat: int, events: Sequence[Event]) -> tags.Told:
    """Each wording has every card and book. The miss moved nothing, and may be left out."""
    own = _own_events(drawing, seat, events)
    asks = [one for one in own if isinstance(one, Asked)]
    draws = [one for one in own if isinstance(one, Drew | Fished)]
    if not asks:
        if any(isinstance(one, Passed) for one in own):
            return drawing.say("drawn-passed", drawn=len(draws))
        return _draws(drawing, draws, "")
    lost, lost_counted = _lost(drawing, asks)
    got_from, got, got_counted = _got(drawing, asks)
    made = sum(isinstance(one, Booked) for one in own)
    books = "+" + drawing.say("go-fish-drawn-books", count=made) if made else ""
    miss, brief = _miss(drawing, asks[-1])
    backs = tags.unseen(len(draws)) if draws else ""
    # What the viewer drew matters more to them than an ask that they made themselves.
    unless_own = "" if seat == drawing.view.seat and draws else brief
    return (
        tags.clauses(lost, got_from, books, _draws(drawing, draws, miss)),
        tags.clauses(lost, got, books, _draws(drawing, draws, miss)),
        tags.clauses(lost, got, books, _draws(drawing, draws, brief)),
        tags.clauses(lost, got, books, _draws(drawing, draws, unless_own)),
        tags.clauses(lost, got, books, brief) + backs,
        tags.clauses(lost, got_counted, books, brief) + backs,
        (tags.clauses(lost, got_counted, books) or brief) + backs,
        (tags.clauses(lost_counted, got_counted, books) or brief) + backs,
    )


def _own_events(drawing: Drawing[FishView], seat: int, events: Sequence[Event]) -> list[Event]:
    """With the card that an empty hand drew as the turn before ended."""
    own = [one for one in events if getattr(one, "seat", None) == seat]
    if not own or own[0] is not events[0]:
        return own
    before = tags.lead_in(drawing.view, drawing.players[seat], events)
    return [*(one for one in before if isinstance(one, Drew) and one.seat == seat), *own]


def _lost(drawing: Drawing[FishView], asks: Sequence[Asked]) -> tuple[str, str]:
    cards = _cards([ask for ask in asks if ask.opponent == drawing.view.seat], is_lost=True)
    if not cards:
        return "", ""
    return (
        drawing.say("go-fish-drawn-took-yours", cards="".join(cards)),
        drawing.say("go-fish-drawn-took-yours-counted", count=len(cards)),
    )


def _got(drawing: Drawing[FishView], asks: Sequence[Asked]) -> tuple[str, str, str]:
    caught = [ask for ask in asks if ask.given and ask.opponent != drawing.view.seat]
    if not caught:
        return "", "", ""
    cards, (giver, *others) = _cards(caught), {ask.opponent for ask in caught}
    got = drawing.say("go-fish-drawn-got", cards="".join(cards))
    got_from = drawing.say("go-fish-drawn-got-from", cards="".join(cards), name=drawing.name(giver))
    counted = "+" + drawing.say("go-fish-drawn-cards", count=len(cards))
    return got if others else got_from, got, counted


def _cards(asks: Sequence[Asked], *, is_lost: bool = False) -> list[str]:
    return [tags.tile(str(ask.rank), is_lost=is_lost) for ask in asks for _ in range(ask.given)]


def _miss(drawing: Drawing[FishView], ask: Asked) -> tuple[str, str]:
    if ask.given:
        return "", ""
    name, rank = drawing.name(ask.opponent), ask.rank.name.lower()
    if ask.opponent == drawing.view.seat:
        return (yours := drawing.say("go-fish-drawn-asked-you", rank=rank)), yours
    return (
        drawing.say("go-fish-drawn-asked", name=name, rank=rank),
        drawing.say("go-fish-drawn-asked-briefly", name=name, card=str(ask.rank)),
    )


def _draws(drawing: Drawing[FishView], draws: Sequence[Drew | Fished], miss: str) -> str:
    """The miss, and then the cards drawn: those that the viewer saw, and backs for the rest."""
    seen = "".join(drawing.written(one.card) for one in draws if one.card)
    hidden = sum(one.card is None for one in draws)
    told = tags.clauses(miss, seen and drawing.say("drawn-drew-cards", cards=seen))
    if not hidden:
        return told
    return told + tags.unseen(hidden) if told else drawing.say("drawn-drew", count=hidden)
