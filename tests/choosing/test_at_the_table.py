"""The pass in Hearts, through the real bot."""

import re
from random import Random

from tests.anywhere.conftest import group as group
from tests.games.playing import grid, start
from tests.play.turns import pings
from tests.records.club import dump, tables_with

CONFIRM = "Pass left"


def cards(panel):
    return [button for row in grid(panel)[:-1] for button in row]


def picked(panel):
    return [at for at, button in enumerate(cards(panel)) if "unpick" in button["custom_id"]]


async def tap(friend, panel, *places):
    for at in places:
        assert await friend.send(panel, cards(panel)[at]["custom_id"]) is None


async def pass_cards(friend, panel):
    await tap(friend, panel, 0, 1, 2)
    assert await friend.press(panel, CONFIRM) is None


async def test_two_friends_choose_at_once_change_their_minds_and_outlast_a_restart(room):
    table, panels = await start(room, "hearts", friends=[room.bob])
    alice, bob = panels.values()
    before, public = bob.file, table.file
    await tap(room.bob, bob, 0, 5)
    assert bob.file != before and "Picked so far" in bob.alt
    assert table.file == public and "Still choosing: Alice and Bob." in table.text

    await pass_cards(room.alice, alice)
    assert not alice.moves and "Still choosing: Bob." in alice.text
    await room.restart()
    assert picked(bob) == [0, 5]
    await tap(room.bob, bob, 5, 7, 12)
    names = [cards(bob)[at]["custom_id"].split()[-1] for at in (0, 7, 12)]
    await room.bob.press(bob, CONFIRM)

    saved = await room.saved()
    moves = await room.bot.tables.store.moves(saved.id, 0, 12)
    assert [one.notation for one in moves if one.user_id == room.bob.id] == [
        f"pass {name}" for name in names
    ]
    assert [one.user_id for one in moves].count(room.alice.id) == 3
    assert "choosing" not in table.text


async def test_quick_taps_on_one_frame_add_up_and_a_fourth_is_refused(room):
    _, panels = await start(room, "hearts")
    panel = panels[room.alice]
    ids = [button["custom_id"] for button in cards(panel)]
    for at in (3, 3, 4, 9):
        room.alice.tap(panel, ids[at])
    await room.settle()

    assert picked(panel) == picked(room.alice.dms[-1]) == [3, 4, 9]
    assert "enough cards" in (await room.alice.send(panel, ids[0])).text


async def test_each_hint_names_three_of_ones_own_cards_and_counts_once(room):
    _, panels = await start(room, "hearts", friends=[room.bob])
    for friend, panel in panels.items():
        hint = (await friend.press(panel, "Hint")).text
        held = {"".join(button["label"].split()).rstrip("\ufe0e\ufe0f") for button in cards(panel)}
        advised = set(re.findall(r"Pass (\w+[♣♦♥♠])", hint))
        assert len(advised) == 3 and advised <= held, hint

    saved = await room.saved()
    assert (saved.revision, [len(seat.hints) for seat in saved.seats if seat.person]) == (0, [1, 1])


async def test_both_are_pinged_and_each_notice_goes_with_its_own_choice(room):
    table, panels = await start(room, "hearts", friends=[room.bob])
    panel = await room.bob.press(table, "My hand")
    await room.wait(25)
    assert [len(pings(room, friend)) for friend in panels] == [1, 1]
    await pass_cards(room.bob, panel)
    assert [len(pings(room, friend)) for friend in panels] == [1, 0]


async def test_someone_who_is_forgotten_after_choosing_leaves_no_trace(room):
    await room.spare_pictures()
    _, panels = await start(room, "hearts", friends=[room.bob])
    await pass_cards(room.bob, panels[room.bob])
    await room.bob.press(await room.bob.slash("forget-me"), "Erase everything")
    await pass_cards(room.alice, panels[room.alice])

    assert (await room.saved()).revision >= 12
    assert not tables_with(await dump(room.bot.database), room.bob.id)


async def test_with_tokens_alone_and_no_pictures_random_presses_get_through(group):
    await group.start("hearts", friends=[group.bob])
    rng = Random(0)
    for friend in (group.bob, group.alice):
        panel = [one for one in friend.private if one.moves][-1]
        assert {button["emoji"]["name"] for button in cards(panel)} == {"⬜"}
        while any("pick" in one["custom_id"] for one in panel.moves):
            assert await friend.move(panel, rng) is None
        assert ("You chose" in panel.text) == (friend is group.bob)
    assert (await group.saved()).revision >= 12
