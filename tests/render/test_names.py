"""Whatever people call themselves is drawn readably, and stays on its plate."""

import pytest
from PIL import Image, ImageChops

from render import Look, Player, draw_stats
from render.catalogue import PICTURE_WORDS
from render.paint import shapes
from render.paint.sprites import SpriteStore
from render.pieces.ring import PLATE_HEIGHT, ring
from render.pieces.seats import portrait
from render.text.lines import label
from render.text.scripts import letters, runs
from tests.render.tables import PLAYERS, lobby, opened, picture, played

SCRIPTS = ["Zoë", "Nguyễn", "Дмитрий", "Ελένη", "محمد علي", "שרה", "प्रिया", "สมชาย", "李雷", "민준"]
AWKWARD = [
    "<@1234> **hi**",
    "</text><image href='x'/>&",
    "Я</text>&<Я",
    "Z" + "\u0301\u0302\u0316" * 40 + "algo",
    "👩‍👩‍👧🇧🇷👍🏽",
    "W" * 300,
    "﷽" * 32,
    "\u202eevil\u0000\n\ud800",
]
UNSEEN = ["", "   ", "\u200b\u202e", "\u3164\u2800", "\u0301", "ཀཁག", "\ue000"]


def table_with(name, match=0):
    view = played("crazy-eights")[match].view(0)
    return picture(view, [Player(name, "🐸"), *PLAYERS[1:4]])


@pytest.mark.parametrize("name", SCRIPTS + AWKWARD, ids=ascii)
def test_a_name_stays_on_its_plate(name):
    match = next(place for place, one in enumerate(played("crazy-eights")) if one.turn == 0)
    tables = [opened(table_with(one, match)).convert("RGB") for one in (name, "Ann")]
    left, top, right, bottom = ImageChops.difference(*tables).getbbox()
    plate = ring(4, 0).seats[0]
    assert plate.x + PLATE_HEIGHT <= left < right <= plate.right
    assert plate.y <= top < bottom <= plate.y + PLATE_HEIGHT


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_an_awkward_name_is_drawn_in_every_other_place(name):
    def pictures(player):
        return [
            picture(played("war")[-1].view(None), [player, player]),
            picture(played("old-maid")[0].view(None), [player] * 4),
            lobby("war", [player, None]),
            draw_stats(player, [["Game"], [player.name]], [(player.name, "1")], Look()),
        ]

    theirs, nameless = pictures(Player(name, "🐸", says=name)), pictures(Player("", "🐸"))
    assert all(one != other for one, other in zip(theirs, nameless, strict=True))


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_name_with_nothing_to_draw_is_player(name):
    assert table_with(name) == table_with("Player")


@pytest.mark.parametrize("name", SCRIPTS)
def test_letters_are_drawn_as_themselves_and_not_as_boxes(name):
    assert "".join(letters(name)) == name
    alphabet = set(letters(name))
    assert len({label(letter, 34) for letter in alphabet}) == len(alphabet)


def test_fancy_letters_are_made_plain_and_towers_of_accents_cut_down():
    assert letters("𝓩𝓸ｅ") == ["Z", "o", "e"]
    assert len(letters("x" + "\u0301" * 50)[0]) == 4


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("שרה כהן wins!", ["כהן", " ", "שרה", " wins!"]),
        ("שרה (42)", ["(42) ", "שרה"]),
        ("Ann 🎉", ["Ann ", "🎉"]),
    ],
)
def test_words_run_the_way_that_their_script_does(text, seen):
    assert [run.text for run in runs(letters(text))] == seen


def test_the_ai_mark_is_on_the_portrait_where_no_name_can_reach():
    person, ai = (
        portrait(PICTURE_WORDS, Player("Bolt AI", "🤖", is_ai), 88).image()
        for is_ai in (False, True)
    )
    assert (person.getpixel((10, 80))[3], ai.getpixel((10, 80))[3]) == (0, 255)


def test_any_emoji_is_a_portrait_and_anything_else_is_a_smile():
    emoji = ["🙂", "☎", "1️⃣", "🇧🇷", "👩🏽‍🚀", "🏳️‍🌈", "🪉"]
    assert (
        len(
            {
                portrait(PICTURE_WORDS, Player("", one), 88)
                .image()
                .crop((30, 30, 58, 58))
                .tobytes()
                for one in emoji
            }
        )
        == 7
    )
    assert shapes.emoji("../nonsense", 40) == shapes.emoji("🙂", 40)


def test_endless_new_names_do_not_grow_the_cache_or_push_out_what_is_in_use():
    cache = SpriteStore(limit=20_000)
    plate = cache(lambda name: Image.new("RGBA", (200, 50)))
    regular = plate("Ann")
    for number in range(200):
        plate(f"guest {number}")
        assert plate("Ann") is regular
    assert 18_000 < cache.bytes_held <= 20_000
