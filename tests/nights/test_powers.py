"""Nobody judges their own game, and a nuisance can still be removed."""

import pytest

from bot.night.points import winners
from bot.night.rounds import BREAK_SECONDS
from bot.pages.night.page import night_page
from bot.table.model import Phase
from render.sheets.standings import draw_podium
from tests.nights.evening import QUICK, Evening
from tests.packs import PACKS, WORDS

OWN_GAME = "isn't playing in this night"


async def remove(by, evening, whom):
    picker = await by.press(evening.message, "Remove someone")
    return (await by.pick(picker, "Remove someone", whom) or picker).text


async def with_a_moderator(room, **options):
    evening = await Evening.held(room, game=QUICK, **options)
    boss = room.add_friend("Boss", manage_guild=True)
    evening.friends.append(boss)
    await boss.slash("profile", text_only=True)
    await boss.press(evening.message, "Join")
    await room.alice.press(evening.message, "Start")
    return evening, boss


@pytest.mark.parametrize("leaves_first", [False, True])
async def test_no_player_can_remove_a_rival_or_call_the_night_off(room, leaves_first):
    evening, boss = await with_a_moderator(room, rounds=2)
    question = await room.alice.press(evening.message, "Call it off")
    await evening.play()
    points = await evening.points()

    for player in (room.alice, boss):
        if leaves_first:
            await player.press(evening.message, "Leave")
        assert OWN_GAME in await remove(player, evening, room.bob)
        assert OWN_GAME in (await player.press(evening.message, "Call it off")).text
    assert OWN_GAME in (await room.alice.press(question, "Call it off")).text
    assert OWN_GAME in (await room.bob.press(evening.message, "Call it off")).text
    assert await evening.points() == points

    referee = room.add_friend("Referee", manage_messages=True)
    assert "out of this night" in await remove(referee, evening, room.bob)
    assert "Bob" not in await evening.points()


async def test_a_player_can_remove_someone_who_has_not_played_unless_it_is_their_one_rival(room):
    evening = await Evening.started(room, 3, game=QUICK)
    assert "out of this night" in await remove(room.alice, evening, room.carol)
    assert OWN_GAME in await remove(room.alice, evening, room.bob)
    assert not await room.bot.database.rows("SELECT * FROM results")


async def test_a_moderator_at_one_table_has_no_say_at_another(room):
    evening = await Evening.held(room, 3, game="war", rounds=1)
    boss = room.add_friend("Boss", manage_guild=True)
    evening.friends.append(boss)
    await boss.press(evening.message, "Join")
    await room.alice.press(evening.message, "Start")
    await evening.play(moves=2)
    other = next(one for one in await evening.tables() if one.seat_of(boss.id) is None)
    thread, rival = evening.thread_of(other), evening.friend(other.people[0])

    assert OWN_GAME in (await boss.slash("end", where=thread)).text
    assert OWN_GAME in (await boss.slash("remove", where=thread, member=rival)).text
    assert (await room.bot.tables.get(other.id)).version == other.version


async def test_remove_at_a_nights_table_holds_for_the_night_and_its_referee_cannot_win(room):
    evening = await Evening.started(room, 3, game=QUICK, rounds=2)
    await evening.play(moves=3)
    referee = room.add_friend("Referee", manage_messages=True)
    evening.friends.append(referee)
    said = await referee.slash("remove", where=evening.threads[0], member=room.carol)
    assert "out of this night" in said.text
    await evening.play()
    assert "removed" in (await room.carol.press(evening.message, "Join")).text
    await referee.press(evening.message, "Join")
    assert "after acting as its referee: Referee" in evening.message.text
    await room.wait(BREAK_SECONDS + 1)

    [table] = await evening.tables()
    assert {one.name for one in table.people} == {"Alice", "Bob", "Referee"}
    lost = await room.bot.database.rows("SELECT * FROM results WHERE user_id = ?", room.carol.id)
    assert not lost


@pytest.mark.parametrize("is_playing", [False, True])
async def test_barring_the_leader_hands_the_night_on_only_if_a_bystander_does_it(room, is_playing):
    evening, boss = await with_a_moderator(room, rounds=2)
    await evening.set_points(Bob=300, Boss=100, Alice=40)
    by = boss if is_playing else room.add_friend("Referee", manage_guild=True)

    await by.slash("bar", member=room.bob)
    await room.wait(BREAK_SECONDS + 1)
    await evening.play()

    assert "Bob" not in evening.message.text
    night = await evening.night()
    has_crown = night_page(WORDS, PACKS, night, can_draw=True).picture.draw is draw_podium
    assert bool(winners(night)) == has_crown != is_playing
    assert ("This night has no winner" in evening.message.text) == is_playing
    assert ("after acting as its referee: Boss" in evening.message.text) == is_playing


async def test_a_player_cannot_skip_the_break_in_which_a_rival_may_come_back(room):
    evening = await Evening.started(room, 3, game=QUICK, rounds=3)
    await evening.play()
    await room.alice.press(evening.message, "Skip the break")
    await evening.play(absent=[room.carol])

    assert "can't skip" in (await room.alice.press(evening.message, "Skip the break")).text
    await room.carol.press(evening.message, "Join")
    await room.alice.press(evening.message, "Skip the break")
    assert len((await evening.tables())[0].people) == 3


async def test_a_leader_cannot_end_the_night_early_by_leaving_it(room):
    evening = await Evening.started(room, game=QUICK, rounds=3)
    await evening.set_points(Alice=100, Bob=40)
    await room.alice.press(evening.message, "Leave")
    await room.wait(BREAK_SECONDS + 1)
    assert await evening.points() == {"Bob": 240, "Alice": 100}
    assert "Bob wins the night" in evening.message.text and "Bob stayed" in evening.message.text


@pytest.mark.parametrize("how", ["deleted", "locked"])
async def test_a_game_that_loses_its_thread_goes_on_in_another(room, how):
    evening = await Evening.started(room, game="concentration", rounds=1)
    await evening.play(moves=4)
    [before], [thread] = await evening.tables(), evening.threads
    if how == "locked":
        await room.lock(thread)
    else:
        room.env.backend.delete_channel(thread.id)
        await room.settle()

    [table] = await evening.tables()
    assert (table.phase, table.revision) == (Phase.PLAYING, before.revision)
    assert f"<#{table.channel_id}>" in evening.message.text and table.channel_id != thread.id
    await evening.play(moves=2)
    assert (await evening.tables())[0].revision == before.revision + 2
