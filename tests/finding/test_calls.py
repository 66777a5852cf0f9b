"""Call for players: whom it pings, how often, and when its message goes."""

import asyncio

import pytest

from bot.table.clocks.deadlines import LOBBY_SECONDS
from bot.table.options import DAY
from bot.table.seats.calls import GAP_MINUTES, MOST_A_DAY
from tests.finding.server import (
    CALL,
    add_channel,
    calls,
    choose_role,
    overwrite,
    role_pings,
    table_in_thread,
)
from tests.harness.refusing import refuse_word
from tests.records.club import dump, tables_with

GAP = GAP_MINUTES * 60


async def call(friend, game="war", where=None):
    """Opens a lobby and calls. Returns the lobby, and any refusal."""
    lobby = await friend.slash(f"play {game}", where=where)
    return lobby, await friend.press(lobby, CALL)


async def test_three_people_call_a_fourth(room, role):
    lobby, dan = await room.alice.slash("play spades"), room.add_friend("Dan")
    await room.bob.press(lobby, "Join")
    assert lobby.labels == ["Join", "Start", "Leave", "Setup", CALL]
    assert lobby.control("Ways to play, and the rules")
    assert "no seat" in (await dan.press(lobby, CALL)).text

    await room.bob.press(lobby, CALL)

    [message] = calls(room)
    assert (message.stored.ping_role_ids, message.pinged) == ([role.id], [])
    assert "Spades" in message.stored.content and "2 open seats" in message.text
    await room.carol.press(lobby, "Join")
    assert "1 open seat" in message.text

    assert await dan.press(message, "Join")
    assert not calls(room) and CALL not in lobby.labels and "Dan" in lobby.text
    await dan.press(lobby, "Leave")
    assert not calls(room) and CALL in lobby.labels
    assert [(one["parse"], one["roles"], one.get("users")) for one in role_pings(room)] == [
        ([], [role.id], None)
    ]


async def test_the_button_follows_the_setting_in_a_lobby_that_is_open(room, mona):
    lobby, role = await room.alice.slash("play war"), room.guild.create_role("Card players")
    assert CALL not in lobby.labels
    panel = await choose_role(mona, role)
    button = lobby.control(CALL)["custom_id"]
    await room.alice.press(lobby, CALL)

    await mona.press(panel, "Turn calls off")
    assert CALL not in lobby.labels and not calls(room)
    assert "no role" in (await room.alice.send(lobby, button)).text

    await choose_role(mona, role)
    assert CALL in lobby.labels and not calls(room)
    room.env.backend.delete_role(room.guild.id, role.id)
    await room.settle()
    assert CALL not in lobby.labels


async def test_a_lobby_by_invitation_cannot_call(room, role):
    lobby = await room.alice.slash("play war", invite_only=True)
    assert CALL not in lobby.labels
    refusal = await room.alice.send(lobby, f"do:{(await room.saved()).id}:call-players:")
    assert "nobody to call" in refusal.text and not role_pings(room)


ENDINGS = {
    "started": lambda room, lobby: room.alice.press(lobby, "Start"),
    "closed": lambda room, lobby: room.alice.slash("end"),
    "held": lambda room, lobby: room.alice.slash("invite", friend=room.bob),
    "expired": lambda room, lobby: room.wait(LOBBY_SECONDS + 1),
}


@pytest.mark.spread(2)
@pytest.mark.parametrize("ending", ENDINGS)
async def test_the_call_goes_with_its_need_after_a_restart(room, role, ending):
    lobby, _ = await call(room.alice)
    await room.restart()
    assert calls(room)

    await ENDINGS[ending](room, lobby)

    assert not calls(room) and len(role_pings(room)) == 1


async def test_a_call_that_could_not_be_deleted_goes_after_a_restart(room, role):
    lobby, _ = await call(room.alice)
    room.fail("DELETE", f"/channels/{room.channel.id}/messages/*", status=503, times=None)
    room.bob.tap(lobby, lobby.control("Join")["custom_id"])
    await room.wait(1)
    await room.bot.close()
    assert calls(room)

    room.heal()
    await room.restart()

    assert not calls(room)


@pytest.mark.thorough
async def test_a_call_that_is_posted_again_pings_nobody(room, role):
    lobby, _ = await call(room.alice, "spades")
    await room.delete(*calls(room))
    await room.bob.press(lobby, "Join")
    assert len(role_pings(room)) == 1


@pytest.mark.thorough
async def test_every_try_at_one_call_has_the_same_nonce(room, role):
    lobby = await room.alice.slash("play spades")
    room.fail("POST", f"/channels/{room.channel.id}/messages", status=503, times=2)
    for friend, label in ((room.alice, CALL), (room.bob, "Join")):
        friend.tap(lobby, lobby.control(label)["custom_id"])
        await asyncio.sleep(0.1)
    await room.wait(5)

    tries = [
        one.json for one in room.requests if one.method == "POST" and "nonce" in (one.json or ())
    ]
    assert len({one["content"] for one in tries}) == 2 and len({one["nonce"] for one in tries}) == 1


@pytest.mark.thorough
async def test_a_call_whose_words_are_refused_still_pings(room, role):
    refuse_word(room, "looking for players")
    await call(room.alice)
    assert calls(room)[0].stored.ping_role_ids == [role.id]


async def test_a_channel_and_a_person_each_wait_through_a_restart(room, role):
    lobby = await room.alice.slash("play spades")
    for _ in range(2):
        room.alice.tap(lobby, lobby.control(CALL)["custom_id"])
    await room.settle()
    await room.alice.slash("end")
    await room.restart()

    lobby, refusal = await call(room.bob)
    assert refusal.is_private and "this channel" in refusal.text
    _, refusal = await call(room.alice, where=add_channel(room, "other"))
    assert "You've called" in refusal.text and len(role_pings(room)) == 1

    for total in (2, 3):
        await room.wait(GAP)
        assert await room.bob.press(lobby, CALL) is None
        [message] = calls(room)
        assert message.stored.ping_role_ids == [role.id] and len(role_pings(room)) == total


@pytest.mark.thorough
async def test_a_person_has_a_few_a_day_and_erasing_earns_none(room, role):
    lobby = await room.alice.slash("play war")
    for _ in range(MOST_A_DAY):
        assert await room.alice.press(lobby, CALL) is None
        await room.wait(GAP)
    await room.alice.press(await room.alice.slash("forget-me"), "Erase everything")
    assert not tables_with(await dump(room.bot.database), room.alice.id)

    _, refusal = await call(room.alice)
    assert "You've called" in refusal.text
    assert (await call(room.bob, where=add_channel(room, "other")))[1] is None
    await room.wait(DAY)
    assert (await call(room.alice))[1] is None


async def test_a_ping_that_discord_would_drop_is_refused_and_costs_nothing(room, role):
    room.env.backend.edit_role(room.guild.id, role.id, {"mentionable": False})
    room.deny_bot(room.channel, "attach_files", "mention_everyone")
    lobby, refusal = await call(room.alice)
    assert "Allow anyone to @mention" in refusal.text and not calls(room)

    room.env.backend.edit_role(room.guild.id, role.id, {"mentionable": True})
    room.deny_bot(room.channel, "attach_files", "send_messages")
    assert "Send Messages" in (await room.alice.press(lobby, CALL)).text
    room.deny_bot(room.channel, "attach_files", "mention_everyone")
    await room.alice.press(lobby, CALL)
    assert calls(room)[0].stored.ping_role_ids == [role.id]


@pytest.mark.spread(1)
@pytest.mark.parametrize("code", [50013, 200000])
async def test_a_call_that_discord_refuses_is_owned_up_to_and_costs_nothing(room, role, code):
    lobby = await room.alice.slash("play spades")
    room.fail("POST", f"/channels/{room.channel.id}/messages", status=403, code=code, times=None)

    refusal = await room.alice.press(lobby, CALL)

    assert refusal.is_private and "doesn't count" in refusal.text
    room.heal()
    await room.bob.press(lobby, "Join")
    assert not calls(room)
    assert await room.alice.press(lobby, CALL) is None
    assert len(calls(room)) == 1


async def test_a_thread_calls_in_its_channel_and_shares_its_limit(room, role):
    await room.alice.slash("play war", turn_time=DAY)
    lobby = table_in_thread(room)

    assert f"<#{room.channel.id}>" in (await room.alice.press(lobby, CALL)).text

    [message] = calls(room)
    assert message.links[0].endswith(f"/{lobby.channel_id}/{lobby.id}")
    assert "this channel" in (await call(room.bob))[1].text
    await room.bob.press(lobby, "Join")
    assert not calls(room)


@pytest.mark.thorough
async def test_nobody_calls_in_a_channel_where_they_may_not_write(room, role):
    await room.alice.slash("play war", turn_time=DAY)
    lobby = table_in_thread(room)
    overwrite(room, room.channel, room.alice, send_messages=False)

    await room.alice.press(lobby, CALL)

    assert not calls(room) and len(role_pings(room)) == 1


@pytest.mark.thorough
async def test_a_private_thread_stays_private(room, role):
    thread = room.env.backend.create_thread(room.channel.id, "ours", room.alice.id, type=12)
    await room.settle()
    _, refusal = await call(room.alice, where=type(room.channel)(room.env, room.guild, thread))
    assert "private thread" in refusal.text and not role_pings(room)
