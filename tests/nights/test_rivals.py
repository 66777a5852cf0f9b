"""Roundabout ways to a say in one's own night: Discord's own powers, and `/forget-me`."""

import pytest

from bot.night import rounds
from bot.night.points import winners
from bot.night.rounds import BREAK_SECONDS
from bot.runtime.night.powers import NightPowers
from bot.table.model import Phase
from bot.table.refusal import Refusal
from tests.manners.server import kick, time_out
from tests.nights.evening import QUICK, Evening
from tests.nights.test_powers import OWN_GAME, remove, with_a_moderator
from tests.packs import PACKS

WITHHELD = "A moderator wins only"


async def forget(friend):
    await friend.press(await friend.slash("forget-me"), "Erase everything")


async def crowned(evening):
    return [one.name for one in winners(await evening.night())]


async def boss_and_two(room, **permissions):
    evening = await Evening.held(room, game=QUICK, rounds=2)
    boss = room.add_friend("Boss", **permissions)
    evening.friends.append(boss)
    await boss.slash("profile", text_only=True)
    await boss.press(evening.message, "Join")
    await room.alice.press(evening.message, "Start")
    return evening


@pytest.mark.spread(3)
@pytest.mark.parametrize("how", [kick, time_out])
@pytest.mark.parametrize(
    ("power", "points", "wins"),
    [("administrator", 100, False), ("ban_members", 400, True), ("add_reactions", 100, True)],
)
async def test_whoever_could_have_put_a_rival_out_must_beat_all_they_could_have_earned(
    room, how, power, points, wins
):
    evening = await boss_and_two(room, **{power: True})
    await evening.set_points(Bob=110, Boss=points, Alice=0)
    await how(room, room.bob)
    await room.wait(BREAK_SECONDS + 1)
    await evening.set_points(Boss=100, Alice=40)

    assert await crowned(evening) == ["Boss"] * wins
    assert (WITHHELD in evening.message.text) != wins


@pytest.mark.spread(1)
@pytest.mark.parametrize("how", [kick, time_out])
async def test_putting_the_leader_out_in_the_last_round_wins_nothing_either(room, how):
    evening = await boss_and_two(room, kick_members=True, moderate_members=True)
    await evening.set_points(Bob=200, Boss=190, Alice=0)
    await room.wait(BREAK_SECONDS + 1)
    await how(room, room.bob)
    await evening.play(absent=[room.bob])

    assert next(iter(await evening.points())) == "Boss"
    assert "This night has no winner" in evening.message.text


async def test_a_player_who_erases_their_data_is_no_referee(room):
    evening, boss = await with_a_moderator(room, rounds=2)
    await evening.set_points(Bob=100, Alice=70, Boss=40)
    await forget(boss)
    assert not await room.bot.parts.nights.store.naming(boss.id)

    assert OWN_GAME in (await boss.press(evening.message, "Call it off")).text
    assert OWN_GAME in await remove(boss, evening, room.bob)
    referee = room.add_friend("Referee", manage_messages=True)
    assert "out of this night" in await remove(referee, evening, room.bob)


@pytest.mark.spread(1)
@pytest.mark.parametrize("command", ["end", "remove", "bar"])
async def test_nor_do_their_commands_hand_the_night_to_a_friend(room, command):
    evening, boss = await with_a_moderator(room, rounds=2)
    await evening.set_points(Bob=300, Alice=70, Boss=40)
    await forget(boss)
    await room.wait(BREAK_SECONDS + 1)

    whom = {} if command == "end" else {"member": room.bob}
    said = await boss.slash(command, where=evening.threads[0], **whom)
    await evening.play()

    assert (OWN_GAME in said.text) == (command != "bar")
    assert await crowned(evening) == ([] if command == "bar" else ["Bob"])


async def test_erasing_their_data_does_not_let_a_nuisance_back_in(room):
    evening = await Evening.held(room, 3)
    await remove(room.alice, evening, room.carol)
    await forget(room.carol)
    assert "removed" in (await room.carol.press(evening.message, "Join")).text

    await room.add_friend("Dan").press(evening.message, "Join")
    assert (await evening.points()).keys() == {"Alice", "Bob", "Dan"}


async def test_someone_who_erases_their_data_before_the_deal_can_sign_up_again(room):
    evening = await Evening.held(room)
    await forget(room.bob)
    await room.bob.press(evening.message, "Join")
    assert "Bob" in await evening.points()


async def test_a_leader_cannot_draw_the_last_round_by_locking_its_thread_at_the_deal(room):
    evening = await Evening.started(room, game="concentration", rounds=2)
    await evening.set_points(Alice=100, Bob=40)
    await room.wait(BREAK_SECONDS + 1)
    await room.lock(evening.threads[0])

    [table] = await evening.tables()
    assert table.phase is Phase.PLAYING and not await crowned(evening)


async def test_a_player_cannot_end_a_table_while_it_waits_for_a_new_thread(room):
    evening, boss = await with_a_moderator(room, rounds=2)
    await evening.play(moves=3)
    await boss.slash("leave", where=evening.threads[0])
    [table], powers = await evening.tables(), NightPowers(room.bot.parts.nights, room.bot.tables)

    with room.env._bot_scope(), pytest.raises(Refusal):
        await powers.allow_ending(table.but(phase=Phase.PUT_AWAY), boss.id)


async def test_someone_whom_two_processes_deal_in_at_once_gets_one_seat(room):
    first = await Evening.started(room, game=QUICK)
    elsewhere, dan = room.add_channel("other", bot_lacks=["attach_files"]), room.add_friend("Dan")
    await room.carol.slash("night", elsewhere, game=QUICK)
    for friend in (room.bob, dan):
        await friend.press(room.table_in(elsewhere), "Join")
    nights = room.bot.parts.nights
    [second] = [one for one in await nights.store.open_in(room.guild.id) if not one.rounds]

    with room.env._bot_scope():  # as a process would that had found nobody busy
        await nights.change(second.id, rounds.start, PACKS)
    await room.settle()

    [table] = await room.bot.tables.naming(room.bob.id, Phase.PLAYING)
    assert table.channel_id == first.threads[0].id
    assert await room.bot.tables.naming(dan.id, Phase.PLAYING)
    assert (await nights.get(second.id)).entrant(room.bob.id).sits_out
