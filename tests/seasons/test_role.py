"""The champion's role goes only where a manager could have put it, and only ours is taken."""

from dataclasses import replace

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.store.people.preferences import HOUSE_RULES
from tests.records.test_privacy import forget
from tests.seasons.league import (
    DECEMBER,
    NOVEMBER,
    choose,
    ended,
    holders,
    podiums,
    settings_of,
)


def edit(room, role, **changes):
    room.env.backend.edit_role(room.guild.id, role.id, changes)


def role_named(room, name):
    roles = room.env.backend.get_guild(room.guild.id).roles.values()
    return next(one for one in roles if one.name == name or (name == "bot" and one.managed))


def allowing(**permissions):
    return discord.Permissions(**permissions).value


async def spoil(room, role, how):
    backend = room.env.backend
    if how == "can ban":
        edit(room, role, permissions=allowing(ban_members=True))
    elif how == "moderates a channel":
        backend.set_overwrite(
            room.channel.id, Overwrite(role.id, 0, allowing(manage_messages=True), 0)
        )
    elif how in ("organiser_role", "call_role"):
        await HOUSE_RULES.change(
            room.bot.database, room.guild.id, lambda old: replace(old, **{how: role.id})
        )
    elif how == "manager lacks Manage Roles":
        edit(room, role_named(room, "mia"), permissions=allowing(manage_guild=True))
    else:
        permissions = role_named(room, "bot").permissions & ~allowing(manage_roles=True)
        edit(room, role_named(room, "bot"), permissions=permissions)
    await room.settle()


SPOILT = {
    "can ban": "moderating powers",
    "moderates a channel": "moderating powers",
    "organiser_role": "moderating powers",
    "call_role": "give themselves",
    "manager lacks Manage Roles": "give",
    "bot lacks Manage Roles": "in Server Settings, under Roles",
}


async def name_role(manager, role):
    panel = await settings_of(manager)
    assert await choose(manager, panel, "role", role) is None
    return panel


async def test_it_moves_to_each_new_winner_and_one_given_by_hand_stays(room, manager, crown):
    panel = await name_role(manager, crown)
    room.env.backend.add_member_role(room.guild.id, room.carol.id, crown.id)

    await ended(room, NOVEMBER, {room.alice: 60, room.carol: 60, room.bob: 20})
    assert holders(room, crown) == {"Alice", "Carol"}
    await ended(room, DECEMBER, {room.alice: 20, room.bob: 60})
    assert holders(room, crown) == {"Bob", "Carol"}

    await manager.press(panel, "No role")
    assert holders(room, crown) == {"Carol"}


async def test_everyone_a_bots_role_and_one_above_the_manager_are_refused(room, manager):
    panel = await settings_of(manager)
    for name, why in {
        "@everyone": "Nobody can give",
        "bot": "Nobody can give",
        "alice": "You couldn't give",
    }.items():
        assert why in (await choose(manager, panel, "role", role_named(room, name))).text
    assert "drag my role above" in panel.text


@pytest.mark.spread(2)
@pytest.mark.parametrize("how", SPOILT)
async def test_it_is_checked_when_named_and_again_when_given(room, manager, crown, how):
    panel = await name_role(manager, crown)
    await choose(manager, panel, "channel", room.channel)
    await spoil(room, crown, how)

    assert SPOILT[how] in (await choose(manager, panel, "role", crown)).text
    await ended(room, DECEMBER, {room.bob: 60})

    assert holders(room, crown) == set()
    [podium] = podiums(room)
    assert "role couldn't be given" in podium.text
    assert SPOILT[how] in (await settings_of(manager)).text.partition("⚠️")[2]


@pytest.mark.thorough
async def test_the_podium_does_not_wait_for_a_role_that_is_slow_to_move(room, manager, crown):
    await choose(manager, await name_role(manager, crown), "channel", room.channel)
    room.fail("PUT", "/guilds/*/members/*/roles/*", status=503, times=None)
    await ended(room, DECEMBER, {room.bob: 60})
    await room.wait(120)
    assert (len(podiums(room)), holders(room, crown)) == (1, set())

    room.heal()
    await room.restart(down_for=120)

    assert (len(podiums(room)), holders(room, crown)) == (1, {"Bob"})


@pytest.mark.spread(1)
@pytest.mark.parametrize("how", ["hides", "is barred", "is forgotten", "seasons are off"])
async def test_it_is_taken_back_and_not_passed_down(room, manager, crown, how):
    await ended(room, DECEMBER, {room.alice: 20, room.bob: 60})
    panel = await name_role(manager, crown)
    assert holders(room, crown) == {"Bob"}

    if how == "hides":
        await room.bob.press(await room.bob.slash("leaderboard"), "Leave me off")
    elif how == "is barred":
        await manager.slash("bar", member=room.bob)
    elif how == "is forgotten":
        await forget(room.bob)
    else:
        await manager.press(panel, "Off")

    assert holders(room, crown) == set()
