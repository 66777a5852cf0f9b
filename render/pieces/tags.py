"""What each seat did last, and the tag under its plate that says so."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby
from math import ceil
from typing import NamedTuple

from PIL import Image

from render.look import Player
from render.paint.canvas import Box, Canvas
from render.paint.cloth import Cloth
from render.paint.colours import DIMMED, INK, PAPER, deep, shaded
from render.paint.shapes import svg
from render.paint.sprites import Sprite, sprite
from render.pieces.cards import Face, art, chip
from render.pieces.ring import ACTION_HEIGHT
from render.text.lines import label
from rules import Card, Event, Suit, View
from rules.cards import DECK
from rules.pictures import DECKS, OLD_MAID

SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}

_TYPE, _PADDING, _TAIL = 31, 11, 9


class Action(NamedTuple):
    text: str
    is_new: bool  # whether the latest move brought it


def written(card: Card) -> str:
    """A card for use in an action, where it is drawn as a small card."""
    return f"{card.rank}{SIGNS[card.suit]}"


# Each card is a sprite of its own, so that the words around it are drawn once for all cards.
_PICTURES = [one.symbol for one in chain([OLD_MAID], *DECKS.values()) if one.is_emoji]
_CARDS: dict[str, Face] = {written(card): card for card in DECK} | {one: one for one in _PICTURES}
# Not as a part of a longer emoji, which a name may hold.
_CARD = re.compile(f"(?<!\u200d)({'|'.join(_CARDS)})(?![\u200d\U0001f3fb-\U0001f3ff])")


def last_action(
    view: View,
    player: Player,
    tell: Callable[[Sequence[Event]], str],
    last_round_only: bool = False,
) -> Action | None:
    """What `tell` makes of the latest turn that it has words for, since the player sat down."""
    for age, turn in enumerate(_turns(view, player.since, last_round_only)):
        if text := tell(turn):
            return Action(text, is_new=age == 0 and bool(tell(view.steps[-1].events)))
    return None


def last_turns_begin(view: View) -> int:
    """The place among a view's steps from which on every seat has a whole turn."""
    steps, movers = view.steps, set()
    for at in range(len(steps) - 1, 0, -1):
        movers.add(steps[at].seat)
        if len(movers) == view.players and steps[at - 1].seat != steps[at].seat:
            return at
    return 0


def _turns(view: View, since: int, last_round_only: bool) -> Iterator[list[Event]]:
    """The events of each run of moves by one seat, from the latest run back to the deal."""
    movers = set()
    for mover, steps in groupby(reversed(view.steps[max(1, since) :]), lambda step: step.seat):
        if last_round_only and mover in movers:
            return
        movers.add(mover)
        yield [event for step in reversed([*steps]) for event in step.events]


def tag(canvas: Cloth, box: Box, action: Action, four_colours: bool) -> None:
    """Like speech from the portrait above. The newest is bright, and the others are quiet."""
    fill, colour = (PAPER, INK) if action.is_new else (shaded(canvas.felt), PAPER)
    parts = _parts(action, colour, box.width - 2 * _PADDING, four_colours)
    width = sum(part.width for part in parts)
    # A few widths serve for all, so that the next action finds its bubble already drawn.
    outer = min(box.width, max(120, ceil((width + 2 * _PADDING) / 20) * 20))
    rim = PAPER if action.is_new else deep(canvas.felt)
    canvas.put(_bubble(outer, fill, rim), box.x, box.y - _TAIL, "lt")
    x = box.x + (outer - width) // 2
    for part in parts:
        x = canvas.put(part, x, box.y + ACTION_HEIGHT / 2, "lm").right


def _parts(action: Action, colour: str, width: int, four_colours: bool) -> list[Sprite]:
    pieces = [piece.strip() for piece in _CARD.split(action.text) if piece.strip()]
    paper = PAPER if action.is_new else DIMMED
    cards = {one: _spaced(_CARDS[one], paper, four_colours) for one in pieces if one in _CARDS}
    room = width - sum(cards[one].width for one in pieces if one in cards)
    letters = sum(len(one) for one in pieces if one not in cards)
    return [
        cards.get(one) or label(one, _TYPE, colour, max(_TYPE, room * len(one) // letters), 0.55)
        for one in pieces
    ]


@sprite
def _spaced(card: Face, paper: str, four_colours: bool) -> Image.Image:
    if isinstance(card, str):
        small = art(card, _TYPE)
    else:
        small = chip(card, ACTION_HEIGHT - 8, paper, four_colours)
    canvas = Canvas.clear(small.width + 10, small.height)
    canvas.put(small, 7, 0, "lt")
    return canvas.image


@sprite
def _bubble(width: int, fill: str, rim: str) -> Image.Image:
    return svg(
        width,
        ACTION_HEIGHT + _TAIL,
        f'<g fill="{fill}"><rect x="1" y="{_TAIL + 1}" width="{width - 2}" '
        f'height="{ACTION_HEIGHT - 2}" rx="16" stroke="{rim}" stroke-width="2"/>'
        f'<path d="M70 {_TAIL + 3}L76 0L92 {_TAIL + 3}Z"/></g>',
    )
