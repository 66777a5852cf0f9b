"""Pictures take their words from the catalogue in the look, and their scene from the caller."""

import pickle
from dataclasses import replace

import pytest

from render import Look, Words, draw_lobby, draw_table
from render.catalogue import PICTURE_WORDS
from rules import GAMES, Card, Rank, Suit
from tests.render.tables import PLAYERS, SCENES, lobby, picture, played


def frogs_after_a_lead():
    return played("frogs", spade_jack_penalty=True)[1].view(None)


def an_eight_on_top():
    view = played("crazy-eights")[0].view(None)
    return replace(view, top=Card(Rank.EIGHT, Suit.CLUBS), suit=Suit.HEARTS)


@pytest.mark.parametrize(
    ("message", "moment"),
    [
        ("drawn-ai", frogs_after_a_lead),
        ("drawn-to-play", frogs_after_a_lead),
        ("frogs-title", frogs_after_a_lead),
        ("frogs-drawn-led", frogs_after_a_lead),
        ("frogs-drawn-spade-jack", frogs_after_a_lead),
        ("crazy-eights-drawn-suit", an_eight_on_top),
    ],
)
def test_no_sprite_keeps_the_words_of_another_language(message, moment, tmp_path):
    (tmp_path / "fr.ftl").write_text(f"{message} = Oui\n")
    french = Words(PICTURE_WORDS.folders, "fr").with_folders(tmp_path)
    english = picture(moment())
    assert picture(moment(), words=french) != english
    assert picture(moment()) == english


def test_a_scene_and_a_look_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps((SCENES, Look()))) == (SCENES, Look())


def test_a_scene_that_is_given_is_the_one_drawn():
    view, scene = played("war")[0].view(None), replace(SCENES["war"], felt="#1d7a52")
    assert draw_table(view, PLAYERS[:2], Look(), scene) != picture(view)
    assert draw_lobby(GAMES["war"], [None], Look(), scene) != lobby("war", [None])
