"""The picture that a scene draws on, and what a scene must provide."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from PIL import Image

from render import seats
from render.canvas import WIDTH, Box, Canvas
from render.cards import Face, Mood, card_width, face
from render.catalogue import Value, Words
from render.cloth import RAIL, Cloth
from render.colours import GOLD, INK, PAPER, deep, pale
from render.hands import fan, spread
from render.look import Look, Player
from render.sprites import Sprite, sprite
from render.text import label, pill
from rules import View
from rules.pictures import Picture

V = TypeVar("V", bound=View)

_SMALLEST_FAN = 124


@dataclass(frozen=True)
class Drawing(Generic[V]):
    canvas: Cloth
    view: V
    players: Sequence[Player]
    look: Look
    open_views: Sequence[V] = ()  # in a replay, each seat's own view

    @cached_property
    def ring(self) -> seats.Ring:
        return seats.ring(self.view.players, self.view.seat)

    def say(self, message: str, /, **values: Value) -> str:
        return self.look.words.say(message, **values)

    def portrait(self, seat: int, size: int) -> Sprite:
        return seats.portrait(self.look.words, self.players[seat], size)

    def card(self, card: Face, height: int, mood: Mood = Mood.PLAIN) -> Sprite:
        return face(card, card_width(height), height, self.look.four_colours, mood)

    def plate(self, seat: int, note: str, box: Box | None = None) -> None:
        box = box or self.ring.seats[seat]
        fill, to_move = deep(self.canvas.felt), seat == self.view.turn
        seats.plate(self.canvas, self.look.words, box, self.players[seat], note, fill, to_move)

    def held(self, seat: int, count: int, box: Box | None = None) -> None:
        """Another player's cards: backs and a count, or faces in a replay."""
        box = box or seats.holding(self.ring.seats[seat])
        if self.open_views:
            spread(self.canvas, box, _faces(self.open_views[seat]), self.look)
        elif count and seat != self.view.seat:
            self.canvas.put(fan(self.look.back, count, box.width, box.height - 4), *box.centre)

    def held_and_laid(self, seat: int, count: int, laid: Sequence[Face]) -> None:
        """A player's cards, and beside them the sets that they have laid down."""
        box = seats.holding(self.ring.seats[seat])
        if not laid or (self.open_views and count):
            self.held(seat, count, box)
            return
        if count and seat != self.view.seat:
            width = max(_SMALLEST_FAN, box.width - 20 - 56 * len(laid))
            self.held(seat, count, box._replace(width=width))
            box = box.inset(left=width + 8)
        spread(self.canvas, box.inset(top=2, bottom=2), laid, self.look)

    def own_hand(self, playable: Collection[Face] | None = None) -> None:
        """The viewer's cards, with the playable ones lifted while it is their turn."""
        lifted = playable if self.view.seat == self.view.turn else None
        # Without the room for lifting, so that cards keep their size from turn to turn.
        box = seats.HAND.inset(top=seats.HAND.height // 10) if lifted is None else seats.HAND
        spread(self.canvas, box, _faces(self.view), self.look, lifted)


def _faces(view: View) -> list[Face]:
    return [card.symbol if isinstance(card, Picture) else card for card in view.hand]


@dataclass(frozen=True, kw_only=True)
class Scene:
    """How one game is drawn. It is sent to worker processes, so its functions have names."""

    felt: str  # a colour, as #rrggbb
    is_round: bool  # whether the players sit round an oval
    emblems: tuple[Face, Face, Face]  # the cards on its lobby's banner
    goal: Callable[[Any, Words], str]  # a few words on what wins, given a view
    draw: Callable[[Drawing[Any]], None]  # the table while a hand goes on
    draw_ending: Callable[[Drawing[Any]], None]  # the table once a hand, or the game, is over


def draw_rail(drawing: Drawing[Any], title: str, goal: str) -> None:
    """The game and its goal on the left; whose turn it is on the right."""
    canvas, view, y = drawing.canvas, drawing.view, RAIL / 2
    if view.turn is None and view.winners:
        status = label(drawing.say("drawn-game-over"), 36)
    elif view.turn is None:
        status = label(drawing.say("drawn-hand-over", number=view.hand_number), 36)
    elif view.turn == view.seat:
        status = pill(drawing.say("drawn-your-turn"), 40, GOLD, INK)
    else:
        name = seats.name(drawing.look.words, drawing.players[view.turn], 34, GOLD, 210)
        status = _whose_turn(name, drawing.say("drawn-to-play"))
    end = canvas.put(status, WIDTH - 24, y, "rm").x
    start = canvas.put(label(title, 42), 28, y, "lm").right + 22
    canvas.put(label(goal, 30, pale(canvas.felt), end - start - 20), start, y + 4, "lm")


@sprite
def _whose_turn(name: Sprite, text: str) -> Image.Image:
    rest = label(text, 34, PAPER)
    line = Canvas.clear(name.width + 10 + rest.width, rest.height)
    line.put(name, 0, rest.height / 2, "lm")
    line.put(rest, line.image.width, 0, "rt")
    return line.image
