"""Help names the commands that work where it is read."""

import re

from bot.chat.commands.feature import all_commands


def named(tour):
    return set(re.findall(r"</([a-z-]+):", tour.text))


async def test_in_a_group_dm(group):
    tour = await group.alice.slash("help")

    assert named(tour) == {one.name for one in all_commands() if one.anywhere} - {"help"}
    assert "channel" not in tour.text
    assert "managers" not in tour.text


async def test_in_the_dm_with_the_bot(room):
    tour = await room.alice.slash("help", where=room.alice.user.dm_channel)

    assert named(tour) == {one.name for one in all_commands() if not one.servers_only} - {"help"}
