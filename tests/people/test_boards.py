"""The boards show a server's members, under the names that they have now."""

import pytest

from bot.chat.people.membership import AT_ONCE, BELIEVED_SECONDS
from bot.store.database import write
from bot.table.options import DAY
from tests.daily.test_playing import begin, post_winners_in, until_midnight
from tests.harness.room import open_room
from tests.manners.server import bar, kick, time_out
from tests.records.club import dump, play_on, tables_with

LOOK_UPS = "/guilds/*/members/*"


async def ban(room, friend):
    room.env.backend.apply_ban(room.guild.id, friend.id, None)
    await room.settle()


async def leave_while_the_bot_is_off(room, friend):
    await room.bot.close()
    room.guild.remove_member(friend.member)
    await room.restart()


async def rejoin(room, friend):
    friend.member = room.guild.add_member(friend.user)
    await room.settle()


async def rank(room, *friends):
    """On the War leaderboard, in this order."""
    for at, friend in enumerate(friends):
        await write(
            room.bot.database,
            "INSERT INTO standings (user_id, guild_id, game, name, played, won, streak,"
            " best_streak, mu, sigma, merit) VALUES (?, ?, 'war', 'Old', 99, ?, 0, 0, 25, 8, ?)",
            *(friend.id, room.guild.id, 99 - at, 99 - at),
        )


async def leaderboard(friend):
    return (await friend.slash("leaderboard", game="war")).text


async def finish_daily(room, friend, lead=None):
    """In one go, and with this lead on the board."""
    panel = await begin(friend)
    with room.env._bot_scope():
        await room.bot.tables.change(panel.moves[0]["custom_id"].split(":")[1], play_on)
    await room.settle()
    if lead is not None:
        sql = "UPDATE daily_tries SET ahead = ? WHERE user_id = ?"
        await write(room.bot.database, sql, lead, friend.id)
    return panel


async def daily(friend):
    return (await friend.slash("daily")).text


def look_ups(room):
    return sum("/members/" in one.path for one in room.requests)


@pytest.mark.spread(2)
@pytest.mark.parametrize("lose", [kick, ban, bar, leave_while_the_bot_is_off])
async def test_they_are_off_both_boards_until_they_are_back(room, lose):
    alice, bob = room.alice, room.bob
    await rank(room, bob, alice)
    await finish_daily(room, bob, lead=9)
    await finish_daily(room, alice, lead=1)
    await room.wait(BELIEVED_SECONDS)

    await lose(room, bob)

    for board, first in ((await leaderboard(alice), "🥇"), (await daily(alice), "`1`")):
        assert "Bob" not in board
        assert f"{first} Alice" in board.replace("*", "")
    assert "Place 1 of 1" in await daily(alice)
    assert "99" not in (await alice.slash("stats", member=bob.user)).text

    if lose is bar:
        await room.add_friend("Maya", manage_guild=True).slash("unbar", member=bob)
    else:
        await rejoin(room, bob)
        await room.wait(BELIEVED_SECONDS)
    assert "🥇 Bob · 99 wins" in await leaderboard(alice)
    assert "`1` Bob" in await daily(alice)
    assert "99" in (await alice.slash("stats", member=bob)).text


async def test_places_close_up_below_the_top_ten_too(room):
    crowd = [room.add_friend(f"Player {number:02}") for number in range(30)]
    await rank(room, *crowd, room.alice)
    for friend in (*crowd[:12], *crowd[-3:]):
        await kick(room, friend)

    board = await leaderboard(room.alice)

    assert "🥇 Player 12" in board
    assert "`10.` Player 21" in board
    assert "`16.` " in board
    await room.wait(BELIEVED_SECONDS)
    before = look_ups(room)
    await leaderboard(room.alice)
    assert look_ups(room) - before == 10 + AT_ONCE


@pytest.mark.spread(2)
@pytest.mark.parametrize(
    "error", [(500, 0), (403, 0), (403, 50001), (404, 0), (404, 10004)], ids=str
)
async def test_an_error_changes_nobodys_standing(room, error):
    await rank(room, room.bob, room.carol, room.alice)
    await kick(room, room.carol)
    await leaderboard(room.alice)
    await room.restart()
    room.fail("GET", LOOK_UPS, status=error[0], code=error[1], times=None)

    board = await leaderboard(room.alice)

    assert "🥇 Bob" in board
    assert "Carol" not in board


async def test_nobody_is_asked_about_while_their_server_is_unavailable(room):
    await rank(room, room.bob)
    room.bot.get_guild(room.guild.id).unavailable = True
    room.fail("GET", LOOK_UPS, status=404, code=10007, times=None)

    assert "Bob" in await leaderboard(room.alice)


async def test_a_command_proves_that_someone_is_back(room):
    await rank(room, room.bob)
    await ban(room, room.bob)
    await room.restart()
    room.fail("GET", LOOK_UPS, status=500, times=None)
    await rejoin(room, room.bob)
    assert "leaderboard" in (board := await leaderboard(room.alice))
    assert "99" not in board

    await room.bob.slash("help")

    assert "Bob" in await leaderboard(room.alice)


async def test_an_absence_is_stored_only_of_a_player_and_is_erased(database_location, errors):
    async with open_room(database_location) as room:
        await rank(room, room.bob, room.alice)
        await ban(room, room.bob)
        await ban(room, room.carol)
        stored = await dump(room.bot.database)
        assert "absences" in tables_with(stored, room.bob.id)
        assert tables_with(stored, room.carol.id) == set()
        assert "Bob" not in await leaderboard(room.alice)

        dm = room.bob.user.dm_channel
        await room.bob.press(await room.bob.slash("forget-me", where=dm), "Erase everything")

        assert tables_with(await dump(room.bot.database), room.bob.id) == set()


async def test_the_card_of_someone_who_has_gone_since_cannot_be_shared(room):
    await rank(room, room.bob)
    card = await room.alice.slash("stats", member=room.bob)
    await kick(room, room.bob)

    await room.alice.press(card, "Share")

    assert "isn't in this server" in card.text
    assert room.messages() == []


@pytest.mark.thorough
async def test_the_winner_is_posted_once_discord_says_who_is_still_there(room):
    news = room.add_channel("news")
    await post_winners_in(room, news)
    await finish_daily(room, room.bob, lead=9)
    await finish_daily(room, room.alice, lead=1)
    await kick(room, room.bob)
    room.fail("GET", LOOK_UPS, status=500, times=None)
    await until_midnight(room)
    assert room.messages(news) == []

    room.heal()
    await room.wait(120)

    [post] = room.messages(news)
    assert "Alice came first" in post.text
    assert "Bob" not in post.text + await daily(room.carol)


@pytest.mark.thorough
async def test_nothing_is_posted_if_everyone_who_finished_has_gone(room):
    news = room.add_channel("news")
    await post_winners_in(room, news)
    await finish_daily(room, room.bob)
    await leave_while_the_bot_is_off(room, room.bob)

    await until_midnight(room)

    assert room.messages(news) == []
    assert await room.bot.database.rows("SELECT is_closed FROM daily_deals") == [(1,)]


@pytest.mark.thorough
async def test_the_daily_board_follows_every_change_of_name(room):
    bob, carol = room.bob, room.carol
    await bob.slash("profile", name="Rude")
    await finish_daily(room, bob)

    profile = await bob.slash("profile", where=bob.user.dm_channel, name="Polite")
    assert "`1` Polite" in await daily(carol)
    await bob.press(profile, "Use my Discord name")
    assert "`1` Bob" in await daily(carol)

    await room.restart(down_for=DAY)
    room.env.backend.edit_member(room.guild.id, bob.id, {"nick": "Robert"})
    await room.wait(BELIEVED_SECONDS)
    page = await carol.slash("daily")
    assert "Robert came first" in page.text
    replay = (await carol.press(page, "Winner's replay")).text
    assert "Robert" in replay
    assert "Rude" not in replay


async def test_a_name_chosen_during_a_timeout_waits_for_its_end(room):
    bob = room.bob
    await finish_daily(room, bob)
    await time_out(room, bob)

    await bob.slash("profile", where=bob.user.dm_channel, name="Rude")
    assert "`1` Bob" in await daily(room.carol)

    room.env.backend.edit_member(room.guild.id, bob.id, {"timed_out_until": None})
    await room.wait(BELIEVED_SECONDS)
    assert "`1` Rude" in await daily(room.carol)
