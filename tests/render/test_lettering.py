"""Each language is written in one face, and Chinese characters in its own country's shapes."""

import shutil
from pathlib import Path

import pytest

from render import Look, Player, Words
from render.catalogue import PICTURE_WORDS
from render.text.fonts import CJK, DISPLAY, ROUNDED
from render.text.lettering import in_its_language, lettering_of
from render.text.lines import label, pill
from render.text.scripts import letters, runs
from tests.render.tables import picture, played

ENGLISH = Path(PICTURE_WORDS.folders[0]) / "en"


@pytest.fixture
def speaking(tmp_path):
    """A look in a language of one message. No picture's catalogue is found but the English."""

    def look(locale, text=""):
        (tmp_path / f"{locale}.ftl").write_text(f"# Żółć\nsample = {text}.", "utf-8")
        shutil.copytree(ENGLISH, tmp_path / "en", dirs_exist_ok=True)
        return Look(words=Words((str(tmp_path),), locale))

    return look


@in_its_language
def written(look, text, draw=label):
    return draw(text, 40)


def faces(look, text):
    return [(run.text, run.font) for run in runs(letters(text), lettering_of(look.words))]


@pytest.mark.parametrize(
    ("locale", "text", "face"),
    [
        ("fr", "À toi, cœur « déjà » 15", DISPLAY),
        ("de", "Größe „Stich“ 15", DISPLAY),
        ("pl", "Zażółć gęślą jaźń: +15", ROUNDED),
        ("tr", "Sıra İpek'te, değil mi? 15", ROUNDED),
        ("ru", "Ваш ход! Ещё 15", ROUNDED),
        ("cs", "Příliš žluťoučký kůň", ROUNDED),
        ("ja", "Aliceの勝ち 15枚", CJK),
        ("ko", "Alice 승리! 15장", CJK),
        ("zh-CN", "Alice赢了 15张", CJK),
    ],
)
def test_a_language_is_written_in_one_face_that_has_all_its_letters(speaking, locale, text, face):
    assert faces(speaking(locale, text), text) == [(text, face)]


@pytest.mark.parametrize("draw", [label, pill])
def test_a_polish_word_without_accents_is_in_the_face_of_the_others(speaking, draw):
    english, polish, german = Look(), speaking("pl", "Gęś"), speaking("de", "Größe")

    assert written(english, "Gracz", draw) != written(polish, "Gracz", draw)
    assert written(english, "Gracz", draw) == written(german, "Gracz", draw)


def test_numbers_and_card_indices_are_alike_in_every_language(speaking):
    for text in ("Q", "10", "+15", "🔴 15"):
        assert written(speaking("ru", "Ход"), text) == written(Look(), text)


def test_a_name_that_the_face_cannot_spell_changes_face_whole_and_alone(speaking):
    assert faces(speaking("es", "ñ"), "Gana Błażej") == [("Gana ", DISPLAY), ("Błażej", ROUNDED)]
    assert faces(speaking("ja"), "Димаの番") == [("Дима", ROUNDED), ("の番", CJK)]


@pytest.mark.parametrize("name", ["Ελένη", "محمد", "שרה", "प्रिया", "สมชาย"])
def test_a_name_in_another_script_is_drawn_as_in_english(speaking, name):
    for look in (speaking("ru", "Ход"), speaking("ko")):
        assert written(look, name) == written(Look(), name)


@pytest.mark.parametrize("text", ["骨直海", "Alice骨直海"])
def test_chinese_japanese_and_korean_each_have_their_own_shapes(speaking, text):
    assert len({written(speaking(locale), text) for locale in ("zh-CN", "ja", "ko")}) == 3


def test_chinese_keeps_its_own_commas(speaking):
    assert written(speaking("zh-CN"), "好\uff0c好") != written(speaking("zh-CN"), "好,好")


def test_a_table_takes_its_shapes_from_its_look_and_leaves_none_behind(speaking):
    view, players = played("war")[0].view(0), [Player("骨直海", "🐸")] * 2
    before = picture(view, players)

    chinese, japanese = (
        picture(view, players, words=speaking(one).words) for one in ("zh-CN", "ja")
    )

    assert chinese != japanese
    assert picture(view, players) == before


def test_an_ordinal_sign_is_not_made_a_letter():
    assert "".join(letters("1º 2ª")) == "1º 2ª"
