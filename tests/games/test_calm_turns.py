"""A turn has its moves, at most four other controls, and no words for what its picture shows."""

from dataclasses import replace
from itertools import islice, product

import pytest

from bot.layout import Button, Menu
from bot.table.model import Seat
from bot.wording.reader import Reader
from rules import GAMES, Suit
from rules.cards import DECK
from tests.games.playing import story
from tests.games.tables import move_controls, page_of, positions, seated, text_of
from tests.packs import PACKS, WORDS


def others(page):
    parts = [part for block in page.blocks for part in (block if type(block) is tuple else [block])]
    controls = [one for one in parts if hasattr(one, "label") or isinstance(one, Menu)]
    return [one for one in controls if one not in move_controls(page)]


def busiest(match, *, text_only):
    """With a beginner who speaks German and has left an order, someone away, and a free seat."""
    table = seated(match, text_only=text_only)
    person = replace(table.seats[0].person, is_beginner=True)
    order = next(iter(table.pace.orders), None)
    table = table.with_seat(0, person=person, order=order)
    table = table.with_seat(1, person=replace(table.seats[1].person, language="de"), covered_at=1)
    return replace(
        table, seats=(*table.seats[:2], *[Seat(character="bolt")] * len(table.seats[2:]))
    )


@pytest.mark.parametrize("game", GAMES)
def test_even_the_busiest_turn_has_at_most_four_other_controls(game):
    for match, text_only in product(islice(positions(game), 0, 12, 4), (False, True)):
        table = busiest(match, text_only=text_only)
        for seat in (None, 0, 1):
            labels = [one.label for one in others(page_of(table, seat))]
            assert "More" in labels
            assert len(labels) <= 4
            assert not {"Rules", "Notify me", "Stop tips", "Watch"} & {*labels}


@pytest.mark.parametrize("game", GAMES)
def test_the_story_is_in_the_alt_text_and_in_text_only_play(game):
    match = next(islice(positions(game), 15, None))
    seat, pack = match.turn, PACKS[game]
    drawn, spelled = (page_of(seated(match, text_only=one), seat) for one in (False, True))

    assert not story(text_of(drawn))
    assert pack.story.goal(match.options, WORDS) not in text_of(drawn)
    assert len(text_of(drawn).removesuffix("\n-# \N{ZERO WIDTH SPACE}").splitlines()) <= 3
    assert story(text_of(spelled))[-1].replace("**", "") in drawn.picture.alt


@pytest.mark.parametrize("game", ["crazy-eights", "frogs"])
def test_every_suit_on_a_button_is_an_emoji(game):
    pages = (page_of(seated(one), one.turn) for one in islice(positions(game), 40))
    buttons = [one for page in pages for one in move_controls(page) if isinstance(one, Button)]
    labels = " ".join(one.label for one in buttons)

    assert all(0 < labels.count(sign) == labels.count(f"{sign}\ufe0f") for sign in "♣♦♥♠")


def test_in_a_sentence_every_suit_is_text_so_that_none_vanishes_on_a_dark_theme():
    reader = Reader(WORDS, ())
    told = " ".join([*map(reader.card, DECK), *map(reader.suit, Suit)])

    assert all(told.count(sign) == told.count(f"{sign}\ufe0e") == 14 for sign in "♣♦♥♠")


async def test_a_hint_takes_the_room_of_the_tip(room):
    await room.start("frogs")
    hand = room.alice.panel
    assert "Tip:" in hand.text

    await room.alice.press(hand, "Hint")

    assert len(hand.text.splitlines()) == 2


def test_an_order_adds_no_line_under_the_buttons_and_a_run_says_how_to_stop():
    table = seated(next(positions("war")))
    order = next(iter(table.pace.orders))
    one = table.with_seat(1 - table.turn, order=order)
    both = one.with_seat(table.turn, order=order)

    assert len({text_of(page_of(each)).count("\n") for each in (table, one, both)}) == 1
    assert page_of(both).blocks[0] == "### **Running.**\n**Stop** ends your run."


async def test_more_offers_each_person_what_they_can_use(room):
    table = await room.start(friends=[room.bob])

    hers, his = await room.alice.press(table, "More"), await room.bob.press(room.bob.dms[0], "More")
    onlookers = await room.carol.press(table, "More")

    assert table.labels == ["My hand", "More", "Join"]
    assert hers.labels == ["👏", "😂", "😮", "😩", "Rules", "Details", "Stop tips"]
    assert his.labels == [*hers.labels, "Go to the table"]
    assert onlookers.labels == ["Rules", "Details", "Watch", "Notify me"]
    assert all(one.is_private for one in (hers, his, onlookers))


async def test_buttons_from_before_more_still_work_and_leave_the_hand_in_place(room):
    await room.start(friends=[room.bob])
    hand, prefix = room.alice.panel, f"do:{(await room.saved()).id}:"

    assert "Be the first" in (await room.alice.send(hand, prefix + "rules:")).text
    assert "Tips are off" in (await room.alice.send(hand, prefix + "stop-tips:")).text
    await room.alice.send(hand, prefix + "react:", ["gasp"])

    assert "You gasp." in hand.alt


@pytest.mark.spread(1)
@pytest.mark.parametrize("game", ["concentration", "war"])
async def test_a_guest_is_offered_the_panel_in_their_own_language(room, game):
    room.bob.speaks("de")
    table = await room.start(game, friends=[room.bob])

    panel = await room.bob.press(table, "Deutsch")

    assert panel.is_private
    assert "Mehr" in panel.labels
    await room.play({room.alice: table, room.bob: panel}, until=lambda now: now.seats[1].has_moved)
    assert "Mehr" in panel.labels


async def test_a_table_of_one_language_offers_no_other(room):
    room.bob.speaks("en-GB")
    assert (await room.start("concentration", friends=[room.bob])).labels[-1] == "More"
