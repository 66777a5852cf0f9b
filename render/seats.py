"""How a player is shown, and where each seat goes round the table."""

from typing import NamedTuple
from zlib import crc32

from PIL import Image

from render.canvas import WIDTH, Box, Canvas
from render.catalogue import Words
from render.colours import GOLD, INK, PAPER
from render.look import Player
from render.scripts import is_blank
from render.shapes import disc, emoji, panel
from render.sprites import Sprite, sprite
from render.text import label, pill

SEAT_WIDTH, PLATE_HEIGHT, SEAT_HEIGHT = 324, 88, 172
HAND = Box(362, 468, 712, 208)
TEAMS = ("🟦", "🔴", "🔶", "💚", "⭐")  # each has its own shape, not only its own colour

_PASTELS = ("#bbddf5", "#c6e5b3", "#ffe8b6", "#f7d4e0", "#dccdf2")
_LEFT, _MIDDLE, _RIGHT = 26, 388, 750
_TOP = 94

# Top left corners, clockwise: from the first seat when nobody's hand is shown ...
_AROUND = {
    2: ((_LEFT, 100), (_RIGHT, 100)),
    3: ((_MIDDLE, 502), (_LEFT, 190), (_RIGHT, 190)),
    4: ((_MIDDLE, 502), (_LEFT, 296), (_MIDDLE, _TOP), (_RIGHT, 296)),
    5: ((_MIDDLE, 502), (_LEFT, 400), (_LEFT, 140), (_RIGHT, 140), (_RIGHT, 400)),
    6: ((_MIDDLE, 502), (_LEFT, 420), (_LEFT, 170), (_MIDDLE, _TOP), (_RIGHT, 170), (_RIGHT, 420)),
}
# ... and from the viewer's left when theirs is.
_FACING = {
    2: ((_MIDDLE, _TOP),),
    3: ((_LEFT, 170), (_RIGHT, 170)),
    4: ((_LEFT, 240), (_MIDDLE, _TOP), (_RIGHT, 240)),
    5: ((_LEFT, 280), (_LEFT, _TOP), (_RIGHT, _TOP), (_RIGHT, 280)),
    6: ((_LEFT, 280), (_LEFT, _TOP), (_MIDDLE, _TOP), (_RIGHT, _TOP), (_RIGHT, 280)),
}
_OWN = (_LEFT, 496)


class Ring(NamedTuple):
    seats: tuple[Box, ...]
    middle: Box  # the room left between them


def ring(players: int, viewer: int | None) -> Ring:
    corners = _AROUND[players] if viewer is None else (_OWN, *_FACING[players])
    seats = tuple(
        Box(*corners[(seat - (viewer or 0)) % players], SEAT_WIDTH, SEAT_HEIGHT)
        for seat in range(players)
    )
    top = 268 if players == 2 or (_MIDDLE, _TOP) in corners else 100
    bottom = HAND.y - 6 if viewer is not None else 620 if players == 2 else 498
    left = 40 if players == 2 else 362
    return Ring(seats, Box(left, top, WIDTH - 2 * left, bottom - top))


def holding(seat: Box) -> Box:
    """The part of a seat under its name plate."""
    return seat.inset(top=PLATE_HEIGHT + 6)


def name(words: Words, player: Player, size: int, colour: str, width: int) -> Sprite:
    text = words.say("drawn-nameless") if is_blank(player.name) else player.name
    return label(text, size, colour, width)


def portrait(words: Words, player: Player, size: int) -> Sprite:
    return _portrait(player.portrait, words.say("drawn-ai") if player.is_ai else "", size)


@sprite
def _portrait(picture: str, ai_tag: str, size: int) -> Image.Image:
    """People are round. An AI is square and tagged, outside anything that a name can reach."""
    fill = _PASTELS[crc32(picture.encode(errors="replace")) % len(_PASTELS)]
    radius = size / 5 if ai_tag else size / 2
    canvas = Canvas(panel(size, size, INK, radius).image())
    canvas.put(panel(size - 4, size - 4, fill, radius - 2, PAPER, 3), size / 2, size / 2)
    canvas.put(emoji(picture, round(size * 0.66)), size / 2, size * (0.44 if ai_tag else 0.5))
    if ai_tag:
        canvas.put(pill(ai_tag, max(18, round(size * 0.28)), INK, PAPER), 0, size, "lb")
    return canvas.image


def react(canvas: Canvas, player: Player, portrait: Box) -> None:
    """A player's reaction, if they have one, in a bubble on their portrait."""
    if player.reaction:
        canvas.put(_bubble(player.reaction), portrait.x - 16, portrait.y - 8, "lt")


@sprite
def _bubble(reaction: str) -> Image.Image:
    bubble = Canvas(disc(64, PAPER, INK, 3).image())
    bubble.put(emoji(reaction, 46), 32, 32)
    return bubble.image


def plate(
    canvas: Canvas, words: Words, box: Box, player: Player, note: str, fill: str, to_move: bool
) -> None:
    """Portrait, name and a short note. The plate of the player to move is bright."""
    x = box.x + PLATE_HEIGHT + 12
    room = box.right - x - 14
    body = panel(box.width - 44, PLATE_HEIGHT - 6, GOLD if to_move else fill, 24)
    canvas.put(body, box.x + 44, box.y + 3, "lt")
    react(canvas, player, canvas.put(portrait(words, player, PLATE_HEIGHT), box.x, box.y, "lt"))
    canvas.put(name(words, player, 34, INK if to_move else PAPER, room), x, box.y + 24, "lm")
    canvas.put(label(note, 30, INK if to_move else GOLD, room), x, box.y + 65, "lm")
