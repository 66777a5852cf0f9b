"""A series only goes forward, and its next game follows the server."""

from dataclasses import replace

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
