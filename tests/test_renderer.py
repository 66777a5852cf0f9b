"""A picture that two messages show is drawn once."""

import asyncio

import pytest

from bot.layout import Picture
from bot.runtime.renderer import Renderer
from bot.tools.child import WorkerError
from bot.tools.worker import Worker


def noted(record, image):
    """Draws `image`, but fails the first time if it is empty."""
    is_first = not record.exists()
    with record.open("ab") as file:
        file.write(b".")
    if is_first and not image:
        raise ValueError
    return image


@pytest.fixture(params=[False, True], ids=["thread", "helper"])
async def renderer(request):
    made = Renderer(Worker() if request.param else None)
    yield made
    await made.close()


@pytest.mark.unshared
async def test_whether_it_is_asked_for_at_once_or_soon_after(renderer, tmp_path):
    hand = Picture(noted, (tmp_path / "drawn", b"hand"), "Your hand")
    images = await asyncio.gather(renderer.draw(hand), renderer.draw(hand))
    assert [*images, await renderer.draw(hand)] == [b"hand"] * 3
    assert (tmp_path / "drawn").read_bytes() == b"."


async def test_another_picture_with_the_same_alt_text_is_its_own(renderer, tmp_path):
    pictures = [Picture(noted, (tmp_path / "drawn", one), "A hand") for one in (b"mine", b"yours")]
    assert await asyncio.gather(*map(renderer.draw, pictures)) == [b"mine", b"yours"]


async def test_if_the_first_drawing_fails_the_second_is_still_made(renderer, tmp_path):
    flaky = Picture(noted, (tmp_path / "drawn", b""), "Your hand")
    both = asyncio.gather(renderer.draw(flaky), renderer.draw(flaky), return_exceptions=True)
    first, second = await both
    assert isinstance(first, ValueError | WorkerError)
    assert second == b""
