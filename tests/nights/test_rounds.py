"""A night from its sign-up to its podium, and all that can happen to it on the way."""

from bot.night.rounds import BREAK_SECONDS
from bot.night.schedule import SIGN_UP_SECONDS
from bot.night.sign_up import ANYONE_STARTS_SECONDS
from bot.table.model import Phase
from tests.nights.evening import QUICK, Evening


async def test_a_night_goes_from_sign_up_to_podium_and_counts_once(room):
    evening = await Evening.held(room, 3, game=QUICK, rounds=2)
    assert evening.message.labels[:3] == ["Join", "Leave", "Start"]
    assert "Alice · Bob · Carol" in evening.message.text
    assert "Only the organiser" in (await room.bob.press(evening.message, "Start")).text

    await room.alice.press(evening.message, "Start")
    [thread] = evening.threads
    assert f"<#{thread.id}>" in evening.message.text
    assert {*room.messages(thread)[0].pinged} == {one.id for one in evening.friends}
    assert all(len(friend.dms) == 1 for friend in evening.friends)
    await evening.play()
    assert sorted((await evening.points()).values()) == [40, 85, 85]
    [table] = await evening.tables()
    assert "Rematch" not in evening.table_message(table).labels
    refused = await room.bob.send(evening.table_message(table), f"do:{table.id}:rematch:")
    assert "part of a card night" in refused.text

    assert "A short break" in evening.message.text
    await room.restart()
    await room.wait(BREAK_SECONDS + 1)
    assert "Round 2 of 2" in evening.message.text
    assert len(evening.threads) == 1
    await evening.play()
    await room.restart()

    points = await evening.points()
    assert sum(points.values()) == 2 * 3 * 70
    assert len(evening.messages) == 1
    for friend, name in zip(evening.friends, ("Alice", "Bob", "Carol"), strict=True):
        has_won = points[name] == max(points.values())
        assert ("Nights won: 1" in (await friend.slash("stats")).text) == has_won

    podium = evening.message
    await room.bob.press(podium, "Another night")
    await room.carol.press(podium, "Another night")
    assert len(evening.messages) == 2
    assert "Old Maid · 2 rounds" in evening.message.text
    assert "Bob · Carol" in evening.message.text


async def test_the_standings_picture_stays_current_and_becomes_the_podium(room):
    evening = await Evening.started(room, game="war", rounds=1, pictures=True)
    standings = evening.message.file
    assert evening.message.alt == "Alice has no points. Bob has no points."
    await room.add_friend("Referee", manage_messages=True).slash("end", where=evening.threads[0])
    assert evening.message.alt == "Place 1: Alice, 70 points. Place 1: Bob, 70 points."
    assert evening.message.file not in (None, standings)
    assert "Alice and Bob share the night!" in evening.message.text


async def test_someone_absent_holds_nobody_up_and_earns_nothing(room):
    evening = await Evening.started(room, 3, game=QUICK, rounds=1)
    await evening.play(absent=[room.carol])
    points = await evening.points()
    assert points["Carol"] == 0 < min(points["Alice"], points["Bob"])


async def test_a_table_where_everyone_is_away_plays_itself_out(room):
    evening = await Evening.started(room, game=QUICK, rounds=2)
    await evening.play(absent=evening.friends)
    assert (await evening.tables())[0].phase is Phase.FINISHED
    assert await evening.points() == {"Alice": 0, "Bob": 0}

    for friend in evening.friends:
        await friend.press(evening.message, "Join")
    assert "Only the organiser" in (await room.bob.press(evening.message, "Skip the break")).text
    skip = evening.message.control("Skip the break")["custom_id"]
    await room.alice.send(evening.message, skip)
    await room.alice.send(evening.message, skip)
    assert len((await evening.night()).rounds) == 2


async def test_time_for_which_the_bot_was_away_does_not_end_a_round(room):
    evening = await Evening.started(room, game=QUICK, rounds=1)
    await room.gateway("shard_disconnect")
    await room.wait(900)
    await room.gateway("shard_resumed")
    await room.restart(down_for=3600)
    [table] = await evening.tables()
    assert table.phase is Phase.PLAYING
    await room.wait((await evening.night()).rounds[-1].ends_at - room.env.now().timestamp() + 1)
    assert "Another night" in evening.message.labels


async def test_a_latecomer_plays_from_the_next_round_and_a_dropout_keeps_their_points(room):
    evening = await Evening.started(room, game=QUICK, rounds=2)
    assert "next round" in (await room.carol.press(evening.message, "Join")).text
    await evening.play()
    earned = (await evening.points())["Bob"]
    await room.bob.press(evening.message, "Leave")
    await room.alice.press(evening.message, "Skip the break")
    [table] = await evening.tables()
    assert {one.name for one in table.people} == {"Alice", "Carol"}
    assert (await evening.points())["Bob"] == earned > 0
    assert "last round" in (await room.bob.press(evening.message, "Join")).text
    place = await room.carol.press(evening.message, "My place")
    assert place.links == [f"https://discord.com/channels/{room.guild.id}/{table.channel_id}"]


async def test_no_stranger_can_sit_down_and_no_player_can_end_a_table(room):
    evening = await Evening.held(room, game="frogs", rounds=1)
    boss, referee = (room.add_friend(one, manage_messages=True) for one in ("Boss", "Referee"))
    await boss.press(evening.message, "Join")
    await room.alice.press(evening.message, "Start")
    [table], [thread] = await evening.tables(), evening.threads
    message = evening.table_message(table)
    assert "Join" not in message.labels
    assert "part of a card night" in (await room.carol.send(message, f"do:{table.id}:take:3")).text
    for player in (room.alice, boss):
        assert "part of a card night" in (await player.slash("end", where=thread)).text
    assert await room.bot.tables.store.count_hosted(room.alice.id) == 0

    await referee.slash("end", where=thread)
    assert await evening.points() == {"Alice": 70, "Bob": 70, "Boss": 70}


async def test_removed_barred_and_forgotten_people_leave_their_seats_and_the_night_goes_on(room):
    evening = await Evening.started(room, 5, game=QUICK, rounds=2)
    alice, bob, carol, dan, _ = evening.friends
    picker = await alice.press(evening.message, "Remove someone")
    await alice.pick(picker, "Remove someone", bob)
    assert "removed" in (await bob.press(evening.message, "Join")).text
    await room.add_friend("Boss", manage_guild=True).slash("bar", member=carol)
    await alice.press(await alice.slash("forget-me"), "Erase everything")

    [table], night = await evening.tables(), await evening.night()
    assert {one.name for one in table.people} == {"Dan", "Eve"}
    assert night.organiser_id == dan.id
    assert not await room.bot.parts.nights.store.naming(alice.id)
    assert "Alice" not in evening.message.text
    await evening.play()
    points = await evening.points()
    assert points.keys() == {"Dan", "Eve"} and points["Dan"] > 0


async def test_calling_it_off_stops_its_games_and_nobody_wins(room):
    evening = await Evening.started(room, game=QUICK)
    assert "Only the organiser" in (await room.bob.press(evening.message, "Call it off")).text
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Call it off")
    [table] = await evening.tables()
    assert "called off" in evening.message.text
    assert "called off" in evening.table_message(table).text
    assert not await room.bot.database.rows("SELECT * FROM nights_won")


async def test_a_deleted_message_comes_back_and_a_deleted_thread_holds_nobody_up(room):
    evening = await Evening.started(room, game=QUICK, rounds=2)
    await room.delete(evening.message)
    assert "Round 1 of 2" in evening.message.text
    [thread] = evening.threads
    room.env.backend.delete_channel(thread.id)
    await room.settle()
    await room.alice.press(evening.message, "Skip the break")
    [table] = await evening.tables()
    assert table.phase is Phase.PLAYING and table.channel_id != thread.id


async def test_an_organiser_who_walks_away_is_not_needed(room):
    evening = await Evening.held(room, game=QUICK)
    await room.wait(ANYONE_STARTS_SECONDS + 1)
    assert "Only the organiser" in (await room.carol.press(evening.message, "Start")).text
    await room.bob.press(evening.message, "Start")
    assert "Round 1 of 3" in evening.message.text


async def test_a_night_of_one_cannot_start_and_closes_by_itself(room):
    evening = await Evening.held(room, 1)
    assert "two people" in (await room.alice.press(evening.message, "Start")).text
    assert "already" in (await room.bob.slash("night")).text
    await room.wait(SIGN_UP_SECONDS + 1)
    assert evening.message.labels == ["Another night"]


async def test_where_threads_cannot_be_made_nobody_is_signed_up(room):
    bare = room.add_channel("bare", bot_lacks=["create_public_threads"])
    assert "Create Public Threads" in (await room.alice.slash("night", where=bare)).text
    assert not room.messages(bare)
    evening = await Evening.started(room, game=QUICK)
    assert "text channel" in (await room.carol.slash("night", where=evening.threads[0])).text


async def test_a_night_whose_threads_are_refused_says_so(room):
    room.fail("POST", "/channels/*/threads", status=400, code=160006, times=None)
    evening = await Evening.started(room, game=QUICK)
    assert "couldn't make threads" in evening.message.text


async def test_a_failure_half_way_through_a_round_s_opening_opens_no_table_twice(room):
    evening = await Evening.held(room, 4, game="war")
    room.fail("POST", "/channels/*/threads", status=503, times=None)
    await room.alice.press(evening.message, "Start")
    assert "Setting up" in evening.message.text
    room.heal()
    await room.restart()
    assert len(evening.threads) == 2
    assert await room.bot.tables.store.count_live() == 2
