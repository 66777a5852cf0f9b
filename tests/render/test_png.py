"""However a picture is packed, another program reads back the very same pixels."""

import pytest
from PIL import Image, ImageDraw

from render import Look
from render.paint.cloth import Cloth
from render.paint.colours import GOLD
from render.pictures import compose
from tests.render.tables import PLAYERS, SCENES, opened, played


@pytest.fixture(scope="module")
def cloth():
    return compose([played("frogs")[6].view(0)], PLAYERS[:4], Look(), SCENES["frogs"])


@pytest.mark.parametrize("most_bytes", [10**6, 1])
def test_a_picture_is_read_back_whole(cloth, most_bytes, monkeypatch):
    monkeypatch.setattr("render.paint.cloth.MOST_BYTES", most_bytes)
    data = cloth.png()
    opened(data).verify()
    assert opened(data).convert("RGB").tobytes() == cloth.image.convert("RGB").tobytes()


def test_a_picture_that_is_too_large_is_packed_harder(cloth, monkeypatch):
    quick = len(cloth.png())
    monkeypatch.setattr("render.paint.cloth.MOST_BYTES", quick - 1)
    assert len(cloth.png()) < quick


@pytest.mark.parametrize("corner", [(-10, -10), (1090, 680), (500, 300)])
def test_a_sprite_lands_where_pillow_would_draw_it_even_over_an_edge(corner):
    laid, drawn, (x, y) = Cloth("#1d7a52"), Cloth("#1d7a52"), corner
    laid.put(Image.new("RGBA", (30, 30), GOLD), x, y, "lt")
    ImageDraw.Draw(drawn.image).rectangle((x, y, x + 29, y + 29), GOLD)
    assert laid.png() == drawn.png() != Cloth("#1d7a52").png()
