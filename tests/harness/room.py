"""A server with one channel, some friends, and the real bot."""

import re
from contextlib import asynccontextmanager
from random import Random
from types import SimpleNamespace

import discord
from pytest import MonkeyPatch
from simcord.backend.models import Overwrite

from bot import create_bot
from bot.settings import Settings
from rules.ai import AIS, random_move
from tests.harness.friend import Friend
from tests.harness.message import Message
from tests.harness.payloads import check_request
from tests.harness.simulator import HUNG_SECONDS, Simulator
from tests.selection import THOROUGH

SLOW_BEAT = 10  # longer than any sleep that is waited out


async def _move(friend, panel, table, rng):
    """Any control, unless the game takes some sense to finish and the move is on a button."""
    if table.game.id in AIS and AIS[table.game.id].careless:
        ending = f":{random_move(table.match, rng)}"
        ids = [one["custom_id"] for one in panel.moves]
        found = [one for one in ids if one.endswith(ending)] or [
            one for one in ids if ":step" in one
        ]
        if found:
            return await friend.send(panel, found[0])
    return await friend.move(panel, rng)


@asynccontextmanager
async def open_room(database, ai_pause=0, simulator=Simulator, **settings):
    settings = Settings(database=str(database), ai_pause=ai_pause, **settings)
    env = simulator(create_bot(settings), shard_count=1, settle_timeout=HUNG_SECONDS)
    # simcord gives a test's own calls into the bot the real `monotonic`, and the bot another.
    simulated = SimpleNamespace(monotonic=lambda: env.backend.clock.elapsed)
    patch = MonkeyPatch()
    patch.setattr("bot.tools.clock.time", simulated)
    try:
        await env.start()
        room = Room(env, settings)
        await env.settle()
        yield room
    finally:
        await env.bot.close()
        await env.shutdown()
        patch.undo()
    env.raise_errors()
    for request in env.http_requests:
        check_request(request)


class Room:
    def __init__(self, env, settings):
        self.env = env
        self.settings = settings
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.alice, self.bob, self.carol = map(self.add_friend, ("Alice", "Bob", "Carol"))

    @property
    def bot(self):
        return self.env.bot

    @property
    def requests(self):
        return self.env.http_requests

    @property
    def table(self):
        return self.table_in(self.channel)

    def add_friend(self, name, *, bot=False, **permissions):
        handle = re.sub("[^a-z]", "", name.lower()) or f"user{len(self.guild.member_ids())}"
        user = self.env.create_user(handle, global_name=name, bot=bot)
        role = self.guild.create_role(handle, permissions=discord.Permissions(**permissions))
        return Friend(self, user, self.guild.add_member(user, roles=[role]))

    def add_channel(self, name, *, hidden_from=(), bot_lacks=()):
        overwrites = {
            one.member: discord.PermissionOverwrite(view_channel=False) for one in hidden_from
        }
        channel = self.guild.create_text_channel(name, overwrites=overwrites)
        if bot_lacks:
            self.deny_bot(channel, *bot_lacks)
        return channel

    def deny_bot(self, channel, *names):
        """Take permissions from the bot, which otherwise has them all."""
        backend, denied = self.env.backend, discord.Permissions(**dict.fromkeys(names, True))
        backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, 0, denied.value))

    def allow_bot(self, channel):
        self.deny_bot(channel)

    async def spare_pictures(self):
        """Play goes on in text, which is quicker, unless THOROUGH is set."""
        if not THOROUGH:
            self.deny_bot(self.channel, "attach_files")
            for friend in (self.alice, self.bob, self.carol):
                await friend.slash("profile", text_only=True)

    def messages(self, channel=None, viewer=None):
        channel_id, backend = (channel or self.channel).id, self.env.backend
        stored = sorted(backend.messages.get(channel_id, {}).items())
        return [Message(backend, channel_id, key) for key, one in stored if one.visible_to(viewer)]

    def table_in(self, channel):
        """The latest table message."""
        return [message for message in self.messages(channel) if message.text.startswith("### ")][
            -1
        ]

    async def saved(self, channel=None):
        """The channel's latest table, read afresh from the database."""
        sql = "SELECT id FROM tables WHERE channel_id = ? AND phase != 'draft' ORDER BY live"
        rows = await self.bot.database.rows(f"{sql}, changed_at", (channel or self.channel).id)
        return await self.bot.tables.store.load(rows[-1][0])

    async def start(self, game="crazy-eights", *, friends=(), **options):
        """Alice opens a table, the friends join, and she starts. Returns the table message."""
        table = await self.alice.slash(f"play {game}", **options)
        for friend in friends:
            await friend.press(table, "Join")
        await self.alice.press(table, "Start")
        return table

    async def play(self, panels, *, until=None, rng=None):
        """Each friend plays on their message until `until(saved table)`, or to the end.

        Returns how many taps that took.
        """
        rng = rng or Random(0)
        for taps in range(5000):
            table = await self.saved()
            if table.turn is None or (until and until(table)):
                return taps
            mover = table.seats[table.awaited[0]].person.id
            friend, panel = next(pair for pair in panels.items() if pair[0].id == mover)
            assert panel.moves, f"it is their turn, but there is no move on {panel}"
            refusal = await _move(friend, panel, table, rng)
            assert refusal is None, refusal
        raise AssertionError("the game did not end")

    async def settle(self):
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, *, down_for=0):
        await self.env.bot.close()
        await self.wait(down_for)
        await self.env.restart_bot(create_bot(self.settings))

    async def gateway(self, event):
        """Shard 0 goes down or comes back, which simcord cannot bring about by itself."""
        with self.env._bot_scope():
            self.env.bot.dispatch(event, 0)
        await self.settle()

    async def lock(self, thread):
        """As a moderator would."""
        self.env.backend.get_channel(thread.id).thread_metadata.locked = True
        self.env.backend.announce_channel_update(thread.id)
        await self.settle()

    def fail(self, method, path, **how):
        self.env.inject_error(method, path, **how)

    def heal(self):
        self.env.backend.faults.clear()

    async def delete(self, message):
        """As a moderator would."""
        self.env.backend.delete_message(message.channel_id, message.id)
        await self.settle()
