"""The moves that Hard chooses among: none that lets a moon go on when a few hearts would end it."""

from rules.ai.hearts.position import NOBODY, Position
from rules.ai.hearts.thumb import PENALTIES, QUEEN
from rules.ai.tricks import BIT, bits, unseen
from rules.cards import Card
from rules.games.hearts import HeartsView
from rules.tricks import SEATS, Play
from rules.view import Move


def sensible_moves(view: HeartsView) -> tuple[Move, ...]:
    if view.is_settled:
        return view.legal_moves[:1]
    now = Position.of(view)
    if now.suspect == NOBODY or not view.trick[now.suspect]:
        return view.legal_moves
    stopping = [card for card in view.playable if _stops_moon(view, now, card)]
    return (*map(Play, stopping),) or view.legal_moves


def _stops_moon(view: HeartsView, now: Position, card: Card) -> bool:
    """Whether it gives a second seat a penalty, with no risk of taking the queen."""
    trick = now.trick | BIT[card]
    if not trick & PENALTIES:
        return False
    if not view.goes_ahead(card):
        return now.winner != now.suspect
    to_come = 0 if now.played == SEATS - 1 else bits(unseen(view))
    return not (trick | to_come) & QUEEN
