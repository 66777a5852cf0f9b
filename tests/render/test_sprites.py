"""One store serves every drawing function and every thread."""

from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from render.paint.sprites import UNUSED_SECONDS, SpriteStore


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
    assert store.bytes_held == 0


def test_threads_get_the_right_sprites_from_a_full_store():
    store = SpriteStore(limit=5_000)
    widths = [1 + number * number % 37 for number in range(2_000)]
    with ThreadPoolExecutor(8) as threads:
        assert [one.width for one in threads.map(store(blank), widths)] == widths
    assert store.bytes_held <= 5_000


def test_a_steady_stream_of_new_sprites_does_not_make_the_store_grow():
    store, held = SpriteStore(limit=10**9), []
    draw = store(lambda name: blank(5))
    regular = draw("Ann")
    for now in range(0, 4 * UNUSED_SECONDS, 60):
        store.note_time(now)
        draw(now)
        assert draw("Ann") is regular
        held.append(store.bytes_held)
    assert held[0] < held[len(held) // 2] == held[-1]
