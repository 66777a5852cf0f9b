"""The pictures outside a game: the lobby's banner, the contact sheets and a player's card."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from render.backs import BACKS, back, design
from render.canvas import HEIGHT, WIDTH, Box, Canvas
from render.cards import Face, face
from render.cloth import RAIL, Cloth
from render.colours import GOLD, INK, PAPER, deep, pale, shaded
from render.drawing import Scene
from render.look import DEFAULT_LOOK, Look, Player
from render.scenes import find_scene
from render.seats import name, portrait
from render.shapes import disc, panel
from render.sprites import Sprite, sprite
from render.text import label
from rules import Game

_FELT = "#1d7a52"
_BANNER_HEIGHT = 390
_MOST_ROWS, _MOST_FACTS = 26, 4  # a header, and as many games as Discord lets a menu list


def draw_lobby(
    game: Game,
    seats: Sequence[Player | None],
    look: Look = DEFAULT_LOOK,
    scene: Scene | None = None,
) -> bytes:
    """A banner with the game's title and who has sat down. None is an empty seat."""
    scene, words = scene or find_scene(game.id), look.words
    canvas = Cloth(scene.felt, _BANNER_HEIGHT, rail=4)
    canvas.put(_flourish(scene.emblems, look), WIDTH - 26, 22, "rt")
    canvas.put(label(words.say(f"{game.id}-title"), 88, PAPER, 630, 0.6), 48, 104, "lm")
    pitch = min(220, 1050 // max(1, len(seats)))
    for place, player in enumerate(seats):
        x = WIDTH / 2 + (place - (len(seats) - 1) / 2) * pitch
        if player:
            canvas.put(portrait(words, player, 104), x, 260)
            canvas.put(name(words, player, 32, PAPER, pitch - 12), x, 340)
        else:
            canvas.put(disc(104, shaded(scene.felt), pale(scene.felt), 3), x, 260)
            canvas.put(label("+", 64, pale(scene.felt)), x, 258)
            canvas.put(
                label(words.say("drawn-open-seat"), 30, pale(scene.felt), pitch - 12), x, 340
            )
    return canvas.png()


def draw_backs(chosen: str, look: Look = DEFAULT_LOOK) -> bytes:
    """Every card back with its name, and the chosen one marked."""
    canvas = _page(look.words.say("drawn-backs"))
    for back_id, cell in zip(BACKS, _cells(len(BACKS), 6), strict=True):
        is_chosen = design(back_id) == design(chosen)
        _cell(canvas, cell, back(back_id, 148, 208), look.words.say(f"back-{back_id}"), is_chosen)
    return canvas.png()


def draw_portraits(
    portraits: Sequence[tuple[str, str]], chosen: str, look: Look = DEFAULT_LOOK
) -> bytes:
    """A sheet of (emoji, label) pairs, with the chosen emoji marked."""
    canvas = _page(look.words.say("drawn-portraits"))
    for (picture, caption), cell in zip(portraits, _cells(len(portraits), 6), strict=True):
        size = max(24, min(cell.width, cell.height) - 48)
        art = portrait(look.words, Player(caption, picture), size)
        _cell(canvas, cell, art, caption, picture == chosen)
    return canvas.png()


def draw_stats(
    player: Player,
    table: Sequence[Sequence[str]],
    facts: Sequence[tuple[str, str]],
    look: Look = DEFAULT_LOOK,
) -> bytes:
    """A player's card: a header row and one for each game, over up to four (label, value) tiles."""
    if len(table) > _MOST_ROWS or len(facts) > _MOST_FACTS:
        raise ValueError(f"a card holds up to {_MOST_ROWS} rows and {_MOST_FACTS} facts")
    height = 180 + 58 * len(table) + (140 if facts else 10)
    canvas = Cloth(_FELT, height, rail=140)
    canvas.put(portrait(look.words, player, 112), 30, 70, "lm")
    canvas.put(name(look.words, player, 64, PAPER, 890), 164, 70, "lm")
    for place, row in enumerate(table):
        _stats_row(canvas, row, place)
    for place, (caption, value) in enumerate(facts):
        width = 1052 // len(facts)
        tile = panel(width - 12, 116, deep(_FELT))
        x, y = canvas.put(tile, 30 + place * width, height - 26, "lb").centre
        canvas.put(label(value, 48, GOLD, width - 36), x, y - 20)
        canvas.put(label(caption, 30, PAPER, width - 36), x, y + 30)
    return canvas.png()


def _stats_row(canvas: Canvas, row: Sequence[str], place: int) -> None:
    y = 186 + 58 * place
    if place % 2:
        canvas.put(panel(1040, 56, shaded(_FELT), 16), WIDTH / 2, y)
    size, colour = (36, PAPER) if place else (30, GOLD)
    pitch = 660 // max(1, len(row) - 1)
    for column, text in enumerate(row):
        if column:
            canvas.put(label(text, size, colour, pitch - 12), 400 + (column - 0.5) * pitch, y)
        else:
            canvas.put(label(text, size, colour, 340), 50, y, "lm")


@sprite
def _flourish(emblems: tuple[Face, ...], look: Look) -> Image.Image:
    """A card back and the game's own cards, fanned."""
    canvas = Canvas.clear(380, 172)
    faces = [face(emblem, 200, 280, look.four_colours) for emblem in emblems]
    for place, card in enumerate([back(look.back, 200, 280), *faces]):
        lean = place - 1.5
        turned = card.image().rotate(-9 * lean, Image.Resampling.BICUBIC, expand=True).reduce(2)
        canvas.put(turned, 190 + lean * 80, 80 + lean**2 * 5)
    return canvas.image


def _page(title: str) -> Cloth:
    canvas = Cloth(_FELT)
    canvas.put(label(title, 42), 28, RAIL / 2, "lm")
    return canvas


def _cells(count: int, across: int) -> list[Box]:
    width, height = 1056 // across, (HEIGHT - RAIL - 34) // max(2, ceil(count / across))
    return [
        Box(22 + place % across * width, RAIL + 16 + place // across * height, width, height)
        for place in range(count)
    ]


def _cell(canvas: Canvas, cell: Box, art: Sprite, caption: str, is_chosen: bool) -> None:
    x, y = cell.centre
    if is_chosen:
        canvas.put(panel(cell.width, cell.height, GOLD), x, y)
    bottom = canvas.put(art, x, y - 18).bottom
    canvas.put(label(caption, 30, INK if is_chosen else PAPER, cell.width - 12), x, bottom + 20)
