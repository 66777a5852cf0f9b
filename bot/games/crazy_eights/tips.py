"""What a beginner at Crazy 8's is told, when a rule first matters."""

from bot.games.kit import Rank, Reader, is_news, own_events
from rules.games.crazy_eights import (
    Called,
    Draw,
    Drew,
    EightsView,
    Forgot,
    Last,
    Played,
    Reshuffled,
    Reversed,
    SaidLast,
    Skipped,
    Stacked,
    Swapped,
    TookStack,
)

_PLAYS_BEFORE_SCORING = 3  # after which a beginner is told what the cards left will cost


def tip(view: EightsView, reader: Reader) -> str:
    if view.suit is None:
        return "" if own_events(view, Called) else reader.say("crazy-eights-tip-call")
    if view.is_swapping:
        return "" if own_events(view, Swapped) else reader.say("crazy-eights-tip-sevens")
    if (view.said_last or Last() in view.legal_moves) and not own_events(view, SaidLast):
        return reader.say("crazy-eights-tip-last")
    if view.owed:
        return "" if own_events(view, TookStack) else reader.say("crazy-eights-tip-stack")
    has_ever_drawn = any(not draw.penalty for draw in own_events(view, Drew))
    if not has_ever_drawn and (view.has_drawn or view.legal_moves == (Draw(),)):
        return reader.say("crazy-eights-tip-draw", one=view.options.draw_one)
    if not own_events(view, Played):
        return reader.say("crazy-eights-tip-match")
    return _tip_on_news(view, reader)


def _tip_on_news(view: EightsView, reader: Reader) -> str:
    if is_news(view, Forgot):
        return reader.say("crazy-eights-tip-last")
    if is_news(view, Swapped):
        return reader.say("crazy-eights-tip-sevens")
    if is_news(view, Stacked) and not own_events(view, TookStack):
        return reader.say("crazy-eights-tip-stack")
    deals_at_once = view.options.twos_draw and not view.options.twos_stack
    if deals_at_once and is_news(view, Played, lambda play: play.card.rank == Rank.TWO):
        return reader.say("crazy-eights-tip-twos")
    if is_news(view, Skipped):
        return reader.say("crazy-eights-tip-jacks")
    if is_news(view, Reversed):
        return reader.say("crazy-eights-tip-kings")
    if is_news(view, Called) and not own_events(view, Called):
        return reader.say("crazy-eights-tip-called")
    if is_news(view, Reshuffled):
        return reader.say("crazy-eights-tip-reshuffle")
    is_due = len(own_events(view, Played)) == _PLAYS_BEFORE_SCORING
    return reader.say("crazy-eights-tip-scoring") if is_due else ""
