"""The picture that a scene draws on, and what a scene must provide."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from render.catalogue import Value, Words
from render.look import Look, Player
from render.paint.canvas import WIDTH, Box
from render.paint.cloth import RAIL, Cloth
from render.paint.colours import GOLD, INK, PAPER, deep, pale
from render.paint.sprites import Sprite
from render.pieces import seats, tags
from render.pieces.cards import Face, Mood, card_width, face
from render.pieces.hands import counted, fan, is_legible, spread, tiles
from render.pieces.ring import ACTION_HEIGHT, COUNT_WIDTH, PLATE_HEIGHT, Ring, holding, ring
from render.text.lines import label, narrowed, pill
from rules import Card, Event, View
from rules.pictures import Picture
from rules.view import Step

V = TypeVar("V", bound=View)

_BLANK = Step(None, ())
_TILE_ROW = 56
_MOST_LISTED = 36  # cards that can be written out under a plate; more are only counted
_NAME_EMS = 4.2  # about eight letters


@dataclass(frozen=True)
class Drawing(Generic[V]):
    canvas: Cloth
    view: V
    players: Sequence[Player]
    look: Look
    open_views: Sequence[V] = ()  # in a replay, each seat's own view

    @cached_property
    def ring(self) -> Ring:
        view = self.view
        return ring(view.players, view.seat, len(view.hand), is_open=bool(self.open_views))

    @property
    def is_choosing(self) -> bool:
        """Whether everyone is picking cards at once."""
        return any(player.is_choosing is not None for player in self.players)

    @property
    def awaited(self) -> list[int]:
        """The seats that are still choosing, or on an ordinary turn, the one to move."""
        if self.is_choosing:
            return [seat for seat, player in enumerate(self.players) if player.is_choosing]
        return [] if self.view.turn is None else [self.view.turn]

    @property
    def picked(self) -> tuple[Card, ...]:
        """The cards that the viewer has picked, confirmed or not."""
        return () if self.view.seat is None else self.players[self.view.seat].picked

    def say(self, message: str, /, **values: Value) -> str:
        return self.look.words.say(message, **values)

    def name(self, seat: int, ems: float = _NAME_EMS) -> str:
        """A name for use in a sentence, short enough to leave room for the rest."""
        return narrowed(self.players[seat].name, ems) or self.say("drawn-nameless")

    def written(self, card: Card) -> str:
        """A card for use in an action, such as 7♠."""
        return tags.written(card)

    def was_there(self, seat: int, moves_ago: int = 0) -> bool:
        """Whether the seat's player already had it at the latest move, or at one before that."""
        return self.players[seat].since < len(self.view.steps) - moves_ago

    def portrait(self, seat: int, size: int) -> Sprite:
        return seats.portrait(self.look.words, self.players[seat], size)

    def card(self, card: Face, height: int, mood: Mood = Mood.PLAIN) -> Sprite:
        return face(card, card_width(height), height, self.look.four_colours, mood)

    def plate(
        self, seat: int, note: str, box: Box | None = None, *, fill: str = "", flag: str = ""
    ) -> None:
        """A `flag` is a word such as "Next", which the note gives way to if it must."""
        spare = COUNT_WIDTH if self.ring.is_crowded and not box and seat != self.view.seat else 0
        seats.plate(
            *(self.canvas, self.look.words, box or self.ring.seats[seat], self.players[seat]),
            *(note, fill or deep(self.canvas.felt), seat in self.awaited),
            flag=flag,
            spare=spare,
        )

    def action(
        self,
        seat: int,
        tell: "Callable[[Drawing[V], int, Sequence[Event]], tags.Told]",
        box: Box | None = None,
        *,
        last_round_only: bool = False,
    ) -> Box:
        """Draw a seat's last action under its plate, and return the room for its cards.

        `tell(drawing, seat, events)` is given one turn's events at a time, the latest turn first,
        until it returns a few words. A game of memory asks for the last round only.
        """
        room = holding(box) if box else self.ring.holdings[seat]
        line = (box or self.ring.seats[seat]).inset(top=PLATE_HEIGHT)._replace(height=ACTION_HEIGHT)
        words = partial(tell, self, seat)
        if action := tags.last_action(self.view, self.players[seat], words, last_round_only):
            is_cramped = bool(self.open_views) or self.ring.is_crowded
            taken = tags.tag(self.canvas, line, action, self.look, is_cramped=is_cramped)
            is_below = room.y >= line.bottom
            return room.inset(top=taken.bottom - line.bottom) if is_below else room
        # Cards move up to their plate, or they would seem to belong to the one below.
        return room._replace(y=min(room.y, line.y + 6))

    def held(self, seat: int, count: int, box: Box | None = None) -> None:
        """Another player's cards: backs and a count, or faces in a replay."""
        box = box or self.ring.holdings[seat]
        faces = _faces(self.open_views[seat]) if self.open_views else []
        is_too_many = len(faces) > _MOST_LISTED and box.height < 2 * _TILE_ROW
        if self.open_views and not is_too_many:
            spread(self.canvas, box, faces, self.look)
        elif count and seat != self.view.seat:
            draw = counted if box.width <= COUNT_WIDTH else fan
            draw(self.canvas, box, self.look.back, count)

    def held_and_laid(
        self,
        seat: int,
        count: int,
        laid: Sequence[str],
        box: Box | None = None,
        *,
        new: bool = False,
    ) -> None:
        """A player's cards, and with them the sets that they have laid, the last lit if `new`."""
        box = box or self.ring.holdings[seat]
        if box.width <= COUNT_WIDTH:  # the sets are left to the plate's note
            self.held(seat, count, box)
            return
        if count and self.open_views:
            upper = box.inset(bottom=_TILE_ROW)
            if not (laid and is_legible(upper, _faces(self.open_views[seat]))):
                self.held(seat, count, box)  # the hand matters more, and the plate counts the sets
                return
            self.held(seat, count, upper)
            box = box.inset(top=upper.height + 4)
        elif count and seat != self.view.seat:
            box = self._backs_by_tiles(box, count, len(laid))
        tiles(self.canvas, box, laid, last_is_lit=new)

    def _backs_by_tiles(self, box: Box, count: int, laid: int) -> Box:
        """Draw a hand's backs, and return the room for tiles under them, or else beside them."""
        if box.height >= 2 * _TILE_ROW + 6:
            fan(self.canvas, box._replace(height=_TILE_ROW), self.look.back, count)
            return box.inset(top=_TILE_ROW + 6)
        room = box.inset(right=min(box.width, 8 + _TILE_ROW * laid))
        return box.inset(left=fan(self.canvas, room, self.look.back, count) + 6 - box.x)

    def own_hand(self, playable: Collection[Face] | None = None) -> None:
        """The viewer's cards, with those picked lifted, or the playable ones on their turn."""
        if self.is_choosing:
            faces, picked = _faces(self.view), self.picked
            spread(self.canvas, self.ring.hand, faces, self.look, picked, marked=picked, dims=False)
            return
        lifted, hand = playable if self.view.seat == self.view.turn else None, self.ring.hand
        # Without the room for lifting, so that cards keep their size from turn to turn.
        box = hand.inset(top=hand.height // 10) if lifted is None else hand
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
    # If set, `draw` reads only this many of the latest steps, each seat's last turn, and nothing
    # of the hand before. The rest of a view, which is most of it, need not go to a worker.
    recalls: int | None = None
    # For a hand that can last thousands of moves: its view, less what `draw_ending` does not read.
    abridge_ending: Callable[[Any], Any] | None = None

    def abridged(self, view: V) -> V:
        if view.turn is None:
            return self.abridge_ending(view) if self.abridge_ending else view
        if self.recalls is None:
            return view
        older = min(tags.last_turns_begin(view), max(0, len(view.steps) - self.recalls))
        return replace(view, steps=(_BLANK,) * older + view.steps[older:], last_hand=None)


def draw_rail(drawing: Drawing[Any], title: str, goal: str) -> None:
    """The game and its goal on the left; whose turn it is on the right."""
    canvas, view, y, end = drawing.canvas, drawing.view, RAIL / 2, WIDTH - 24
    if view.turn is None and view.winners:
        status = label(drawing.say("drawn-game-over"), 36)
    elif view.turn is None:
        status = label(drawing.say("drawn-hand-over", number=view.hand_number), 36)
    elif view.turn == view.seat:
        status = pill(drawing.say("drawn-your-turn"), 40, GOLD, INK)
    elif drawing.is_choosing:
        count = len(drawing.awaited)
        told = drawing.say("drawn-choosing", count=count) if count else drawing.say("drawn-chosen")
        status = label(told, 34, GOLD, 340)
    else:
        end = canvas.put(label(drawing.say("drawn-to-play"), 34, PAPER), end, y, "rm").x - 10
        status = seats.name(drawing.look.words, drawing.players[view.turn], 34, GOLD, 210)
    end = canvas.put(status, end, y, "rm").x
    start = canvas.put(label(title, 42, PAPER, 400, 0.6), 28, y, "lm").right + 22
    canvas.put(label(goal, 30, pale(canvas.felt), end - start - 20, 0.55), start, y + 4, "lm")
