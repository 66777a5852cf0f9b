"""A seat's tag tells its whole turn, in type that can be read and with no AI's name cut."""

import os
import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import islice, pairwise

import pytest

from bot.table.seats.characters import CHARACTERS
from bot.wording.names import character_name
from render import Look, Player
from render.drawing import Drawing
from render.paint.cloth import Cloth
from render.paint.legibility import faults, marks
from render.pictures import compose
from render.pieces import tags
from render.text.lettering import in_its_language
from render.text.lines import narrowed, text_width
from rules import GAMES
from tests.games.tables import positions, sensibly
from tests.languages.catalogue import LOCALES
from tests.packs import PACKS, SHORT
from tests.render.accounts import Turn
from tests.render.tables import SCENES, seat_counts

FRIENDS = tuple(
    Player(name, "🐸") for name in ("Ann", "Sam", "Joy", "Max", "Eve", "Tom", "Kim", "Lee")
)
MOVES = 70  # at each table
SMALL_CARDS = {"\ue000": "[{}]", "\ue001": "<{}>", "\ue002": "({})"}


class Blank(Cloth):
    def _paste(self, sprite, box):
        pass


def wordings(view):
    """By seat, each way in which its tag may be worded, from what a scene is really sent."""
    found, scene = {}, SCENES[view.game]

    class Listening(Drawing):
        def action(self, seat, tell, box=None, *, last_round_only=False):
            told = tags.last_action(
                self.view, FRIENDS[seat], lambda events: tell(self, seat, events), last_round_only
            )
            texts = () if told is None else [told.text] if isinstance(told.text, str) else told.text
            found[seat] = [*map(readable, texts)]
            return self.ring.holdings[seat]

    scene.draw(Listening(Blank(scene.felt), scene.abridged(view), FRIENDS[: view.players], Look()))
    return found


def readable(text):
    return re.sub(
        "([\ue000-\ue002])(.*?)\ue003", lambda one: SMALL_CARDS[one[1]].format(one[2]), text
    )


def turns(game, options):
    """After each move within a hand: where the mover's turn began, and where it stands."""
    began = None
    for before, after in pairwise(islice(positions(game, choose=sensibly, **options), MOVES)):
        if began is None or began.turn != before.turn or began.hand_number != before.hand_number:
            began = before
        if after.turn is not None and after.hand_number == before.hand_number:
            yield began, after


@pytest.mark.parametrize("game", GAMES)
def test_tags_account_for_each_card_and_point_that_changed_hands(game):
    account = import_module(f"tests.render.accounts.{game.replace('-', '_')}")
    for options in account.OPTIONS:
        for number, (before, after) in enumerate(turns(game, options)):
            seats = range(after.options.players)
            losers = [at for at in seats if Turn(before, after, at, None).lost(at)]
            viewers = [None, *seats]
            for viewer in {viewers[number % len(viewers)], *set(losers) - {before.turn}}:
                told = wordings(after.view(viewer))
                for way in range(max(1, *map(len, told.values()))):
                    worded = {at: ["", *told.get(at, ())][: way + 2][-1] for at in seats}
                    try:
                        account.check(Turn(before, after, viewer, worded.__getitem__))
                    except AssertionError as error:
                        error.add_note(f"{options}, move {after.move_count}, {viewer=}: {worded}")
                        raise


@cache
def moments(game):
    options = {**SHORT[game], "players": seat_counts(game)[-1]}
    first, *later, last = positions(game, choose=sensibly, **options)
    return [first.view(0), later[min(12, len(later) - 1)].view(0), last.view(None)]


@in_its_language
def longest_name(look):
    names = [character_name(look.words, one) for one in CHARACTERS]
    assert [narrowed(name, 1) for name in names] == names
    return max(names, key=lambda name: text_width(name, 30))


@pytest.mark.spread(3)
@pytest.mark.parametrize("locale", ["en", *(one for one in LOCALES if one != "en")])
def test_no_ai_characters_name_is_cut(locale):
    look = Look(words=PACKS.words(locale))
    players = [Player(longest_name(look), "🦄", is_ai=True)] * 8
    for game in GAMES if os.environ.get("THOROUGH") else ("go-fish", "old-maid", "concentration"):
        for view in moments(game):
            cloth = compose([view], players[: view.players], look, SCENES[game])
            assert [one.what for one in marks(cloth) if one.is_shortened or "…" in one.what] == []


@pytest.mark.parametrize("players", [2, 6])
def test_the_fullest_turns_of_go_fish_can_be_read(players):
    def news(pair):
        return len(Turn(*pair, None, None).events)

    for before, after in sorted(turns("go-fish", {"players": players}), key=news)[-4:]:
        for viewer in (None, (before.turn + 1) % players):
            cloth = compose([after.view(viewer)], FRIENDS[:players], Look(), SCENES["go-fish"])
            assert faults(cloth) == []


def test_a_name_cannot_put_a_small_card_in_a_tag():
    view = [*positions("old-maid")][5].view(None)
    forged = [replace(one, name=tags.tile("K", is_lost=True)) for one in FRIENDS[:4]]
    plain = [replace(one, name="K") for one in forged]

    assert (
        len({compose([view], one, Look(), SCENES["old-maid"]).png() for one in (forged, plain)})
        == 1
    )
