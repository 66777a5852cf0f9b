"""A series only goes forward, and its next game follows the server."""

from dataclasses import replace

import pytest

from bot.store.people.preferences import HOUSE_RULES
from bot.table.model import Series, Win
from bot.table.preferences.house_rules import HouseRules
from tests.records.club import finish


async def finished(room, **options):
    room.deny_bot(room.channel, "attach_files")
    table = await room.start("concentration", pairs=6, **options)
    await finish(room)
    return table


async def test_rematch_on_an_older_result_goes_on_from_the_latest(room):
    first = await finished(room)
    for games in (1, 2, 3):
        await room.alice.press(first, "Rematch")
        assert f"Series, after {games} game" in room.table.text
        await room.alice.press(room.table, "Start")
        await finish(room)


async def test_an_ai_keeps_its_wins_while_it_sits_out(room):
    table = await finished(room, players=4)
    saved = await room.saved()
    earlier = Series(9, (Win(character=saved.seats[3].character),) * 9)
    await room.bot.tables.change(saved.id, lambda table, now: replace(table, series=earlier))

    await room.alice.pick(await room.alice.press(table, "Another game"), "Pick a game", "War")

    wins = 9 + (3 in saved.match.winners)
    assert f"{saved.seats[3].character.title()} (AI) {wins}" in room.table.text


async def test_another_game_takes_the_server_s_table_defaults_over_the_host_s_choices(room):
    rules = HouseRules(defaults={"frogs": {"invite_only": True, "turn_time": 45}})
    await HOUSE_RULES.change(room.bot.database, room.guild.id, lambda _: rules)
    table = await finished(room, turn_time=300, skill="easy")

    await room.alice.pick(await room.alice.press(table, "Another game"), "Pick a game", "Frogs")

    setup = (await room.saved()).setup
    assert (setup.invite_only, setup.turn_time, setup.skill) == (True, 45, "easy")


async def won_by_bob(room):
    """A result, in a series that Bob leads."""
    table = await finished(room, friends=[room.bob])
    saved = await room.saved()
    earlier = Series(9, (Win(user_id=room.bob.id, name="Bob", handle="bob"),) * 9)
    await room.bot.tables.change(saved.id, lambda table, now: replace(table, series=earlier))
    return table, 9 + (saved.match.winners == (1,))


async def test_a_person_keeps_their_wins_while_they_sit_out_until_they_are_forgotten(room):
    table, wins = await won_by_bob(room)
    await room.alice.press(table, "Rematch")
    await room.bob.press(await room.bob.press(table, "Another game"), "Decline")
    await room.restart()
    await room.carol.press(room.table, "Join")

    assert room.bob.id not in [one.id for one in (await room.saved()).people]
    assert f"Bob {wins}" in room.table.text

    await room.bob.press(await room.bob.slash("forget-me"), "Erase everything")
    assert "Bob" not in room.table.text
    assert not await room.bot.database.rows("SELECT id FROM tables WHERE state LIKE ?", "%Bob%")


@pytest.mark.parametrize("takes_invitations", [True, False])
async def test_another_game_offers_the_rematch_that_a_friend_has_opened(room, takes_invitations):
    table = await finished(room, friends=[room.bob])
    await room.bob.slash("profile", invitations=takes_invitations)
    opened_before = await room.bob.press(table, "Another game")
    await room.alice.press(table, "Rematch")

    await room.bob.pick(opened_before, "Pick a game", "War")
    said = opened_before.text
    offer = await room.bob.press(table, "Another game")
    assert offer.text == said
    assert f"{room.alice.mention} has opened the next game already: **Concentration**" in offer.text

    await room.bob.press(offer, "Accept")
    assert [one.name for one in (await room.saved()).people] == ["Alice", "Bob"]


async def test_rematch_offers_the_other_game_that_a_friend_has_opened(room):
    table = await finished(room, friends=[room.bob])
    await room.alice.pick(await room.alice.press(table, "Another game"), "Pick a game", "War")

    offer = await room.bob.press(table, "Rematch")
    assert "**War**" in offer.text
    await room.alice.slash("end")

    assert "invitation is closed" in (await room.bob.press(offer, "Accept")).text
