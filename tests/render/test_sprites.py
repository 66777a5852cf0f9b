"""One store serves every drawing function and every thread."""

from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from render.sprites import SpriteStore


def blank(width, height=1):
    return Image.new("RGBA", (width, height))


def test_each_function_and_each_argument_has_its_own_sprite():
    store = SpriteStore(limit=20_000)
    wide, tall = store(blank), store(lambda height: blank(1, height))
    assert [wide(5).size, tall(5).size, wide(5, height=2).size] == [(5, 1), (1, 5), (5, 2)]
    assert wide(5) is wide(5)


def test_a_sprite_too_big_to_keep_is_still_drawn():
    store = SpriteStore(limit=100)
    assert store(blank)(5).size == (5, 1)
    assert not store.sprites


def test_threads_get_the_right_sprites_from_a_full_store():
    store = SpriteStore(limit=5_000)
    widths = [1 + number * number % 37 for number in range(2_000)]
    with ThreadPoolExecutor(8) as threads:
        assert [one.width for one in threads.map(store(blank), widths)] == widths
    assert store.sprites.currsize <= 5_000
