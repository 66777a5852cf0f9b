"""The twelve card backs. Each has its own pattern and emblem, so none needs its colour."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from render.look import DEFAULT_LOOK
from render.paint.canvas import Canvas
from render.paint.colours import PAPER, mix
from render.paint.shapes import disc, emoji, panel, svg
from render.paint.sprites import Sprite, sprite
from render.pieces.cards import blank, corner


class Design(NamedTuple):
    emblem: str
    colour: str
    tile: str  # SVG for one 20 by 20 repeat

    @property
    def tint(self) -> str:
        return mix(self.colour, PAPER, 0.2)


def _lines(path: str, width: float = 2.5) -> str:
    return f'<path d="{path}" fill="none" stroke-width="{width}"/>'


def _solid(path: str) -> str:
    return f'<path d="{path}" stroke="none"/>'


_DESIGNS = {
    "rocket": Design("🚀", "#2a4db3", _solid("M10 2L12 8L18 10L12 12L10 18L8 12L2 10L8 8Z")),
    "crown": Design("👑", "#a0041e", _solid("M10 0L20 10L10 20L0 10Z")),
    "whale": Design("🐳", "#226699", _lines("M-10 10Q-5 17 0 10T10 10T20 10T30 10")),
    "bee": Design("🐝", "#d98a0b", _lines("M0 4L10 0L20 4M0 4V12L10 16L20 12V4M10 16V20", 2)),
    "dragon": Design("🐉", "#553788", _lines("M0 0A10 10 0 0 0 20 0M0 20A10 10 0 0 0 10 10"
                                            "A10 10 0 0 0 20 20", 2)),
    "blossom": Design("🌸", "#d1477f", '<circle cx="10" cy="10" r="5" stroke="none"/>'),
    "forest": Design("🌲", "#3e721d", _solid("M10 3L18 17H2Z")),
    "moon": Design("🌙", "#252c4d", _solid("M5 2L8 5L5 8L2 5ZM15 13L17 15L15 17L13 15Z")),
    "fox": Design("🦊", "#c4501b", _lines("M-10 5L0 15L10 5L20 15L30 5", 4)),
    "melon": Design("🍉", "#12998a", _solid("M0 0H10V20H0Z")),
    "knight": Design("🐴", "#31373d", _solid("M0 0H10V20H20V10H0Z")),
    "coffee": Design("☕", "#7a4a2b", _lines("M0 10H20M10 0V20", 4)),
}  # fmt: skip

BACKS = tuple(_DESIGNS)


def design(back_id: str) -> Design:
    return _DESIGNS.get(back_id) or _DESIGNS[DEFAULT_LOOK.back]


@sprite
def back(back_id: str, width: int, height: int, emblem: bool = True) -> Image.Image:
    """A face-down card. One that is partly covered is drawn without its emblem."""
    chosen = design(back_id)
    margin = max(3, round(min(width, height) * 0.05))
    inside = width - 2 * margin, height - 2 * margin
    shape = panel(*inside, chosen.colour, corner(width, height) - margin / 2)
    # A repeat of whole pixels stays sharp and compresses well.
    tile = np.asarray(_tile(chosen, max(14, min(width, height) // 6)).image())
    across, down = (np.arange(margin, side - margin) - side // 2 for side in (width, height))
    pattern = Image.fromarray(tile.take(across, 1, mode="wrap").take(down, 0, mode="wrap"))
    pattern.putalpha(shape.image().getchannel("A"))
    card = Canvas(blank(width, height).image())
    card.put(pattern, margin, margin, "lt")
    if emblem:
        size = round(min(width, height) * 0.66)
        card.put(disc(size, PAPER), width / 2, height / 2)
        card.put(emoji(chosen.emblem, round(size * 0.68)), width / 2, height / 2)
    return card.image


@sprite
def _tile(chosen: Design, size: int) -> Image.Image:
    ground = f'<rect width="{size}" height="{size}" fill="{chosen.colour}"/>'
    paint = f'transform="scale({size / 20})" fill="{chosen.tint}" stroke="{chosen.tint}"'
    return svg(size, size, f"{ground}<g {paint}>{chosen.tile}</g>")


def edge(back_id: str, width: int, height: int) -> Sprite:
    """A face-down card of which too little shows for its pattern to be worth the bytes."""
    return panel(width, height, design(back_id).colour, corner(width, height), PAPER, 3)
