"""However a picture is packed, another program reads back the very same pixels."""

import pytest

from render import Look
from render.pictures import compose
from render.png import png
from tests.render.tables import PLAYERS, opened, played


@pytest.fixture(scope="module")
def image():
    return compose([played("frogs")[6].view(0)], PLAYERS[:4], Look(), None).image


@pytest.mark.parametrize("most_bytes", [10**6, 1])
def test_a_picture_is_read_back_whole(image, most_bytes):
    data = png(image, most_bytes)
    opened(data).verify()
    assert opened(data).convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_a_picture_that_is_too_large_is_packed_harder(image):
    quick = len(png(image, 10**6))
    assert len(png(image, quick - 1)) < quick
