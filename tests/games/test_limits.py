"""Every page of every game fits Discord, also at its fullest, and reads without symbols."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from bot.chat.api.components import LONGEST_ALT, to_edit
from bot.layout import Menu
from bot.pages.fallbacks import LeftOut, NoUploads, without
from bot.table.model import Seat
from rules import GAMES
from rules.games.crazy_eights import Draw
from rules.games.old_maid import LARGEST_HAND
from tests.games.every_page import page_makers, pages_from, situations
from tests.games.tables import (
    choices,
    move_controls,
    page_of,
    pages_of,
    positions,
    seated,
    sensibly,
    text_of,
)
from tests.harness.message import walk
from tests.harness.payloads import check_message
from tests.packs import PACKS, WORDS

LONG = ("Alexandria", "Bartholomew", "Christopher", "Marguerite", "Maximilian", "xX_CardShark_Xx")
LONG += ("Konstantina", "Wolfgang_1999")
AWKWARD = ("*_" * 16, "<@123456789012345678> @everyone!", "🎉" * 32, "م" * 32, "é̃" * 16, "*_" * 16)
AWKWARD += ("W" * 32, "さくら" * 10)


def hoarding(match):
    return Draw() if Draw() in match.legal_moves() else sensibly(match)


FULLEST = {
    "12 pairs": ("concentration", {"pairs": 12, "players": 4, "deck": "transportation"}),
    "26 pairs": ("concentration", {"pairs": 26, "players": 4, "deck": "transportation"}),
    "one huge hand": ("crazy-eights", {"players": 2, "winning_score": 1, "choose": hoarding}),
    "six at eights": ("crazy-eights", {"players": 6, "winning_score": 200, "twos_draw": True}),
    "frog teams": ("frogs", {"teams": True, "spade_jack_penalty": True, "winning_score": 80}),
    "two fishing": ("go-fish", {"players": 2}),
    "six fishing": ("go-fish", {"players": 6, "match_pairs": True, "books_to_win": 9}),
    "two maids": ("old-maid", {"players": 2, "deck": "transportation"}),
    "six maids": ("old-maid", {"players": 6, "deck": "transportation", "maids_to_end": 2}),
    "war": ("war", {"face_down": 3, "seed": 2}),
    "hearts": ("hearts", {"jack_bonus": True, "queen_breaks": True, "losing_score": 20}),
    "spades": ("spades", {"hands": 2}),
    "euchre": ("euchre", {"stick_the_dealer": True, "winning_score": 4}),
    "gin": ("gin-rummy", {"oklahoma": True, "winning_score": 30}),
}


def test_every_game_has_a_fullest_case():
    assert {game for game, _ in FULLEST.values()} == {*PACKS}


@cache
def telling_positions(case):
    """Some from all through a game, with its deals, its repeated wars and its end."""
    game, options = FULLEST[case]
    matches = list(positions(game, **{"choose": sensibly} | options))
    return [
        match
        for at, match in enumerate(matches)
        if at % (len(matches) // 12 + 1) == 0
        or at >= len(matches) - 2
        or match.hand_number != matches[at - 1].hand_number
        or getattr(match.state, "wars", 0) > 1
    ]


def check(page):
    """Holds the page to Discord's limits, and returns how many components it has."""
    message = to_edit(page, b"a picture")
    components = message["view"].to_components()
    files = [{"filename": file.filename} for file in message["attachments"]]
    check_message({"components": components, "attachments": files})
    return len([*walk(components)])


def with_one_reader(table):
    """One player who needs text gives the table both its picture and its description."""
    return table.with_seat(0, person=replace(table.seats[0].person, text_only=True))


# When their picture is refused, these are made anew in text.
BUILT_AGAIN = ("page_for", "lobby_page", "game_page", "sheet_page", "result_page")


@cache
def every_situation():
    return [one for pack in PACKS.values() for one in situations(pack, AWKWARD)]


@pytest.mark.spread(25)
@pytest.mark.parametrize("maker", [*page_makers()], ids=lambda maker: maker.__name__)
async def test_every_kind_of_page_fits_in_every_game(maker):
    pages = [*pages_from(maker, every_situation())]
    assert [check(page) for page in pages]
    for page in pages:
        if page.has_upload and maker.__name__ not in BUILT_AGAIN:
            check(without(WORDS, page, LeftOut(NoUploads.FILTER)))


@pytest.mark.spread(4)
@pytest.mark.parametrize("case", FULLEST)
async def test_every_page_fits_with_the_most_awkward_names(case):
    for match in telling_positions(case):
        for table in (
            with_one_reader(seated(match, AWKWARD)),
            seated(match, AWKWARD, text_only=True),
        ):
            for page in pages_of(table):
                check(page)


@pytest.mark.parametrize("case", FULLEST)
def test_alt_text_is_never_cut_short_with_ordinary_names(case):
    for match in telling_positions(case):
        for page in pages_of(seated(match, LONG)):
            assert len(page.picture.alt) <= LONGEST_ALT


@pytest.mark.parametrize("case", FULLEST)
def test_text_only_has_no_symbols_and_no_bare_numbers_on_buttons(case):
    for match in telling_positions(case):
        for page in pages_of(seated(match, text_only=True)):
            menus = [one for one in move_controls(page) if isinstance(one, Menu)]
            labels = [one.label for one in move_controls(page) if one not in menus]
            assert re.sub("[·“”…\N{MINUS SIGN}]", "", text_of(page) + "".join(labels)).isascii()
            assert all(re.search("[A-Za-z]{3}", label) for label in [*labels, *choices(page)])


@pytest.mark.parametrize("text_only", [False, True])
async def test_a_hand_of_46_cards_fits_and_reaches_every_move(text_only):
    match = next(
        one for one in positions("crazy-eights", 1, hoarding, players=2) if not one.state.stock
    )
    assert len(match.view(match.turn).hand) == 46

    page = page_of(seated(match, AWKWARD, text_only=text_only), match.turn)

    check(page)
    assert sorted(choices(page).values()) == sorted(map(str, match.legal_moves()))
    assert text_only or len(page.picture.alt) <= LONGEST_ALT


async def test_twelve_pairs_leave_room_for_every_button_of_the_footer():
    table = seated(next(positions("concentration", pairs=12, players=4)))
    for at in (1, 2, 3):
        table = replace(
            table, seats=(*table.seats[:at], Seat(character="bolt"), *table.seats[at + 1 :])
        )

    page = page_of(table.with_seat(0, covered_at=1))

    assert [one.label for one in page.blocks[-1]] == ["Hint", "More", "Join", "I'm back"]
    assert check(page) <= 40


async def test_the_largest_offer_in_old_maid_fits():
    match = next(positions("old-maid", players=2))
    hands = tuple((hand * LARGEST_HAND)[:LARGEST_HAND] for hand in match.state.hands)
    match = replace(match, state=replace(match.state, hands=hands))

    page = page_of(seated(match, AWKWARD, text_only=True), match.turn)

    check(page)
    assert len(choices(page)) == LARGEST_HAND


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_are_short_and_change_with_every_option_of_play(game):
    story, declared = PACKS[game.id].story, game.options.declared()
    ranges = {one.name: one.choices or (one.default, *one.limits) for one in declared}
    ranges = {name: values for name, values in ranges.items() if name not in ("players", "deck")}
    every = {
        game.options.of(dict(zip(ranges, values, strict=True)))
        for values in product(*ranges.values())
    }
    # Twos that stack are drawn too, so with them `twos_draw` changes nothing.
    every = {one for one in every if not (getattr(one, "twos_stack", False) and one.twos_draw)}

    rules = {story.rules(options, WORDS) for options in every}

    assert len(rules) == len(every)
    assert max(map(len, rules)) < 1500
    assert len(WORDS.say(f"{game.id}-blurb")) <= 100
    assert all(PACKS[game.id].controls.minutes(options) > 0 for options in every)
