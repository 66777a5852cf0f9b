"""Which role may be called, and how people take it and give it up."""

import discord
import pytest

from tests.finding.server import CALL, add_channel, calls, choose_role, holds, overwrite
from tests.manners.server import bar


async def ask_for_it(friend):
    panel = await friend.slash("tables")
    return await friend.press(panel, "Ping me") or panel


async def test_people_take_the_role_and_give_it_up_at_the_call_itself(room, role):
    assert "Stop pinging me" in (await ask_for_it(room.bob)).labels
    assert holds(room, room.bob, role)
    await room.alice.press(await room.alice.slash("play war"), CALL)
    [call] = calls(room)
    await room.carol.press(call, "Ping me")
    await bar(room, room.bob)

    answer = await room.bob.press(call, "Stop pinging me")

    assert answer.is_private and "won't ping you" in answer.text
    assert holds(room, room.carol, role) and not holds(room, room.bob, role)
    assert "barred" in (await room.bob.press(call, "Ping me")).text


async def test_no_role_of_everyone_or_with_powers_can_be_chosen(room, mona, role):
    backend, make = room.env.backend, room.guild.create_role
    kicks = make("Mods", permissions=discord.Permissions(kick_members=True))
    tidies, organises = make("Helpers"), make("Organisers")
    overwrite(room, room.channel, tidies, is_role=True, manage_messages=True)
    await mona.send(await mona.slash("settings"), "do::house-organisers:", [str(organises.id)])
    champion = make("Champion")
    await mona.send(await mona.slash("settings"), "do::house-season-role:", [str(champion.id)])
    bots = next(one for one in backend.get_guild(room.guild.id).roles.values() if one.managed)

    for unfit in (room.guild, bots, kicks, tidies, organises, champion):
        assert "Make a new role" in (await choose_role(mona, unfit)).text

    refusal = await mona.send(await mona.slash("settings"), "do::house-organisers:", [str(role.id)])
    assert "everyone an organiser" in refusal.text
    listed = await room.bob.slash("tables")
    assert "Manage Server" in (await room.bob.send(listed, "do::house-call-role:none")).text
    assert f"<@&{role.id}>" in (await room.bob.slash("tables")).text


def gains_powers(room, role):
    room.env.backend.edit_role(room.guild.id, role.id, {"permissions": 8})


def opens_a_channel(room, role):
    overwrite(room, add_channel(room, "staff"), role, is_role=True, view_channel=True)


def mutes(room, role):
    overwrite(room, add_channel(room, "chat"), role, is_role=True, send_messages=False)


def outranks_the_bot(room, role):
    room.env.backend.edit_role(room.guild.id, role.id, {"position": 99})


@pytest.mark.spread(2)
@pytest.mark.parametrize("change", [gains_powers, opens_a_channel, mutes, outranks_the_bot])
async def test_the_role_is_checked_again_each_time(room, mona, role, change):
    panel = await ask_for_it(room.carol)
    change(room, role)

    assert "can't give or take" in (await ask_for_it(room.bob)).text
    assert "can't give or take" in (await room.carol.press(panel, "Stop pinging me")).text
    assert holds(room, room.carol, role) and not holds(room, room.bob, role)
    await mona.press(settings := await mona.slash("settings"), CALL)
    assert ("Manage Roles" if change is outranks_the_bot else "won't hand") in settings.text


async def test_a_manager_cannot_have_the_bot_give_what_they_could_not(room):
    manager, role = room.add_friend("Max", manage_guild=True), room.guild.create_role("Cards")
    assert "could give it by hand" in (await choose_role(manager, role)).text

    assert "can't give or take" in (await ask_for_it(manager)).text

    await room.alice.press(await room.alice.slash("play war"), CALL)
    assert calls(room)[0].stored.ping_role_ids == [role.id] and not holds(room, manager, role)
