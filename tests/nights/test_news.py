"""A night keeps people informed, and its advice works when it is followed."""

import pytest

from bot.night.model import Stage
from bot.night.rounds import BREAK_SECONDS
from bot.night.schedule import SIGN_UP_SECONDS
from bot.table.model import Phase
from tests.nights.evening import HOUR, QUICK, Evening


def link_to(room, message):
    return f"https://discord.com/channels/{room.guild.id}/{message.channel_id}/{message.id}"


async def test_games_and_tables_list_a_planned_night_for_those_whom_it_concerns(room):
    evening = await Evening.held(room, starts="in 3 days")
    url, at = link_to(room, evening.message), round((await evening.night()).starts_at)
    await room.alice.slash("night", room.add_channel("staff", hidden_from=[room.carol]))

    for place in (room.channel, room.bob.user.dm_channel):
        games = await room.bob.slash("games", place)
        assert games.links == [url] and f"<t:{at}:f>" in games.text
    assert "Card night" not in (await room.carol.slash("games")).text
    listed = (await room.carol.slash("tables")).text
    assert url in listed and listed.count("signed up") == 1
    assert (await room.bob.slash("tables")).text.count("signed up") == 2


async def test_games_leads_back_to_an_unfinished_daily_deal(room):
    await room.bob.slash("profile", text_only=True)
    assert "Daily deal" not in (await room.bob.slash("games")).text
    await room.bob.press(await room.bob.slash("daily"), "Play")

    games = await room.bob.slash("games")
    assert "Daily deal" in games.text and "Your turn" in games.text
    assert (await room.bob.send(games, games.control("Play")["custom_id"]) or games).moves
    assert (await room.bob.slash("games", room.bob.user.dm_channel)).links


async def test_those_signed_up_are_told_once_when_a_night_is_called_off(room):
    evening = await Evening.held(room, 3, starts="in 3 days")
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Call it off")
    await room.restart()
    [told] = [one for one in room.messages() if one.pinged]
    assert "called off" in told.text and {*told.pinged} == {room.bob.id, room.carol.id}


async def test_a_sign_up_that_nobody_starts_closes_for_that_reason(room):
    evening = await Evening.held(room, 3)
    await room.wait(SIGN_UP_SECONDS + 1)
    assert "Nobody pressed **Start**" in evening.message.text


async def test_start_asks_first_if_the_night_is_set_for_later(room):
    evening = await Evening.held(room, game=QUICK, starts="in 7 days")
    question = await room.alice.press(evening.message, "Start")
    assert (await evening.night()).stage is Stage.SIGN_UP
    forged = question.control("Start now")["custom_id"]
    assert "Only the organiser" in (await room.bob.send(evening.message, forged)).text
    await room.alice.press(question, "Start now")
    assert "Round 1 of 3" in evening.message.text


async def test_two_nights_never_seat_one_person_at_once(room):
    evening = await Evening.started(room, game=QUICK)
    annex, dan = room.add_channel("annex"), room.add_friend("Dan")
    await room.carol.slash("night", annex, game=QUICK)
    [other] = room.messages(annex)
    await room.bob.press(other, "Join")
    assert "another night" in (await room.carol.press(other, "Start")).text
    await dan.press(other, "Join")
    await room.carol.press(other, "Start")

    assert "Sitting out until they press **Join** on the standings: Bob" in other.text
    assert len(await room.bot.tables.store.naming(room.bob.id, Phase.PLAYING)) == 1
    assert link_to(room, evening.message) in (await room.bob.press(other, "Join")).text
    await room.bob.press(evening.message, "Leave")
    assert "next round" in (await room.bob.press(other, "Join")).text


async def test_of_two_nights_for_the_same_people_and_time_one_waits_for_the_other(room):
    annex = room.add_channel("annex")
    evening = await Evening.held(room, game=QUICK, rounds=1, starts="in 1h")
    starts = f"<t:{round((await evening.night()).starts_at)}>"
    await room.alice.slash("night", annex, game=QUICK, rounds=1, starts=starts)
    await room.bob.press(room.messages(annex)[0], "Join")
    await room.wait(HOUR + 30)
    store = room.bot.parts.nights.store
    [first] = await store.under_way()

    await room.alice.send(
        evening.message if first.channel_id == room.channel.id else room.table_in(annex),
        f"do::night-call-off:{first.id}/once",
    )
    await room.wait(30)
    [second] = await store.under_way()
    assert second.id != first.id and len(second.playing) == 2


async def test_someone_who_makes_no_move_sits_out_until_they_press_join(room):
    evening = await Evening.started(room, 3, game=QUICK, rounds=3)
    await evening.play(absent=[room.carol])
    [hand] = [one for one in room.carol.dms if "Standings" in one.labels]
    for message in (evening.message, hand):
        assert "until they press **Join** on the standings: Carol" in message.text
    await room.wait(BREAK_SECONDS + 1)
    assert {one.name for one in (await evening.tables())[0].people} == {"Alice", "Bob"}

    await room.carol.press(evening.message, "Join")
    await evening.play()
    await room.wait(BREAK_SECONDS + 1)
    assert len((await evening.tables())[0].people) == 3


async def test_a_table_ends_with_the_points_earned_and_a_way_to_the_standings(room):
    evening = await Evening.started(room, game=QUICK, rounds=1)
    await evening.play()
    [table], (first, last) = await evening.tables(), await evening.points()
    for message in (evening.table_message(table), room.bob.dms[-1]):
        assert f"**Points for the night:** {first}\xa0+100 · {last}\xa0+40" in message.text
        assert link_to(room, evening.message) in message.links


async def test_what_leaving_promises_comes_true_in_each_round(room):
    evening = await Evening.started(room, 3, game=QUICK, rounds=2)
    said = await room.bob.slash("leave", evening.threads[0])
    assert "a seat next round" in said.text and said.links == [link_to(room, evening.message)]
    assert "gets you back in" in (await room.carol.press(evening.message, "Leave")).text
    await room.carol.press(evening.message, "Join")
    await evening.play()
    await room.wait(BREAK_SECONDS + 1)
    assert len((await evening.tables())[0].people) == 3

    assert "last round" in (await room.bob.slash("leave", evening.threads[0])).text
    for _ in range(2):
        assert "Join" not in (await room.carol.press(evening.message, "Leave")).text


async def test_last_weeks_message_stops_naming_a_night_that_is_called_off(room):
    evening = await Evening.held(room, 1, starts="in 1h", weekly=True)
    await room.wait(HOUR + 60)
    last_week = evening.messages[0]
    assert "The next one is" in last_week.text
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Every week")
    assert "The next one is" not in last_week.text and "Every week" not in last_week.text


async def test_nobody_is_told_to_ask_for_an_invitation_to_a_game_that_has_started(room):
    table = await room.start("go-fish", friends=[room.bob, room.carol], players=3)
    boss = room.add_friend("Boss", manage_guild=True)
    assert "for good" in (await boss.slash("remove", member=room.bob)).text
    assert "can't come back" in (await room.bob.press(table, "Join")).text


@pytest.mark.parametrize(
    ("game", "is_told"), [("go-fish", True), ("concentration", False), ("war", False)]
)
async def test_the_call_to_a_table_says_if_its_game_is_too_short_to_be_rated(room, game, is_told):
    evening = await Evening.started(room, game=game)
    call = room.messages(evening.threads[0])[0]
    assert "this is your table" in call.text
    assert ("too short to be rated" in call.text) is is_told


async def test_help_says_that_tables_lists_nights(room):
    assert "games that you can join, and card nights" in (await room.bob.slash("help")).text
