"""What does not fit, in some language: Discord's limits, and the room in a picture."""

import bot.chat.client  # noqa: F401 - it imports every command
from bot.chat.api.components import LONGEST_ENTRY
from bot.chat.commands import feature
from bot.conformance.limits import check_nothing_is_cut, check_page
from bot.layout import Menu
from bot.pages.controls.options import option_form
from bot.pages.night.notices import zone_form
from bot.pages.personal.profile import name_form
from bot.pages.personal.quiet_hours import quiet_form
from bot.pages.slash.play import fullest
from bot.table.preferences.house_rules import all_options
from render.catalogue import Words
from render.paint.legibility import faults, marks
from render.paint.shapes import is_emoji
from render.text.fonts import font_for
from tests.languages.samples import NAMES, cloth_of, every_kind, moments, screen
from tests.packs import PACKS

LONGEST_DESCRIPTION = 100
LONGEST_TITLE = 45
PICTURES_OF_A_GAME = 2


def commands(words):
    texts = [words.say(f"{game}-blurb") for game in PACKS]
    texts += [words.say(f"command-{one.name}") for one in _commands()]
    for own, english in zip(_fields(words), _fields(Words(words.folders)), strict=True):
        texts += [own.description, *own.choices]
        if len(own.choices) != len(english.choices):
            yield f"two choices of the option {own.name} have one name: {[*own.choices]}"
    yield from _too_long(texts, LONGEST_DESCRIPTION)


def forms(words):
    found = [name_form(words), zone_form(words)]
    found += [quiet_form(words, option) for option in ("quiet_hours", "time_zone")]
    found += [
        option_form(words, game, one, "") for game in PACKS.games for one in all_options(game)
    ]
    yield from _too_long([one.title for one in found], LONGEST_TITLE)
    yield from _too_long([one.hint for one in found if one.hint], LONGEST_ENTRY)


def pages(words):
    for name, page in every_kind(words):
        yield from (f"{name}: {fault}" for fault in of_page(page))


def of_page(page):
    try:
        check_page(page)
        check_nothing_is_cut(page)
    except AssertionError as error:
        yield str(error)
    texts = [one.placeholder for one in page.blocks if hasattr(one, "placeholder")]
    menus = [one for one in page.blocks if isinstance(one, Menu)]
    texts += [entry.description for one in menus for entry in one.entries if entry.description]
    yield from _too_long(texts, LONGEST_ENTRY)


def pictures(words):
    """One of each kind, and of each game its ending and some turns."""
    kinds = {page.picture.draw: page.picture for _, page in every_kind(words) if page.picture}
    tables = [one for game in PACKS for one in moments(game)[-PICTURES_OF_A_GAME:]]
    for picture in (*kinds.values(), *(screen(words, one, 0).picture for one in tables)):
        if cloth := cloth_of(picture):
            yield from (f"{picture.draw.__name__}: {fault}" for fault in of_cloth(cloth))


def of_cloth(cloth):
    yield from faults(cloth, NAMES, smallest=0)
    yield from _without_glyphs("".join(mark.what for mark in marks(cloth)))


def glyphs(own):
    """In the pictures' whole catalogue, so also in what is seldom drawn."""
    drawn = (one for one in own.patterns.values() if one.folder == 0)
    return _without_glyphs("".join(text for one in drawn for text in one.readings))


def _without_glyphs(text):
    for letter in sorted(set(text)):
        if letter.isprintable() and not (
            letter == "\ufe0f" or font_for(letter) or is_emoji(letter)
        ):
            yield f"no font has {letter!r}"


def _commands():
    return [one for one in feature._ROUTES.values() if isinstance(one, feature.Command)]


def _fields(words):
    own = [
        field for one in _commands() if not one.is_per_game for field in one.fields(words, PACKS)
    ]
    return [*own, *(field for game in PACKS.games for field in fullest(game).fields(words))]


def _too_long(texts, limit):
    for text in texts:
        if not 0 < len(text) <= limit:
            yield f"{len(text)} characters, where {limit} fit: {text}"


CHECKS = (commands, forms, pages, pictures)
