"""What must hold after every step, whatever the crowd did."""

from bot.table.model import UNFINISHED, Phase
from bot.table.moves.play import goes_on_by_itself
from tests.crowd.hands import Hands
from tests.crowd.screens import Screens

ACKNOWLEDGE_SECONDS = 3
PATIENCE_SECONDS = 150  # for anything that the bot owes, once Discord works

MORE_GAMES_THAN_RESULTS = """
    SELECT user_id, guild_id FROM standings GROUP BY user_id, guild_id
    HAVING SUM(played) <> (SELECT COUNT(*) FROM results
        WHERE results.user_id = standings.user_id AND results.guild_id = standings.guild_id)
"""
RESULTS_TOO_SOON = """
    SELECT id FROM tables JOIN results ON table_id = id WHERE phase NOT IN ('finished', 'closed')
"""


class Overheard(list):
    """simcord's log of requests, which it adds to before it serves each."""

    def __init__(self, earlier, hear):
        super().__init__(earlier)
        self._hear = hear

    def append(self, request):
        self._hear(request)
        super().append(request)


class Referee:
    def __init__(self, room, errors):
        self.room = room
        self.hands = Hands(room.bot.packs)
        self.screens = Screens(room.env.backend, self._read)
        self.tables = {}  # each as it last changed
        self.owed = []  # interactions, and when they were made
        self.calm_since = 0  # when Discord last failed, or the bot was last down
        self.is_stormy = False  # whether Discord may have failed since the last check
        self._changed_at = {}
        self._errors = errors
        self._found = []
        room.env.backend.http_requests = Overheard(room.requests, self._hear)
        self.follow_tables()

    @property
    def now(self):
        return self.room.env.now().timestamp()

    @property
    def finished(self):
        return [table for table in self.tables.values() if table.phase is Phase.FINISHED]

    def follow_tables(self):
        """Hear of each change before anything is shown of it. Needed again after a restart."""
        self.room.bot.tables.watchers.insert(0, self.note)

    def expect_answer(self, interaction):
        self.owed.append((interaction, self.now))

    async def live_tables(self):
        rows = await self.room.bot.database.rows("SELECT id FROM tables WHERE live = 1")
        return [self.tables[table_id] for (table_id,) in rows if table_id in self.tables]

    async def check(self):
        if self.is_stormy:
            self.calm_since = self.now
        self.is_stormy = bool(self.room.env.backend.faults)
        found = [
            *self._found,
            *(f"error: {one}" for one in (*self._errors, *self.room.env.errors)),
            *self._answers(),
            *await self._results(),
            *await self._jams(),
        ]
        self._errors.clear()
        assert not found, "\n".join(found)

    async def note(self, old, new):
        before = self.tables.get(new.id)
        if before and before.phase not in UNFINISHED and new.phase is not before.phase:
            self._found.append(f"result: table {new.id} had ended, and is now {new.phase}")
        self.tables[new.id], self._changed_at[new.id] = new, self.now
        self.hands.note(new)

    def _read(self, shown):
        self._found += [f"leak: {one}" for one in self.hands.leaks(shown)]
        message = shown.message
        if message.mention_everyone or len(message.ping_role_ids) > shown.is_call:
            self._found.append(f"ping: a whole role, by {shown.words!r}")

    def _hear(self, request):
        if request.path.endswith("/callback"):
            interaction = self.room.env.backend.interactions[int(request.path.split("/")[2])]
            if interaction.responded:
                self._found.append(f"answer: a second one to {interaction}")

    def _answers(self):
        self.owed = [(one, at) for one, at in self.owed if one.loading or not one.responded]
        for one, at in self.owed:
            allowed = PATIENCE_SECONDS if one.responded else ACKNOWLEDGE_SECONDS
            if self.calm_since < at < self.now - allowed:
                yield f"answer: none to {one}"

    async def _results(self):
        rows = self.room.bot.database.rows
        return [
            *(f"result: totals are off for {one}" for one in await rows(MORE_GAMES_THAN_RESULTS)),
            *(f"result: {one} has one, and goes on" for one in await rows(RESULTS_TOO_SOON)),
        ]

    async def _jams(self):
        sql = "SELECT id, due_at FROM tables WHERE live = 1"
        return [
            f"jam: table {table_id} {why}"
            for table_id, due_at in await self.room.bot.database.rows(sql)
            if (why := self._why_stuck(table_id, due_at))
        ]

    def _why_stuck(self, table_id, due_at):
        long_ago, table = self.now - PATIENCE_SECONDS, self.tables.get(table_id)
        if due_at is None:
            return "has no deadline"
        if table is None or max(self.calm_since, self._changed_at[table_id]) > long_ago:
            return None
        if due_at < long_ago:
            return "is past its deadline"
        if goes_on_by_itself(table):
            return "waits for an AI"
        there = self.screens.now(table.host_id if table.in_dm else None)
        if not any(
            one.message.channel_id == table.channel_id and one.names(table) for one in there
        ):
            return "has no message"
        return None
