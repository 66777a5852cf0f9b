"""Whole games where the bot has tokens and nothing else, under Discord's real limits on them."""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import product

import aiohttp
import pytest

from bot.store.database import closing
from bot.store.opening import open_existing
from bot.store.people.preferences import PROFILES
from tests.economies import THOROUGH
from tests.loopback import screen
from tests.loopback.club import open_club
from tests.loopback.friends import Friends
from tests.loopback.server import API, HOST, Discord
from tests.loopback.waiting import until
from tests.packs import PACKS, SHORT, table_store
from tests.render.tables import seat_counts

PAUSE_SECONDS = 16 * 60
PLACES = ("group", "pair", "server")
NAMES = ("Ann", "Ben", "Cyd")
# Choosing at the same time, a shared board, and hands in turn.
ONE_OF_EACH_KIND = (("hearts", "pair"), ("war", "server"), ("go-fish", "group"))


class Outing:
    def __init__(self, club, database, patch):
        self.patch = patch
        self.club, self.discord, self.world = club, club.discord, club.discord.world
        self.database = database

    async def friends(self, place, *, pictures=False):
        people = [*map(self.world.add_user, NAMES[: 3 if place == "group" else 2])]
        for person in people:
            person.dms_open = False  # they share no server with the bot
            await PROFILES.change(
                self.database, person.id, lambda old: replace(old, text_only=not pictures)
            )
        if place == "server":
            guild = self.world.add_guild(shard=self.world.shard_count - 1)
            guild.has_bot = False
            channel = self.world.add_channel(guild)
        else:
            channel = self.world.add_group(*people)
        return Friends(self.discord, table_store(self.database), channel, people)

    def pause(self):
        for interaction in self.world.interactions.values():
            interaction.sent_at -= PAUSE_SECONDS
        before = time.time  # which gives Discord's ids and dates, and so the bot's clock
        self.patch.setattr(time, "time", lambda: before() + PAUSE_SECONDS)

    async def settle(self):
        """Until the bot has no message left to write."""

        async def is_settled():
            return not await self.database.rows("SELECT 1 FROM tables WHERE pending = 1")

        await until(is_settled, "every table to be shown")

    def check(self):
        assert self.discord.refused == []
        assert self.discord.mistakes == []
        for bot in self.club.bots:
            assert bot.errors == []
            assert not any(token in bot.log for token in self.world.interactions)


@asynccontextmanager
async def outing(**how):
    async with open_club(ai_pause=0, **how) as club:
        club.discord.world.installs["1"] = {}
        await club.start()
        for bot in club.bots:
            await until(bot.healthy, "the bot to be ready")
        async with closing(await open_existing(club.database)) as database:
            with pytest.MonkeyPatch.context() as patch:
                yield Outing(club, database, patch)


def options(game, friends):
    wanted = {"players": max(len(friends.people), SHORT[game].get("players", 2))}
    return SHORT[game] | {"turn_time": 1800} | (wanted if len(seat_counts(game)) > 1 else {})


@pytest.mark.thorough
async def test_every_game_is_played_out_in_each_place_across_a_pause_and_a_restart():
    async with outing() as out:
        games = {}
        for game, place in product(PACKS, PLACES) if THOROUGH else ONE_OF_EACH_KIND:
            has_pictures = game == "war" and (place == "pair" or not THOROUGH)
            friends = await out.friends(place, pictures=has_pictures)
            friends.people = friends.people[: max(seat_counts(game))]
            games[friends] = game

        async def everyone(step):
            await asyncio.gather(*map(step, games))

        await everyone(lambda one: one.start(games[one], **options(games[one], one)))
        await everyone(Friends.move)
        assert {len(one.tables) for one in games} == {1}

        await out.settle()
        out.pause()
        await everyone(Friends.come_back)
        await everyone(Friends.move)

        await out.settle()
        await out.club.bots[0].stop()
        await out.club.start()
        await everyone(Friends.come_back)
        await everyone(Friends.finish)

        out.check()
        assert [one.leaks for one in games] == [[]] * len(games)
        assert await out.database.rows("SELECT DISTINCT guild_id FROM results") == [(0,)]
        assert not await out.database.rows("SELECT 1 FROM tables WHERE phase != 'finished'")


async def is_answered(interaction):
    return bool(interaction.answered_at)


async def test_presses_that_reach_another_process_still_show_everything(postgres_location):
    async with outing(processes=2, database=postgres_location) as out:
        friends = await out.friends("server")
        ann, ben = friends.people
        await friends.start("go-fish", **options("go-fish", friends))
        await friends.move()

        await out.settle()
        out.pause()
        # Only Discord's clock has jumped, and the process that runs the table must hear of it.
        asked = out.discord.command(ann, out.world.add_group(ann, ben), "help")
        await until(lambda: is_answered(asked), "the first process to hear the time")
        old_table, old_panel = friends.table, friends.panel(ben)
        out.discord.command(ann, friends.channel, "table")
        await friends.until(lambda: friends.table is not old_table)
        friends.press(ben, friends.table, "My hand")
        await friends.until(lambda: friends.panel(ben) is not old_panel)
        friends.press(ben, old_table, "More")
        await friends.until(lambda: len(friends.tables) == 1)
        await friends.finish()

        friends.press(ben, friends.table, "Rematch")
        await friends.until(lambda: friends.table.button("Start"))
        await friends.until(
            lambda: any(m.button("Accept") for m in friends.channel.messages.values())
        )
        out.check()
        shown = [(await bot.metrics())["cardnight_frames_shown_total"] for bot in out.club.bots]
        assert shown[0] > shown[1] == 0


async def test_where_replies_are_forced_private_there_is_a_game_against_the_ai():
    async with outing() as out:
        friends = await out.friends("server")
        ann, ben = friends.people
        ann.may_use_external_apps = False

        play = out.discord.command(ann, friends.channel, "play old-maid", players=2)
        await friends.until(lambda: play.original and play.original.button("Start"))
        own = play.original
        assert "friends can't join" in str(own.components)
        assert not own.button("Join")

        out.discord.command(ben, friends.channel, "play war")
        await friends.until(lambda: friends.table)  # hers does not hold the channel

        friends.press(ann, own, "Start")
        played = -1
        while True:
            await friends.until(
                lambda at=played: screen.shows_result(own) or screen.revision_offered(own) > at
            )
            if screen.shows_result(own):
                break
            offer = screen.offers(own)[0]
            played = offer.revision
            out.discord.press(ann, own, offer.control, *offer.values)
        assert own.only_for is ann
        out.check()


async def test_the_loopback_server_holds_a_token_to_its_limits():
    async with Discord() as discord, aiohttp.ClientSession() as session:
        world = discord.world
        world.commands = [{"id": "1", "name": "help", "integration_types": [1]}]
        ann = world.add_user("Ann")
        group = world.add_group(ann, world.add_user("Ben"))
        asked = discord.command(ann, group, "help")

        async def post(path, **body):
            headers = {"Authorization": f"Bot {world.bot_token}"}
            url = f"http://{HOST}:{discord.port}{API}{path}"
            async with session.post(url, json=body, headers=headers) as response:
                return (await response.json()).get("code")

        await post(
            f"/interactions/{asked.id}/{asked.token}/callback", type=4, data={"content": "a"}
        )
        asked.sent = 4
        follow_up = f"/webhooks/1/{asked.token}"
        assert [await post(follow_up, content="b") for _ in range(2)] == [None, 40094]
        assert await post(f"/channels/{group.id}/messages", content="c") == 50001
        asked.sent_at -= PAUSE_SECONDS
        assert await post(follow_up, content="d") == 50027
