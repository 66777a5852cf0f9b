"""What befalls a crowd: time, restarts, moderators, and Discord's bad days."""

from datetime import timedelta

import discord
from simcord.backend.models import Overwrite

from tests.harness.refusing import refuse_uploads, refuse_word

MINUTE, HOUR, DAY = 60, 3600, 86400
WAITS = (25, 25, 45, 90, 130, 160, 160, 6 * MINUTE, 16 * MINUTE, 35 * MINUTE, 3 * HOUR, DAY)
FAULTS = (
    ("*", "*", 500, 0),
    ("POST", "/interactions/*", 503, 0),
    ("*", "/webhooks/*", 502, 0),
    ("*", "/webhooks/*", 401, 50027),
    ("POST", "/channels/*", 500, 0),
    ("PATCH", "/channels/*", 500, 0),
    ("PATCH", "/channels/*", 429, 30046),
    ("DELETE", "*", 500, 0),
    ("*", "/channels/*", 403, 50013),
    ("GET", "/guilds/*", 500, 0),
)


class Mishaps:
    def __init__(self, crowd):
        self._crowd = crowd
        self._room = crowd.room
        self._rng = crowd.rng
        self._backend = crowd.room.env.backend
        # A moderator who sits at no table, for clearing up.
        self.owners = [self._room.add_friend("Olga", administrator=True)]

    @property
    def channels(self):
        return [one.id for one in self._backend.channels.values() if one.guild_id]

    async def any(self):
        self._room.heal()
        weights = {
            self._time_passes: 8,
            self._restart: 1,
            self._discord_fails: 4,
            self._contents_are_refused: 1,
            self._message_is_deleted: 3,
            self._thread_is_lost: 1,
            self._someone_is_shut_out: 2,
            self._everyone_is_let_in: 3,
            self._chatter: 1,
        }
        [mishap] = self._rng.choices([*weights], [*weights.values()])
        self._crowd.tell(None, mishap.__name__.strip("_").replace("_", " "))
        await mishap()
        self._crowd.referee.is_stormy |= bool(self._backend.faults)

    async def mend_everything(self):
        self._room.heal()
        await self._everyone_is_let_in()

    async def _time_passes(self):
        await self._crowd.pause(0)
        await self._crowd.pause(self._rng.choice(WAITS))

    async def _restart(self):
        await self._room.settle()
        referee = self._crowd.referee
        await self._room.restart(down_for=self._rng.choice((0, MINUTE, HOUR)))
        referee.calm_since = referee.now
        referee.follow_tables()
        for table_id in [*referee.tables]:  # the bot may have played on as it started
            if table := await self._room.bot.tables.store.load(table_id):
                await referee.note(None, table)

    async def _discord_fails(self):
        method, path, status, code = fault = self._rng.choice(FAULTS)
        times = self._rng.choice((1, 1, 2, 5))
        self._crowd.tell(None, f"{fault}, {times} times")
        self._room.fail(method, path, status=status, code=code, times=times)

    async def _contents_are_refused(self):
        if self._rng.random() < 0.4:
            refuse_uploads(self._room)
        elif self._rng.random() < 0.5:
            refuse_word(self._room, "carol")
        else:
            self._rng.choice(self._crowd.people).close_dms()

    async def _message_is_deleted(self):
        if public := self._crowd.screens.now()[-4:]:
            message = self._rng.choice(public).message
            self._backend.delete_message(message.channel_id, message.id)

    async def _thread_is_lost(self):
        if threads := self.channels[2:]:
            self._backend.delete_channel(self._rng.choice(threads))

    async def _someone_is_shut_out(self):
        friend, guild, how = (
            self._rng.choice(self._crowd.people[:-1]),
            self._room.guild,
            self._rng.random(),
        )
        if friend.id not in guild.member_ids():
            return
        self._crowd.tell(friend, "is the one")
        if how < 0.5:
            guild.remove_member(friend.member)
        elif how < 0.75:
            until = (self._room.env.now() + timedelta(days=7)).isoformat()
            self._backend.edit_member(guild.id, friend.id, {"timed_out_until": until})
        else:
            hidden = discord.Permissions(view_channel=True).value
            self._backend.set_overwrite(self._room.channel.id, Overwrite(friend.id, 1, 0, hidden))

    async def _everyone_is_let_in(self):
        guild = self._room.guild
        for friend in self._crowd.people:
            if friend.id not in guild.member_ids():
                friend.member = guild.add_member(friend.user)
            self._backend.edit_member(guild.id, friend.id, {"timed_out_until": None})
            self._backend.set_overwrite(self._room.channel.id, Overwrite(friend.id, 1, 0, 0))
        await self._room.settle()
        for (user_id,) in await self._room.bot.database.rows("SELECT user_id FROM bars"):
            for friend in (one for one in self._crowd.people if one.id == user_id):
                self._crowd.gestures.slash(
                    self.owners[0], self._room.channel.id, "unbar", member=friend.member
                )

    async def _chatter(self):
        for _ in range(10):
            self._backend.create_message(self._room.channel.id, self._crowd.moderator.id, "Hello")
