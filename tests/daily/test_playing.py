"""A day's deal, from `/daily` to the winner's replay."""

from random import Random
from types import SimpleNamespace

import pytest

from bot.runtime.daily import dailies
from bot.table.options import DAY
from tests.harness.room import open_room
from tests.records.club import dump, tables_with


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """Every day has the shortest game, whatever the date, and the deals repeat from run to run."""
    rng = Random(1)
    seeded = SimpleNamespace(
        token_bytes=rng.randbytes, token_hex=lambda size: rng.randbytes(size).hex()
    )
    monkeypatch.setattr(dailies, "secrets", seeded)
    monkeypatch.setattr(dailies, "is_fit", lambda pack: pack.id == "crazy-eights")
    monkeypatch.setattr(dailies, "_options", lambda pack: pack.game.options.of(pack.short))


async def begin(friend, where=None):
    panel = await friend.slash("daily", where=where)
    await friend.press(panel, "Play")
    return panel


async def finish(friend, panel, rng=None):
    """Returns every text that the panel showed on the way."""
    seen = []
    while panel.moves:
        seen.append(panel.text)
        assert await friend.move(panel, rng) is None
    return seen


async def play(friend, where=None, rng=None):
    panel = await begin(friend, where)
    await finish(friend, panel, rng)
    return panel


async def until_midnight(room, *, plus=30):
    [(ends_at,)] = await room.bot.database.rows("SELECT MAX(ends_at) FROM daily_deals")
    await room.wait(ends_at - room.env.now().timestamp() + plus)


async def count(room, name):
    return len(await room.bot.database.rows(f"SELECT 1 FROM {name}"))


async def post_winners_in(room, channel):
    manager = room.add_friend("Maya", manage_guild=True)
    settings = await manager.slash("settings")
    await manager.press(settings, "Daily deal")
    told = await manager.send(settings, "do::house-daily-channel:", [str(channel.id)])
    return manager, settings, told


def table_id(panel):
    return panel.moves[0]["custom_id"].split(":")[1]


def without_pictures(room):
    room.deny_bot(room.channel, "attach_files")


@pytest.mark.spread(1)
async def test_friends_play_one_deal_and_see_the_winners_game_tomorrow(database_location, errors):
    async with open_room(database_location) as room:
        alice, bob, carol, news = room.alice, room.bob, room.carol, room.add_channel("news")
        without_pictures(room)
        manager, settings, _ = await post_winners_in(room, news)
        hers, his = await begin(alice), await begin(bob)
        assert await finish(alice, hers) == await finish(bob, his)
        assert "Place 1 of 2" in his.text
        assert "Hard AI in your seat: " in his.text
        assert "1-day streak" in his.text
        assert room.messages() == alice.dms == []
        assert await count(room, "standings") == 0

        await bob.press(await bob.slash("leaderboard"), "Leave me off")
        board = await carol.slash("daily")
        assert "`1` Alice" in board.text
        assert "Bob" not in board.text
        assert "Play" not in (await alice.slash("daily")).labels

        await room.restart(down_for=DAY + 60)
        await room.restart()
        [post] = room.messages(news)
        assert "Alice came first" in post.text
        assert not post.pinged
        assert "Alice holds" in (await carol.press(post, "Winner's replay")).alt
        assert "That day is over" in (await carol.press(board, "Play")).text
        assert "Alice came first" in (await carol.slash("daily")).text
        assert "2-day streak" in (await play(alice)).text

        await manager.press(settings, "Stop posting")
        await room.restart(down_for=DAY)
        assert room.messages(news) == [post]
        await room.restart(down_for=8 * DAY)
        await room.wait(DAY + 1)
        assert await count(room, "daily_deals") == await count(room, "daily_tries") == 0


async def test_it_holds_no_channel_and_is_picked_up_anywhere(room):
    alice, other = room.alice, room.add_channel("other", bot_lacks=["attach_files"])
    without_pictures(room)
    panel = await alice.slash("daily")
    for _ in range(2):
        alice.tap(panel, panel.control("Play")["custom_id"])
    await room.settle()
    await alice.move(panel)
    assert await count(room, "tables") == 1
    no_table = (await room.bob.slash("table")).text
    for command in ("table", "end", "leave", "hand"):
        assert (await alice.slash(command)).text == no_table
    assert "Start" in (await room.bob.slash("play war")).labels

    await room.restart(down_for=1000)
    again = await begin(alice, other)
    assert again.text == panel.text.replace("\N{ZERO WIDTH SPACE}\n", "")  # less the finger's gap
    await room.wait(1000)
    await finish(alice, again)
    assert "Place 1 of 1" in again.text
    assert room.messages(other) == alice.dms == []


async def test_nothing_opens_the_deal_while_it_can_be_played(room):
    alice, bob = room.alice, room.bob
    without_pictures(room)
    hers, his = await begin(alice), await begin(bob)
    her_table, his_move = table_id(hers), his.moves[0]["custom_id"]
    assert not {"Hint", "Stop tips"} & {*hers.labels}
    assert "no hints" in (await alice.send(hers, f"do:{her_table}:hint:")).text
    for action in ("watch:", "join:", "take:1", "hand:", "details:", "resume:"):
        assert "isn't possible" in (await bob.send(his, f"do:{her_table}:{action}")).text
    await finish(alice, hers)
    assert hers.labels == ["Share", "Today's deal"]
    assert "isn't possible" in (await alice.send(hers, f"do:{her_table}:rematch:")).text

    manager = room.add_friend("Maya", manage_guild=True)
    settings = await manager.slash("settings")
    await manager.press(settings, "Nights")
    await manager.fill_in(settings, "Time zone", "Pacific/Kiritimati")
    await until_midnight(room, plus=-60)
    for friend, panel in ((alice, hers), (bob, his)):
        for action in ("replay:", "replay-at:0.0", "record:"):
            assert "no hints" in (await friend.send(panel, f"do:{her_table}:{action}")).text

    await room.gateway("shard_disconnect")  # so no timer closes his game
    await room.wait(61)
    assert "Alice holds" in (await bob.send(his, f"do:{her_table}:replay:")).text
    assert "closed" in (await bob.send(his, his_move)).text
    await room.gateway("shard_resumed")
    assert "without a result" in his.text


@pytest.mark.thorough
async def test_being_forgotten_or_barred_gives_no_second_try(room):
    alice, bob = room.alice, room.bob
    without_pictures(room)
    spare, panel = await alice.slash("daily"), await begin(alice)
    table = table_id(panel)
    await alice.press(await alice.slash("forget-me"), "Erase everything")
    assert "Play" not in (await alice.slash("daily")).labels
    assert tables_with(await dump(room.bot.database), alice.id, "Alice") == set()
    assert "had your try" in (await alice.press(spare, "Play")).text
    assert "no hints" in (await alice.send(spare, f"do:{table}:replay:")).text
    # Pressing is using the bot again, so her language is noted.
    assert tables_with(await dump(room.bot.database), alice.id, "Alice") == {"profiles"}

    moderator = room.add_friend("Maya", manage_guild=True)
    await begin(bob)
    await moderator.slash("bar", member=bob)
    await moderator.slash("unbar", member=bob)
    assert "Play" not in (await bob.slash("daily")).labels

    await until_midnight(room)
    assert await count(room, "daily_marks") == 0
    assert (await begin(alice)).moves


async def test_a_result_is_shared_once(room):
    alice = room.alice
    await alice.slash("profile", text_only=True)
    result = await play(alice)
    assert result.alt is None
    [(table,)] = await room.bot.database.rows("SELECT id FROM tables")
    assert "no hints" in (await alice.send(result, f"do:{table}:film:")).text
    share = result.control("Share")["custom_id"]
    assert "no result" in (await room.bob.send(await room.bob.slash("daily"), share)).text
    room.fail("POST", f"/channels/{room.channel.id}/messages", status=403, code=50013, times=None)
    assert await alice.press(result, "Share")
    room.heal()
    for _ in range(2):
        alice.tap(result, share)
    await room.settle()
    [card] = room.messages()
    assert "Place 1 of 1" in card.text
    assert not card.pinged
    assert "already shared" in alice.told
    assert "Play" in (await room.bob.press(card, "Today's deal")).labels


async def test_winners_posted_just_before_a_crash_are_not_posted_again(room):
    hidden, news = room.add_channel("hidden", bot_lacks=["send_messages"]), room.add_channel("news")
    without_pictures(room)
    manager, settings, told = await post_winners_in(room, hidden)
    assert "can't post" in told.text
    await manager.send(settings, "do::house-daily-channel:", [str(news.id)])
    await play(room.alice)
    room.fail("POST", f"/channels/{news.id}/messages", status=503, times=None)
    await until_midnight(room)
    assert room.messages(news) == []
    room.heal()
    await room.wait(120)
    [post] = room.messages(news)

    async with room.bot.database.transaction() as transaction:
        await transaction.run("UPDATE daily_deals SET is_closed = 0")
    await room.restart(down_for=3600)
    assert room.messages(news) == [post]


async def test_a_dm_has_its_own_deal_and_no_board(room):
    alice, bob = room.alice, room.bob
    await alice.slash("profile", text_only=True)
    result = await play(alice, alice.user.dm_channel, Random(1))
    assert "Hard AI in your seat" in result.text
    assert "Place" not in result.text
    assert "Share" not in result.labels
    assert "Play" in (await alice.slash("daily")).labels
    assert len({*await room.bot.database.rows("SELECT seed FROM daily_deals")}) == 2
    await until_midnight(room)
    assert (await bob.slash("daily", where=bob.user.dm_channel)).labels == ["Play"]
    assert "My replay" in (await alice.slash("daily", where=alice.user.dm_channel)).labels
