"""A turn of Crazy 8's, told as what each player did."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.kit import Event, Reader, sentences
from rules.games.crazy_eights import (
    Called,
    Drew,
    Forgot,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    SaidLast,
    Skipped,
    Stacked,
    Started,
    Swapped,
)

_MOST_NAMED = 6  # more drawn cards than this are only counted


def told(events: Sequence[Event], reader: Reader) -> str:
    # A reshuffle is told last, so that it does not part the draws around it.
    events = sorted(events, key=lambda event: isinstance(event, Reshuffled))
    deeds = [deed for _, run in groupby(events, key=_kind) if (deed := _deed([*run], reader))]
    return sentences(
        _sentence(seat, [text for _, text in run], reader)
        for seat, run in groupby(deeds, key=lambda deed: deed[0])
    )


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
    return _party_deed(run[0], reader)


def _party_deed(event: Event, reader: Reader) -> tuple[int | None, str] | None:
    match event:
        case Stacked(_, owed):
            return None, reader.say("crazy-eights-told-stacked", cards=owed)
        case Reshuffled():
            return None, reader.say("crazy-eights-told-reshuffled")
        case SaidLast(seat):
            return seat, reader.say("crazy-eights-deed-said-last", who=reader.who(seat))
        case Forgot(seat):
            return seat, reader.say("crazy-eights-deed-forgot", who=reader.who(seat))
        case Swapped(seat, other, gave, got):
            who, whom = reader.who(seat), reader.who(other)
            return seat, reader.say(
                "crazy-eights-deed-swapped", who=who, whom=whom, cards=gave, count=got
            )
    return None


def _draws(draws: list[Drew], reader: Reader) -> str:
    who, penalty = reader.who(draws[0].seat), draws[0].penalty
    seen = [draw.card for draw in draws if draw.card]
    most = _MOST_NAMED if penalty or not reader.spelled else 1  # spelled, the hand has them
    if 0 < len(seen) <= most:
        named = reader.commas(map(reader.card, seen))
        return reader.say("crazy-eights-deed-drew", who=who, penalty=penalty, cards=named)
    return reader.say("crazy-eights-deed-drew-counted", who=who, penalty=penalty, cards=len(draws))
