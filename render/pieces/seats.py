"""How a player is shown: their portrait, their name and their plate."""

from zlib import crc32

from PIL import Image

from render.catalogue import Words
from render.look import Player
from render.paint.canvas import Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, RED
from render.paint.marks import to_read
from render.paint.shapes import disc, emoji, panel
from render.paint.sprites import Sprite, sprite
from render.pieces.ring import PLATE_HEIGHT
from render.text.lettering import lettered
from render.text.lines import label, text_width
from render.text.scripts import is_blank

TEAMS = ("🟦", "🔴", "🔶", "💚", "⭐")  # each has its own shape, not only its own colour

_PASTELS = ("#bbddf5", "#c6e5b3", "#ffe8b6", "#f7d4e0", "#dccdf2")
_SMALLEST_TAGGED = 60  # on a smaller portrait, the tag would hide the face
_BUBBLE = 58


def name(words: Words, player: Player, size: int, colour: str, width: int) -> Sprite:
    text = words.say("drawn-nameless") if is_blank(player.name) else player.name
    return label(text, size, colour, width, max(0.75, 26 / size))


def portrait(words: Words, player: Player, size: int) -> Sprite:
    return _portrait(player.portrait, words.say("drawn-ai") if player.is_ai else "", size)


@lettered
def _portrait(picture: str, ai_tag: str, size: int) -> Image.Image:
    """People are round. An AI is square and tagged, outside anything that a name can reach."""
    fill = _PASTELS[crc32(picture.encode(errors="replace")) % len(_PASTELS)]
    radius = size / 5 if ai_tag else size / 2
    canvas = Canvas(panel(size, size, INK, radius).image())
    canvas.put(panel(size - 4, size - 4, fill, radius - 2, PAPER, 3), size / 2, size / 2)
    canvas.put(emoji(picture, round(size * 0.66)), size / 2, size * (0.44 if ai_tag else 0.5))
    if ai_tag and size >= _SMALLEST_TAGGED:
        type_size = max(24, round(size * 0.26))
        text = label(ai_tag, type_size, PAPER, size - 10)
        tag = panel(text.width + 10, type_size + 2, INK, 9)
        canvas.put(text, *canvas.put(tag, 0, size, "lb").centre)
    return canvas.image


def react(canvas: Canvas, player: Player, portrait: Box) -> None:
    """A player's reaction, if they have one, in a bubble on their portrait."""
    if player.reaction:
        is_tagged = portrait.height >= _SMALLEST_TAGGED
        top = min(portrait.y - 4, portrait.bottom - 82 * is_tagged)  # clear of an AI's tag
        canvas.put(_bubble(player.reaction), portrait.x - 17, top, "lt")


@sprite
def _bubble(reaction: str) -> Image.Image:
    bubble, size = Canvas(disc(_BUBBLE, PAPER, INK, 3).image()), _BUBBLE - 14
    bubble.put(to_read(emoji(reaction, size).image(), reaction, size), _BUBBLE / 2, _BUBBLE / 2)
    return bubble.image


@lettered
def _flag(text: str, width: int) -> Image.Image:
    word = label(text, 30, INK, width - 20)
    flag = Canvas(panel(word.width + 20, 36, GOLD, 14).image())
    flag.put(word, flag.image.width / 2, 18)
    return flag.image


def plate(
    canvas: Canvas,
    words: Words,
    box: Box,
    player: Player,
    note: str,
    fill: str,
    to_move: bool,
    *,
    flag: str = "",
    spare: int = 0,
) -> None:
    """Portrait, name and a short note. The plate of the player to move is bright.

    A flag gives it a rim too. `spare` pixels are left free at its right end.
    """
    x = box.x + PLATE_HEIGHT + 10
    room = box.right - x - max(14, spare + 4)
    rim = (GOLD, 4) if flag else ()
    body = panel(box.width - 44, PLATE_HEIGHT - 2, GOLD if to_move else fill, 24, *rim)
    canvas.put(body, box.x + 44, box.y + 1, "lt")
    react(canvas, player, canvas.put(portrait(words, player, PLATE_HEIGHT), box.x, box.y, "lt"))
    level = box.y + (21 if note or flag else PLATE_HEIGHT // 2)
    # The flag goes under the name, which in Arabic or Thai may reach down to it.
    taken = canvas.put(_flag(flag, room), x, box.y + 63, "lm").width + 8 if flag else 0
    canvas.put(name(words, player, 34, INK if to_move else PAPER, room), x, level, "lm")
    room, x = room - taken, x + taken
    if not flag or text_width(note, 26) <= room:
        colour = INK if to_move else PAPER if fill == RED else GOLD
        canvas.put(label(note, 30, colour, room, 0.6), x, box.y + 64, "lm")
