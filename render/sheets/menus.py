"""The pictures outside a game: the lobby's banner, the contact sheets and a player's card."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from render.drawing import Scene
from render.look import Look, Player
from render.paint.canvas import HEIGHT, WIDTH, Box, Canvas
from render.paint.cloth import RAIL, Cloth
from render.paint.colours import GOLD, INK, PAPER, deep, pale, shaded
from render.paint.marks import with_marks
from render.paint.shapes import disc, panel
from render.paint.sprites import Sprite, sprite
from render.pieces.backs import BACKS, back, design
from render.pieces.cards import Face, face
from render.pieces.seats import name, portrait
from render.text.lettering import in_its_language
from render.text.lines import label
from rules import Game

_FELT = "#1d7a52"
_LOW_LOBBY = 580  # high enough for one row of seats, so that a phone shows the whole lobby
_STATS_TOP, _STATS_ROW, _TILE_HEIGHT = 196, 72, 136
_MOST_ROWS, _MOST_FACTS = 26, 4  # a header, and as many games as Discord lets a menu list


Teams = Sequence[tuple[str, Sequence[int]]]  # each one's name and seats


def draw_lobby(
    game: Game,
    seats: Sequence[Player | None],
    look: Look,
    scene: Scene,
    notes: Sequence[str] = (),
    teams: Teams = (),
) -> bytes:
    """The game's title and who has sat down, with a word under each. None is an empty seat."""
    return compose_lobby(game, seats, look, scene, notes, teams).png()


@in_its_language
def compose_lobby(
    game: Game,
    seats: Sequence[Player | None],
    look: Look,
    scene: Scene,
    notes: Sequence[str] = (),
    teams: Teams = (),
) -> Cloth:
    is_one_row = len(seats) <= 4
    canvas = Cloth(scene.felt, _LOW_LOBBY if is_one_row else HEIGHT, rail=4)
    canvas.put(_flourish(scene.emblems, look), WIDTH - 26, 28, "rt")
    canvas.put(label(look.words.say(f"{game.id}-title"), 96, PAPER, 630, 0.4), 48, 116, "lm")
    groups = teams or [("", (at,)) for at in range(len(seats))]
    for (team, side), box in zip(groups, _lobby_boxes(groups, is_one_row), strict=True):
        if team:
            canvas.put(panel(box.width - 16, box.height - 8, deep(scene.felt), 28), *box.centre)
        if team and is_one_row:
            canvas.put(label(team, 46, GOLD, box.width - 40, 0.6), box.centre[0], box.y + 42)
        width = (box.width - 24 * bool(team)) // len(side)
        for place, at in enumerate(side):
            x = round(box.centre[0] + (place - len(side) / 2) * width)
            top, size = ((80, 150) if team else (36, 180)) if is_one_row else (8, 120)
            note = notes[at] if notes else ""
            _lobby_seat(canvas, look, seats[at], note, Box(x, box.y + top, width, size))
    return canvas


def _lobby_boxes(groups: Teams, is_one_row: bool) -> list[Box]:
    """The room of each team, or of each seat."""
    half = ceil(len(groups) / 2)
    rows = [groups] if is_one_row else [groups[:half], groups[half:]]
    counts = [sum(len(side) for _, side in row) for row in rows]
    pitch, height, boxes = min(340, 1056 // max(1, *counts)), 348 if is_one_row else 234, []
    for down, (row, count) in enumerate(zip(rows, counts, strict=True)):
        x = (WIDTH - pitch * count) // 2
        for _, side in row:
            boxes.append(Box(x, 208 + down * height, pitch * len(side), height))
            x += pitch * len(side)
    return boxes


def _lobby_seat(canvas: Cloth, look: Look, player: Player | None, note: str, box: Box) -> None:
    """`box` is as high as the portrait, and the words go below it."""
    (x, y), size, room, felt = box.centre, box.height, box.width - 16, canvas.felt
    if player:
        canvas.put(portrait(look.words, player, size), x, y)
        caption = name(look.words, player, 46, PAPER, room)
    else:
        canvas.put(disc(size, shaded(felt), pale(felt), 4), x, y)
        canvas.put(label("+", size // 2, pale(felt)), x, y - 2)
        caption = label(look.words.say("drawn-open-seat"), 42, pale(felt), room)
    canvas.put(caption, x, box.bottom + 30)
    if note:
        canvas.put(label(note, 40, GOLD, room, 0.6), x, box.bottom + 80)


def draw_backs(chosen: str, look: Look) -> bytes:
    """Every card back with its name, and the chosen one marked."""
    return compose_backs(chosen, look).png()


@in_its_language
def compose_backs(chosen: str, look: Look) -> Cloth:
    canvas = _page(look.words.say("drawn-backs"))
    for back_id, cell in zip(BACKS, _cells(len(BACKS), 6), strict=True):
        is_chosen = design(back_id) == design(chosen)
        _cell(canvas, cell, back(back_id, 148, 208), look.words.say(f"back-{back_id}"), is_chosen)
    return canvas


def draw_portraits(portraits: Sequence[tuple[str, str]], chosen: str, look: Look) -> bytes:
    """A sheet of (emoji, label) pairs, with the chosen emoji marked."""
    return compose_portraits(portraits, chosen, look).png()


@in_its_language
def compose_portraits(portraits: Sequence[tuple[str, str]], chosen: str, look: Look) -> Cloth:
    canvas = _page(look.words.say("drawn-portraits"))
    for (picture, caption), cell in zip(portraits, _cells(len(portraits), 6), strict=True):
        size = max(24, min(cell.width, cell.height) - 48)
        art = portrait(look.words, Player(caption, picture), size)
        _cell(canvas, cell, art, caption, picture == chosen)
    return canvas


def draw_stats(
    player: Player,
    table: Sequence[Sequence[str]],
    facts: Sequence[tuple[str, str]],
    look: Look,
) -> bytes:
    """A player's card: a header row and one for each game, over up to four (label, value) tiles."""
    return compose_stats(player, table, facts, look).png()


@in_its_language
def compose_stats(
    player: Player, table: Sequence[Sequence[str]], facts: Sequence[tuple[str, str]], look: Look
) -> Cloth:
    if len(table) > _MOST_ROWS or len(facts) > _MOST_FACTS:
        raise ValueError(f"a card holds up to {_MOST_ROWS} rows and {_MOST_FACTS} facts")
    top = _STATS_TOP + _STATS_ROW * len(table) - 26
    height = max(HEIGHT, top + 24 + (_TILE_HEIGHT if facts else 0))
    canvas = Cloth(_FELT, height, rail=140)
    canvas.put(portrait(look.words, player, 112), 30, 70, "lm")
    canvas.put(name(look.words, player, 64, PAPER, 890), 164, 70, "lm")
    for place, row in enumerate(table):
        _stats_row(canvas, row, place)
    _facts(canvas, facts, Box(24, top, 1052, height - 20 - top))
    return canvas


def _stats_row(canvas: Canvas, row: Sequence[str], place: int) -> None:
    y = _STATS_TOP + _STATS_ROW * place
    if place % 2:
        canvas.put(panel(1052, _STATS_ROW - 4, shaded(_FELT), 16), WIDTH / 2, y)
    size, colour = (52, PAPER) if place else (38, GOLD)
    pitch = 690 // max(1, len(row) - 1)
    for column, text in enumerate(row):
        if column:
            canvas.put(label(text, size, colour, pitch - 12, 0.5), 384 + (column - 0.5) * pitch, y)
        else:
            canvas.put(label(text, min(size, 46), colour, 340, 0.55), 40, y, "lm")


def _facts(canvas: Canvas, facts: Sequence[tuple[str, str]], room: Box) -> None:
    """Tiles in one row, or in two where a short table leaves the room."""
    rows = 2 if len(facts) > 2 and room.height >= 2 * _TILE_HEIGHT else 1
    across = ceil(len(facts) / rows)
    for place, (caption, value) in enumerate(facts):
        width, height = room.width // across, min(210, room.height // rows)
        row, column = divmod(place, across)
        x, y = room.x + (column + 0.5) * width, room.bottom - (rows - row - 0.5) * height
        canvas.put(panel(width - 10, height - 10, deep(_FELT)), x, y)
        canvas.put(label(value, 60, GOLD, width - 28, 0.4), x, y - 22)
        canvas.put(label(caption, 38, PAPER, width - 28, 0.5), x, y + 34)


@sprite
def _flourish(emblems: tuple[Face, ...], look: Look) -> Image.Image:
    """A card back and the game's own cards, fanned."""
    canvas = Canvas.clear(380, 172)
    faces = [face(emblem, 200, 280, look.four_colours) for emblem in emblems]
    for place, card in enumerate([back(look.back, 200, 280), *faces]):
        lean = place - 1.5
        turned = card.image().rotate(-9 * lean, Image.Resampling.BICUBIC, expand=True).reduce(2)
        canvas.put(with_marks(turned), 190 + lean * 80, 80 + lean**2 * 5)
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
