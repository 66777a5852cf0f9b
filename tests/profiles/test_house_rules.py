"""A server's own way of playing, set with /settings."""

import json

import discord
import pytest

from bot.store.database import write
from bot.store.people.preferences import HOUSE_RULES
from bot.table.clocks.deadlines import IDLE_SECONDS
from bot.table.preferences.house_rules import HouseRules
from rules import GAMES


class Manager:
    """Someone with Manage Server, and their /settings panel."""

    def __init__(self, room):
        self.room = room
        self.friend = room.add_friend("Morgan", manage_guild=True)

    async def open(self):
        self.panel = await self.friend.slash("settings")
        return self

    async def press(self, label):
        return await self.friend.press(self.panel, label)

    async def pick(self, placeholder, choice):
        return await self.friend.pick(self.panel, placeholder, choice)

    async def allow(self, *channels):
        await self.friend.send(self.panel, "do::house-channels:", [str(one.id) for one in channels])


@pytest.fixture
async def manager(room):
    return await Manager(room).open()


async def test_only_someone_with_manage_server_may_look_or_change(room, manager):
    command = room.env.bot.tree.get_command("settings")
    assert command.guild_only
    assert command.default_permissions == discord.Permissions(manage_guild=True)

    room.env.backend.edit_role(room.guild.id, room.guild.roles["morgan"].id, {"permissions": 0})
    for custom_id, values in [
        ("do::house:", None),
        ("do::house-threads:on", None),
        ("do::house-channels:", [str(room.channel.id)]),
        ("do::house-game:", ["war"]),
        ("do::house-set:war/music=true", None),
        ("do::house-type:war/turn_time", None),
        ("do::house-reset:war/", None),
    ]:
        assert "Manage Server" in (await manager.friend.send(manager.panel, custom_id, values)).text
    assert await HOUSE_RULES.load(room.bot.database, room.guild.id) == HouseRules()


async def test_new_tables_take_the_servers_defaults_unless_play_says_otherwise(room, manager):
    await manager.pick("Default options", "Crazy 8's")
    await manager.press("Twos draw: off")
    await manager.press("Jacks skip: off")
    await manager.friend.fill_in(manager.panel, "Other winning score…", "123")
    await manager.press("Table")
    await manager.pick("AI skill", "hard")
    await manager.press("Back to house rules")
    assert "Winning score: 123 · Twos draw: on" in manager.panel.text
    await room.restart()

    await room.alice.slash("play crazy-eights", jacks_skip=False, skill="easy")
    dm, other = room.alice.user.dm_channel, room.add_channel("other")
    await room.alice.slash("play crazy-eights", where=dm)
    await room.alice.slash("play frogs", where=other)

    expected = {"winning_score": 123, "twos_draw": True, "jacks_skip": False, "skill": "easy"}
    assert expected.items() <= (await room.saved()).values.items()
    assert (await room.saved(dm)).values["winning_score"] == 500
    assert (await room.saved(other)).values["skill"] == "medium"


async def test_every_games_defaults_can_be_changed_and_reset(room, manager):
    for game in GAMES.values():
        await manager.pick("Default options", game.title)
        await manager.press("Table")
        await manager.press("Invitation only: off")
        assert "Invitation only: on" in manager.panel.labels
        await manager.press("Reset this game")
        await manager.press("Back to house rules")
    assert manager.panel.text.count("standard options") == len(GAMES)


async def test_bad_defaults_are_refused(room, manager):
    await manager.pick("Default options", "Frogs")
    refusal = await manager.friend.fill_in(manager.panel, "Other winning score…", "lots")
    assert "from 1 to 9999" in refusal.text
    for custom_id, values in [
        ("do::house-set:poker/music=true", None),
        ("do::house-set:war/skill", ['"hard"']),
        ("do::house-channels:", ["123"]),
        ("do::house-channels:", ["general"]),
    ]:
        assert "don't know" in (await manager.friend.send(manager.panel, custom_id, values)).text
    assert await HOUSE_RULES.load(room.bot.database, room.guild.id) == HouseRules()


async def test_saved_rules_that_no_longer_hold_are_ignored(room, manager):
    await manager.press("A thread for each game: off")
    values = {"players": 99, "gone": 1, "skill": [], "twos_draw": 1, "winning_score": 50}
    state = {"defaults": {"crazy-eights": values, "poker": {}}, "channels": [1], "threads": "?"}
    await write(room.bot.database, "UPDATE house_rules SET state = ?", json.dumps(state))

    await room.alice.slash("play crazy-eights")

    assert (await room.saved()).options == GAMES["crazy-eights"].options(winning_score=50)
    assert "any channel" in (await manager.open()).panel.text


async def test_games_start_only_in_the_allowed_channels_and_their_threads(room, manager):
    await room.alice.slash("play war")
    offer = await room.bob.slash("play war")
    cards, casino = room.add_channel("cards"), room.add_channel("casino")
    await manager.allow(cards, casino)

    for refusal in (
        await room.carol.slash("play war"),
        await room.bob.press(offer, "Play in a new thread"),
    ):
        assert refusal.is_private
        assert f"<#{cards.id}> or <#{casino.id}>" in refusal.text

    await room.alice.slash("play war", where=cards)
    await room.bob.press(await room.bob.slash("play war", where=cards), "Play in a new thread")
    [thread] = cards.threads
    await room.bob.slash("end", where=thread)
    assert "Start" in (await room.carol.slash("play war", where=thread)).labels


async def test_a_rematch_from_a_dm_keeps_to_the_allowed_channels(room, manager):
    await room.start("old-maid", players=2)
    [dm] = room.alice.dms
    await room.play({room.alice: dm})
    cards = room.add_channel("cards")
    await manager.allow(cards)

    assert f"<#{cards.id}>" in (await room.alice.press(dm, "Rematch")).text
    assert "Start" not in room.table.labels

    await manager.allow(cards, room.channel)
    await room.alice.press(dm, "Rematch")
    assert "Start" in room.table.labels


@pytest.mark.parametrize("in_thread", [False, True])
async def test_resuming_from_a_dm_keeps_to_the_allowed_channels(room, manager, in_thread):
    if in_thread:
        await manager.press("A thread for each game: off")
    await room.alice.slash("play old-maid")
    where = room.channel.threads[0] if in_thread else room.channel
    await room.alice.press(room.table_in(where), "Start")
    await room.wait(IDLE_SECONDS + 60)
    cards, [dm] = room.add_channel("cards"), room.alice.dms
    await manager.open()
    await manager.allow(cards)

    assert f"<#{cards.id}>" in (await room.alice.press(dm, "Resume")).text
    assert not (await room.saved(where)).is_live

    await manager.allow(room.channel)
    await room.alice.press(dm, "Resume")
    assert (await room.saved(where)).is_live


async def test_the_limit_on_channels_can_be_lifted(room, manager):
    cards = room.add_channel("cards")
    await manager.allow(cards)
    await manager.press("Allow every channel")
    assert "any channel" in manager.panel.text
    await manager.allow(cards)
    await manager.allow()

    assert "Start" in (await room.alice.slash("play war")).labels


async def test_each_game_gets_its_own_thread(room, manager):
    await manager.press("A thread for each game: off")

    answer = await room.alice.slash("play war", invite=room.bob)
    await room.carol.slash("play frogs")

    war, frogs = room.channel.threads
    assert (war.name, frogs.name) == ("War with Alice", "Frogs in the Pond with Carol")
    assert answer.is_private
    assert f"<#{war.id}>" in answer.text
    await room.bob.press(room.messages(war)[-1], "Accept")
    assert "2. Bob" in room.table_in(war).alt

    await room.carol.slash("end", where=frogs)
    assert "Start" in (await room.carol.slash("play go-fish", where=frogs)).labels
    assert len(room.channel.threads) == 2


async def test_where_no_thread_can_be_made_the_game_is_in_the_channel(room, manager):
    await manager.press("A thread for each game: off")
    plain = room.add_channel("plain", bot_lacks=["create_public_threads"])
    room.fail("POST", f"/channels/{room.channel.id}/threads", status=400, code=160006)

    for channel, words in [(plain, "Create Public Threads"), (room.channel, "in this channel")]:
        answer = await room.alice.slash("play war", where=channel)

        assert "couldn't start a thread" in answer.text
        assert words in answer.text
        assert "Start" in room.table_in(channel).labels
