"""`/games`, Notify me, Share, and a result's ratings."""

import re

import pytest

from bot.table.options import DAY


@pytest.fixture(autouse=True)
def no_pictures(room):
    room.deny_bot(room.channel, "attach_files")


def alerts(friend):
    return [one for one in friend.dms if "You asked to be told" in one.text]


async def ask_to_be_told(friend):
    return await friend.press(await friend.slash("tables"), "Notify me")


async def open_and_close(friend, **options):
    await friend.slash("play war", **options)
    await friend.slash("end")


async def play_out(room):
    table = await room.start("concentration", friends=[room.bob], players=2, pairs=6)
    await room.play({room.alice: table, room.bob: table})
    return table


async def test_games_puts_your_turn_first_with_a_way_to_the_hand(room):
    other = room.add_channel("other", bot_lacks=["attach_files"])
    await room.start()
    await room.bob.slash("play war", where=other, invite=room.alice)

    listed = await room.alice.slash("games", where=other)
    assert listed.text.index("Your turn") < listed.text.index("You're invited")
    assert listed.links[0].endswith(f"/@me/{room.alice.dms[0].channel_id}/{room.alice.dms[0].id}")
    assert (await room.alice.slash("games", where=room.alice.user.dm_channel)).text == listed.text
    assert "no lobby or game" in (await room.carol.slash("games")).text

    listed = await room.alice.slash("games")
    await room.alice.press(listed, "My hand")
    assert listed.moves


async def test_games_turns_pages(room):
    for number in range(11):
        where = room.add_channel(f"table-{number}", bot_lacks=["attach_files"])
        await room.alice.slash("play war", where=where)
    listed = await room.alice.slash("games")
    assert len(listed.links) == 10
    await room.alice.press(listed, "More")
    assert len(listed.links) == 1 and "Back" in listed.labels


async def test_notify_me_tells_of_a_lobby_that_they_can_join(room):
    await ask_to_be_told(room.bob)
    await open_and_close(room.bob)
    await open_and_close(room.alice, invite_only=True)
    await room.alice.slash("play war", where=room.add_channel("other"))
    assert not alerts(room.bob)

    await room.restart()
    await room.alice.slash("play war", turn_time=DAY)  # in a thread of this channel
    [alert] = alerts(room.bob)
    assert alert.links and "War" in alert.text


async def test_notify_me_can_be_stopped_from_games(room):
    await ask_to_be_told(room.bob)
    await room.bob.press(await room.bob.slash("games"), "Don't notify me")
    await open_and_close(room.alice)
    assert not alerts(room.bob)


async def test_closed_dms_get_a_ping_and_the_forgotten_get_nothing(room):
    for friend in (room.bob, room.carol):
        await ask_to_be_told(friend)
    room.bob.close_dms()
    await room.carol.press(await room.carol.slash("forget-me"), "Erase everything")
    await room.alice.slash("play war")
    assert [*room.messages()[-1].pinged] == [room.bob.id] and not alerts(room.carol)


async def test_results_show_ratings_and_can_be_shared_but_not_of_those_left_off(room):
    await room.bob.press(await room.bob.slash("leaderboard"), "Leave me off")
    table = await play_out(room)
    assert re.search(r"Ratings: Alice \d+ \([+−]\d+\)$", table.text, re.MULTILINE)
    assert [one.user_id for one in (await room.saved()).rating_changes] == [room.alice.id]

    board = await room.alice.slash("leaderboard")
    await room.alice.press(board, "Share")
    shared = room.messages()[-1]
    assert "Alice" in shared.text and "Bob" not in shared.text and "(you)" not in shared.text
    assert not shared.controls and not shared.pinged

    await room.carol.send(await room.carol.slash("stats"), f"do::share-stats:{room.bob.id}")
    assert room.messages()[-1] == shared
    for _ in range(3):
        answer = await room.alice.press(await room.alice.slash("stats"), "Share")
    assert "Try again" in answer.text and "Shared by" in room.messages()[-1].text
