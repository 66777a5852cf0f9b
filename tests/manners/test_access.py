"""Whatever a server has taken away from someone, they do not get it back through us."""

import pytest

from bot.table.model import Phase
from tests.manners.server import bar, bobs_turn, denying, finished, kick, pings, time_out

TAKEN = [
    (kick, "can't see"),
    (denying("view_channel"), "can't see"),
    (time_out, "doesn't let you"),
    (denying("send_messages"), "doesn't let you"),
    (denying("use_application_commands"), "doesn't let you"),
    (bar, "barred"),
]


def lookups(room):
    return sum("/members/" in request.path for request in room.requests)


@pytest.mark.spread(3)
@pytest.mark.parametrize(("take_away", "reason"), TAKEN)
async def test_a_move_in_a_dm_needs_the_servers_leave(room, take_away, reason):
    dm = await bobs_turn(room)
    move = dm.moves[0]["custom_id"]
    await take_away(room, room.bob)

    assert reason in (await room.bob.send(dm, move)).text
    keeps_seat = reason == "doesn't let you"
    assert bool(dm.moves) is keeps_seat
    assert ((await room.saved()).seat_of(room.bob.id) is not None) is keeps_seat


async def test_a_rematch_asks_afresh_and_invites_nobody_who_is_gone(room):
    dm = await finished(room)
    await kick(room, room.bob)
    posted, pinged = room.messages(), pings(room, room.bob)

    assert "can't see" in (await room.bob.press(dm, "Rematch")).text
    assert room.messages() == posted
    await room.alice.press(room.table, "Rematch")
    assert (await room.saved()).invited == []
    assert pings(room, room.bob) == pinged


async def test_a_timeout_holds_for_commands_resuming_and_names_in_a_dm(room):
    await room.start(players=2)
    await time_out(room, room.alice)
    dm = room.alice.user.dm_channel

    for command in ("hand", "end"):
        assert "doesn't let you" in (await room.alice.slash(command, dm)).text
    await room.alice.slash("profile", dm, name="Hear me", four_colours=True)
    [alice] = (await room.saved()).people
    assert (alice.name, alice.four_colours) == ("Alice", True)

    await room.wait(3 * 60 * 60)
    assert "doesn't let you" in (await room.alice.press(room.alice.dms[0], "Resume")).text
    assert (await room.saved()).phase is Phase.PUT_AWAY


async def test_someone_who_may_only_read_can_read_the_rules_but_not_join(room):
    table = await room.alice.slash("play war")
    await denying("send_messages")(room, room.bob)

    assert "doesn't let you" in (await room.bob.press(table, "Join")).text
    assert "War" in (await room.bob.press(table, "Rules")).text


async def test_hands_stop_for_someone_who_is_kicked_and_presses_nothing(room):
    dm = await bobs_turn(room)
    await kick(room, room.bob)
    await room.wait(90)
    assert "no longer at this table" in dm.text


@pytest.mark.thorough
async def test_a_whole_game_by_dm_asks_discord_once(room):
    await finished(room)
    assert lookups(room) == 1


@pytest.mark.thorough
async def test_without_an_answer_the_game_goes_on_but_nothing_is_posted(room):
    room.fail("GET", "/guilds/*/members/*", status=503, times=None)
    dm = await finished(room)

    assert "isn't answering" in (await room.bob.press(dm, "Rematch")).text
    assert (await room.saved()).phase is Phase.FINISHED


async def test_a_server_that_another_process_holds_is_asked_too(room, monkeypatch):
    dm = await bobs_turn(room)
    monkeypatch.setattr(room.bot, "get_guild", lambda guild_id: None)
    assert await room.bob.more(dm, "Rules") and (await room.saved()).seat_of(room.bob.id)
    await denying("view_channel")(room, room.bob)
    await room.wait(31)

    assert "can't see" in (await room.bob.move(dm)).text


async def test_someone_taken_out_of_a_private_thread_is_out_of_its_game(room):
    with room.env._bot_scope():
        made = await room.bot.get_channel(room.channel.id).create_thread(name="ours")
        await made.add_user(room.alice)
    [thread] = room.channel.threads
    table = await room.alice.slash("play crazy-eights", thread)
    await room.alice.press(table, "Start")
    assert "can't see" in (await room.alice.slash("invite", thread, friend=room.bob)).text

    with room.env._bot_scope():
        await made.remove_user(room.alice)
    assert "can't see" in (await room.alice.move(room.alice.dms[0])).text
