"""In a language with none of our letters, English left in code shows, and so does lack of room."""

from dataclasses import replace
from functools import partial

import pytest

from bot.chat.api.components import to_edit
from bot.games import pack
from bot.layout import Button, page
from bot.pages.personal import help as help_pages
from bot.wording import SHARED_WORDS
from bot.wording.reader import key
from render import drawing
from render.paint.cloth import Cloth
from render.paint.legibility import marks
from rules import Suit
from tests.harness.message import Message
from tests.harness.room import Room
from tests.languages import fitting, proofreading, pseudo
from tests.languages.samples import NAMES, asides, cloth_of, every_kind, moments, screen
from tests.packs import PACKS, WORDS
from tests.snapshots import refusals, test_snapshots
from tests.snapshots.transcript import Transcript

SHOWN = ("content", "label", "placeholder", "description", "title", "name")
SIGNS = {*map(key, Suit)}
# What the samples and the scenarios themselves wrote.
WRITTEN = (*NAMES, "Alice", "Bob", "Carol", "Dan", "Erin", "Mona", "Text", "Back", "A note")
LANGUAGES = [PACKS.words(one).language_name for one in WORDS.languages]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture
def abroad(own, monkeypatch):
    """Everyone's Discord is in the pseudo-language, and they find buttons by its labels."""
    add_friend, control = Room.add_friend, Message.control

    def added(room, *args, **how):
        friend = add_friend(room, *args, **how)
        friend.speaks(pseudo.LOCALE)
        return friend

    monkeypatch.setattr(pack, "SHARED_WORDS", SHARED_WORDS.with_folders(*own.folders))
    monkeypatch.setattr(Room, "add_friend", added)
    monkeypatch.setattr(Message, "control", lambda one, name: control(one, pseudo.stretched(name)))


@pytest.fixture
def drawn(monkeypatch):
    """The words in every picture that the bot makes."""
    words, png = [], Cloth.png

    def noted(cloth):
        words.extend(words_on(cloth))
        return png(cloth)

    monkeypatch.setattr(Cloth, "png", noted)
    return words


def words_on(cloth):
    """Less the signs of suits, which are marked by name, and any name that is cut short."""
    return [one.what for one in marks(cloth) if "…" not in one.what and one.what not in SIGNS]


def texts_in(body):
    """What people read in a request to Discord."""
    if isinstance(body, list):
        return [text for one in body for text in texts_in(one)]
    if not isinstance(body, dict):
        return []
    own = [body[name] for name in SHOWN if isinstance(body.get(name), str)]
    return own + texts_in([*body.values()])


def sent(room):
    """Commands are registered in English, with their translations beside."""
    return texts_in([one.json for one in room.requests if isinstance(one.json, dict)])


def english(texts):
    names = [*WRITTEN, *LANGUAGES]
    return {text: found for text in {*texts} if (found := pseudo.english_in(text, names))}


def texts_of(one):
    message = to_edit(one, b"a picture")
    return [message["content"] or "", *texts_in(message["view"].to_components())]


@pytest.mark.thorough
def test_it_passes_as_a_translation_and_all_of_it_fits(own):
    faults = [fault for check in proofreading.CHECKS for fault in check(own)]
    faults += [fault for check in fitting.CHECKS for fault in check(own.words)]
    assert [*faults, *fitting.glyphs(own)] == []


async def test_no_kind_of_page_or_picture_has_english(own):
    pages = [one for _, one in every_kind(own.words)]
    pictures = {one.picture.draw: one.picture for one in pages if one.picture}
    cloths = filter(None, map(cloth_of, pictures.values()))

    assert english(text for one in pages for text in texts_of(one)) == {}
    assert english(text for cloth in cloths for text in words_on(cloth)) == {}


@pytest.mark.parametrize("game", PACKS)
async def test_no_moment_of_a_game_has_english_or_lacks_room(own, game):
    tables = moments(game)
    pages = [screen(own.words, one, 0, text_only=text) for one in tables for text in (False, True)]
    pages += [one for table in tables for one in asides(own.words, table)]
    cloths = [cloth_of(screen(own.words, one, 0).picture) for one in tables[-2:]]

    assert english(text for one in pages for text in texts_of(one)) == {}
    assert english(text for cloth in cloths for text in words_on(cloth)) == {}
    assert [fault for one in pages for fault in fitting.of_page(one)] == []


async def left_empty(seen):
    await seen.alice.slash("play war")
    await seen.alice.slash("leave")


SCENARIOS = {
    "a table left empty": left_empty,
    "panels": test_snapshots.panels,
    "a game": partial(test_snapshots.opening_and_ending, game="go-fish"),
    "refusals": refusals.in_a_lobby,
}


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_the_bot_says_and_draws_nothing_in_english(abroad, drawn, room, scenario):
    await SCENARIOS[scenario](Transcript(room, exact=False))

    assert sent(room)
    assert english([*sent(room), *drawn]) == {}


@pytest.mark.unshared
async def test_english_left_in_a_page_or_a_picture_is_found(abroad, drawn, room, monkeypatch):
    rail = drawing.draw_rail
    monkeypatch.setattr(help_pages, "small", lambda *_: "Left in code")
    monkeypatch.setattr("render.pictures.draw_rail", lambda one, _, goal: rail(one, "Snap", goal))

    await room.alice.slash("help")
    await room.alice.slash("help", game="war")

    assert ["Left", "in", "code"] in english(sent(room)).values()
    assert [*english(drawn)] == ["Snap"]


def test_a_label_or_a_page_that_outgrows_discord_is_found():
    button = Button("Start without them, " * 3, "do::help:")
    assert [*fitting.of_page(page("word " * 700, (button,)))] == []

    longer = replace(button, label=pseudo.stretched(button.label))
    assert "too long" in next(fitting.of_page(page("word", (longer,))))
    assert "characters of text" in next(fitting.of_page(page(pseudo.stretched("word " * 700))))
