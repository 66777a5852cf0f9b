"""Tables, invitations and lobby alerts hear what happens to a person or a channel."""

import pytest

from bot.chat.people.access import BELIEVED_SECONDS
from bot.runtime.events import Back, Events
from bot.table.seats import joining
from tests.daily.test_playing import begin
from tests.manners.server import bar, bobs_turn, denying, kick
from tests.nights.evening import Evening
from tests.people.test_boards import LOOK_UPS, ban, leaderboard, rank, rejoin
from tests.records.club import dump, tables_with


async def kick_and_find_out(room, friend):
    await rank(room, friend)
    await kick(room, friend)
    await leaderboard(room.alice)


async def wait_for_a_lobby(friend, where=None):
    await friend.press(await friend.slash("tables", where=where), "Notify me")


async def awaited(room):
    return {one for (one,) in await room.bot.database.rows("SELECT channel_id FROM lobby_alerts")}


async def test_a_listener_that_fails_keeps_no_other_from_hearing():
    events, heard = Events(), []

    async def fail(event):
        raise OSError

    async def hear(event):
        heard.append(event)

    events.listeners += [fail, hear]
    with pytest.raises(OSError):
        await events.announce(Back(1, 2))
    assert heard == [Back(1, 2)]


@pytest.mark.parametrize("lose", [ban, bar, kick_and_find_out])
async def test_they_lose_their_seat_invitation_request_and_alert(room, lose):
    bob, carol = room.bob, room.carol
    lobby, solo = (room.add_channel(name, bot_lacks=["attach_files"]) for name in ("a", "b"))
    await bobs_turn(room)
    await carol.slash("play war", where=lobby, invite=bob)
    table = await carol.slash("play crazy-eights", where=solo, players=2)
    await carol.press(table, "Start")
    await bob.send(table, f"do:{(await room.saved(solo)).id}:take:1")
    await wait_for_a_lobby(bob, room.add_channel("quiet"))
    assert joining.open_requests(await room.saved(solo))
    assert (await room.saved(lobby)).invited
    assert await awaited(room)

    await lose(room, bob)

    assert (await room.saved()).seat_of(bob.id) is None
    assert not (await room.saved(lobby)).invited
    assert not joining.open_requests(await room.saved(solo))
    assert not await awaited(room)


async def test_a_press_in_a_dm_that_finds_them_gone_is_heard_by_the_boards(room):
    await rank(room, room.bob)
    hand = await bobs_turn(room)
    await kick(room, room.bob)
    await room.wait(BELIEVED_SECONDS)

    await room.bob.move(hand)

    room.fail("GET", LOOK_UPS, status=500, times=None)
    assert "99" not in await leaderboard(room.alice)


async def test_someone_who_comes_back_can_finish_the_daily_deal(room):
    await begin(room.bob)
    await ban(room, room.bob)
    await rejoin(room, room.bob)

    assert (await begin(room.bob)).moves


async def test_a_new_nickname_reaches_the_table_with_their_next_press(room):
    await room.start(friends=[room.bob], players=2)

    room.env.backend.edit_member(room.guild.id, room.bob.id, {"nick": "Robert"})
    await room.bob.press(room.table, "My hand")

    assert [one.name for one in (await room.saved()).people] == ["Alice", "Robert"]


async def test_a_chosen_name_reaches_a_daily_game_but_no_channel_where_they_are_muted(room):
    bob, other = room.bob, room.add_channel("other", bot_lacks=["attach_files"])
    await room.start(friends=[bob], players=2)
    await begin(bob, other)
    await denying("send_messages")(room, bob)

    await bob.slash("profile", where=other, name="Rude")

    assert [one.name for one in (await room.saved()).people] == ["Alice", "Bob"]
    assert [one.name for one in (await room.saved(other)).people] == ["Rude"]


@pytest.mark.parametrize("is_off", [False, True])
async def test_nobody_waits_in_a_deleted_channel(room, is_off):
    doomed = room.add_channel("doomed")
    for channel in (room.channel, doomed):
        await wait_for_a_lobby(room.bob, channel)

    if is_off:
        await room.bot.close()
    room.env.backend.delete_channel(doomed.id)
    await (room.restart() if is_off else room.settle())

    assert await awaited(room) == {room.channel.id}
    assert tables_with(await dump(room.bot.database), doomed.id) == set()


async def test_a_channel_that_discord_does_not_tell_of_is_not_taken_for_deleted(room):
    doomed = room.add_channel("doomed")
    await wait_for_a_lobby(room.bob, doomed)
    await room.bot.close()
    room.env.backend.delete_channel(doomed.id)
    room.fail("GET", f"/channels/{doomed.id}", status=403, code=50001, times=None)

    await room.restart()

    assert await awaited(room) == {doomed.id}


async def test_nobody_waits_in_a_server_that_removed_the_bot_while_it_was_off(room):
    await wait_for_a_lobby(room.bob)
    await room.bot.close()
    room.env.backend.remove_guild(room.guild.id)

    await room.restart()

    assert not await awaited(room)


async def test_a_name_chosen_in_a_dm_reaches_a_server_that_another_process_holds(room):
    await begin(room.bob)
    room.bot._connection._remove_guild(room.bot.get_guild(room.guild.id))

    await room.bob.slash("profile", where=room.bob.user.dm_channel, name="Bobbin")

    assert await room.bot.database.rows("SELECT name FROM daily_tries") == [("Bobbin",)]


async def test_a_chosen_name_reaches_a_night_unless_they_are_muted_in_its_channel(room):
    bob, dm = room.bob, room.bob.user.dm_channel
    evening = await Evening.held(room, game="war")
    await bob.slash("profile", where=dm, name="Bobbin")
    assert "Alice · Bobbin" in evening.message.text

    await denying("send_messages_in_threads")(room, bob)
    await bob.slash("profile", where=dm, name="Rude")

    assert "Alice · Bobbin" in evening.message.text
