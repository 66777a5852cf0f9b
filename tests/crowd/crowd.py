"""Five people who do anything at all, and mostly get on with their games."""

from collections import Counter
from random import Random

from simcord.backend.access import channel_accessible

from bot.table.model import Phase
from bot.table.moves.play import waits_for_person
from bot.table.seats.calls import can_call
from tests.crowd.gestures import Gestures
from tests.crowd.mishaps import Mishaps
from tests.crowd.referee import PATIENCE_SECONDS, Referee
from tests.finding.server import choose_role
from tests.harness.message import BUTTON
from tests.records.club import dump, tables_with

STEPS_PRINTED = 12
LAST_MOVES = 6  # that each game must still take at the end
PARTY_MOVES = 60  # before the crowd is let loose on it
MOST_TAPS = 30  # toward one move
ONWARD = ("Join", "Accept", "Start", "Start anyway", "Resume", "Rematch", "I'm back", "Play")


class Crowd:
    def __init__(self, room, errors, seed):
        self.room = room
        self.rng = Random(seed)
        self.moderator = room.add_friend(
            "Morgan", manage_guild=True, manage_messages=True, manage_roles=True
        )
        self.people = [
            room.alice,
            room.bob,
            room.carol,
            room.add_friend("Alice 🐸"),
            self.moderator,
        ]
        self.referee = Referee(room, errors)
        self.screens = self.referee.screens
        self.gestures = Gestures(room, self.referee, self.rng, self.people)
        self.mishaps = Mishaps(self)
        self.story = []
        self.seed = seed
        self._tried = Counter()
        self.weights = {
            self.make_a_move: 45,
            self.get_a_game_going: 14,
            self.press_anything: 16,
            self.press_an_old_button: 4,
            self.press_anothers_button: 4,
            self.type_anything: 9,
            self.change_seats: 2,
            self.look_for_players: 3,
            self.mishaps.any: 6,
        }
        self._haste = self.rng.choice((0.1, 0.2, 0.5))  # how often a step overlaps with the next
        for act in [*self.weights][2:]:  # each crowd has habits of its own
            self.weights[act] *= self.rng.choice((0.5, 1, 1, 3))

    async def run(self, steps):
        await self.arrive()
        await self.play(steps)

    async def play(self, steps):
        try:
            for _ in range(steps):
                await self.step(*self.rng.choices([*self.weights], [*self.weights.values()]))
            await self._go_home()
            await self._be_forgotten()
        except Exception as error:
            named = [one for one in self.referee.tables if one in str(error)]
            earlier, last = self.story[:-STEPS_PRINTED], self.story[-STEPS_PRINTED:]
            earlier = [step for step in earlier if any(one in step for one in named)]
            heading = f"With seed {self.seed} and {steps} steps, after:"
            error.add_note("\n".join([heading, *earlier[-STEPS_PRINTED:], *last]))
            raise

    async def step(self, act):
        await act()
        if self.rng.random() < self._haste:
            return
        await self.pause(self.rng.choice((0, 0.3, 1, 4)))
        for friend, message, press in [self.gestures.forms.pop() for _ in self.gestures.forms[:]]:
            if press.modal and self._can_reach(friend, message.channel_id):
                self.tell(friend, self.gestures.submit(friend, message, press.modal))

    async def pause(self, seconds):
        await self.room.wait(seconds)
        await self.referee.check()

    def tell(self, friend, what):
        who = f"{friend.user.name} ({friend.id}) " if friend else ""
        self.story.append(f"{len(self.story):5} {self.room.env.now():%d %X} {who}{what}")

    async def make_a_move(self):
        tables = [one for one in await self.referee.live_tables() if waits_for_person(one)]
        if not tables:
            return await self.get_a_game_going()
        # The oldest most often, so that games reach their end.
        return self._move_at(tables[0] if self.rng.random() < 0.6 else self.rng.choice(tables))

    async def get_a_game_going(self):
        friend = self.rng.choice(self.people)
        onward = [
            (shown.message, control)
            for shown in self._seen_by(friend)[-8:]
            for control in shown.controls
            if control.get("label") in ONWARD
        ]
        if onward and self.rng.random() < 0.8:
            return self._press(friend, *self.rng.choice(onward))
        if self.rng.random() < 0.15:
            return self._slash(friend, self._somewhere(friend), self.rng.choice(("night", "daily")))
        pack = self.rng.choice([*self.room.bot.packs.values()])
        return self._slash(friend, self._somewhere(friend), f"play {pack.id}", 0.1, **pack.short)

    async def press_anything(self):
        """What has seldom been pressed comes first, and is followed to where it leads."""
        friend = self.rng.choice(self.people)
        for _ in range(self.rng.choice((1, 1, 2, 4))):
            await self._explore(friend, self._seen_by(friend)[-self.rng.choice((1, 4, 30)) :])

    async def press_an_old_button(self):
        friend = self.rng.choice(self.people)
        old = self.screens.ever[-self.rng.choice((20, 200, 2000)) :]
        old = [one for one in old if one.reader in (None, friend.id)]
        if old := [one for one in old if self._can_reach(friend, one.message.channel_id)]:
            shown = self.rng.choice(old)
            self._press(friend, shown.message, self.rng.choice(shown.controls))

    async def press_anothers_button(self):
        """Its id, sent from a message of their own or a public one, as a changed client could."""
        friend = self.rng.choice(self.people)
        theirs = [one for one in self.screens.ever[-40:] if one.reader not in (None, friend.id)]
        if theirs and (own := self._seen_by(friend)[-5:]):
            control = self.rng.choice(self.rng.choice(theirs).controls)
            self._press(friend, self.rng.choice(own).message, control)

    async def type_anything(self):
        friend = self.rng.choice([*self.people, self.moderator])
        channel_id = self._somewhere(friend)
        if not (offered := self.gestures.commands(friend, channel_id)):  # as in a timeout
            return
        name = self._seldom_tried({one: one for one in offered})
        self._slash(friend, channel_id, name, self.rng.choice((0, 0.3, 0.8)))
        for _ in range(self.rng.choice((0, 1, 3))):
            await self.pause(0)
            await self._explore(friend, self._seen_by(friend)[-1:])

    async def change_seats(self):
        """Someone gets up, by leaving or by being forgotten, and asks for another seat."""
        tables = [one for one in await self.referee.live_tables() if one.phase is Phase.PLAYING]
        if not (tables := [one for one in tables if len(one.people) > 1]):
            return
        table = self.rng.choice(tables)
        friend = self._friend(self.rng.choice(table.people).id)
        self._slash(friend, table.channel_id, self.rng.choice(("leave", "forget-me")))
        for part in (":forget-me:", f"{table.id}:join:", f"{table.id}:take:"):
            await self.pause(0)
            self._press_one_of(friend, self._seen_by(friend)[-6:], part)

    async def look_for_players(self):
        """By a member's menu, by a lobby's call, or from `/tables`."""
        friend, way = self.rng.choice(self.people), self.rng.randrange(3)
        lobbies = [one for one in await self.referee.live_tables() if can_call(one)]
        if way == 0:
            self.tell(friend, self.gestures.member_menu(friend, self._somewhere(friend)))
        elif way == 1 and lobbies:
            friend = self._friend((table := self.rng.choice(lobbies)).host_id)
            self._press_one_of(friend, self._seen_by(friend), f"{table.id}:call-players:")
        else:
            self._slash(friend, self._somewhere(friend), "tables")
            for _ in range(3):
                await self.pause(0)
                await self._explore(friend, self._seen_by(friend)[-1:])

    async def arrive(self):
        """Pictures take most of the time, so only the moderator's DMs have them."""
        self.room.add_channel("more-games", bot_lacks=["attach_files"])
        self.room.deny_bot(self.room.channel, "attach_files")
        for friend in self.people[:-1]:
            await friend.slash("profile", text_only=True)
        await choose_role(self.moderator, self.room.guild.create_role("Card players"))

    async def throw_party(self):
        """Four more come, so that eight sit down to a party and one is left over."""
        for friend in map(self.room.add_friend, ("Dan", "Erin", "Frank", "Grace")):
            self.people.insert(-1, friend)
            await friend.slash("profile", text_only=True)
        host, *guests = self.people
        self._slash(host, self.room.channel.id, "play crazy-eights", party=True, turn_time=600)
        for friend, part in (*((one, ":join:") for one in guests), (host, ":start:")):
            await self.pause(0)
            assert self._press_one_of(friend, self._seen_by(friend), part)
        await self.pause(0)
        [table] = await self.referee.live_tables()
        for _ in range(PARTY_MOVES):
            await self._insist_on_a_move(table.id)
        return self.referee.tables[table.id]

    async def _go_home(self):
        """With all mended, every game still takes moves, and every channel can be freed."""
        await self.mishaps.mend_everything()
        await self.pause(PATIENCE_SECONDS + 1)
        for table in await self.referee.live_tables():
            for _ in range(LAST_MOVES):
                await self._insist_on_a_move(table.id)
        for table in await self.referee.live_tables():
            for friend in [self._friend(table.host_id)] if table.in_dm else self.mishaps.owners:
                self._slash(friend, table.channel_id, "end")
            await self.pause(1)
            assert not self.referee.tables[table.id].is_live, f"jam: {table.id} cannot be ended"
        await self.pause(PATIENCE_SECONDS + 1)
        assert not any(one.is_call for one in self.screens.now()), "ping: a call was left up"

    async def _be_forgotten(self):
        """Whatever features they used, nothing names them afterwards. Their bars were undone."""
        for friend in self.people:
            self._slash(friend, friend.user.dm_channel.id, "forget-me")
            await self.pause(0)
            self._press_one_of(friend, self._seen_by(friend), f":forget-me:{friend.id}")
            await self.pause(PATIENCE_SECONDS)
        left = tables_with(await dump(self.room.bot.database), *(one.id for one in self.people))
        assert not left, f"trace: someone who was forgotten is still in {left}"

    async def _insist_on_a_move(self, table_id):
        before = self.referee.tables[table_id]
        for _ in range(MOST_TAPS):
            table = self.referee.tables[table_id]
            has_moved = table.revision > before.revision or table.awaited != before.awaited
            if has_moved or not waits_for_person(table):
                return
            self._move_at(table)
            await self.pause(0.5)
        raise AssertionError(f"jam: table {table_id} takes no move")

    def _move_at(self, table):
        at, steps = table.turn, [""]
        if table.is_choosing:
            at = self.rng.choice(table.awaited)
            steps = ["step confirm", "step pick"] if self.rng.random() < 0.85 else steps
        friend = self._friend(table.seats[at].person.id)
        seen, move = self._seen_by(friend), f"move:{table.id}:{table.revision}:"
        if not any(self._press_one_of(friend, seen, move + step) for step in steps):
            self._slash(friend, table.channel_id, "hand" if table.pace.has_secret_hand else "table")

    def _press_one_of(self, friend, seen, part_of_id):
        for shown in reversed(seen):
            if fitting := [one for one in shown.controls if part_of_id in one["custom_id"]]:
                self._press(friend, shown.message, self.rng.choice(fitting))
                return True
        return False

    async def _explore(self, friend, seen):
        controls = {_kind(one): (shown.message, one) for shown in seen for one in shown.controls}
        if controls:
            self._press(friend, *self._seldom_tried(controls))
            await self.pause(0)

    def _seldom_tried(self, by_kind):
        [kind] = self.rng.choices([*by_kind], [1 / (1 + self._tried[one]) ** 2 for one in by_kind])
        self._tried[kind] += 1
        return by_kind[kind]

    def _press(self, friend, message, control):
        self.tell(friend, self.gestures.press(friend, message, control))

    def _slash(self, friend, channel_id, name, fills=0.0, /, **values):
        if self._can_reach(friend, channel_id) and name in self.gestures.commands(
            friend, channel_id
        ):
            typed = self.gestures.slash(friend, channel_id, name, fills=fills, **values)
            self.tell(friend, f"{typed} in {channel_id}")

    def _friend(self, user_id):
        return next(one for one in self.people if one.id == user_id)

    def _seen_by(self, friend):
        seen = self.screens.now(friend.id)
        places = {one.message.channel_id for one in seen}
        places = {one for one in places if self._can_reach(friend, one)}
        return [one for one in seen if one.message.channel_id in places]

    def _somewhere(self, friend):
        places = [one for one in self.mishaps.channels if self._can_reach(friend, one)]
        return self.rng.choice([*places[:2] * 3, *places[2:][-2:], friend.user.dm_channel.id])

    def _can_reach(self, friend, channel_id):
        backend = self.room.env.backend
        return channel_id in backend.channels and channel_accessible(backend, channel_id, friend.id)


def _kind(control):
    """The same for a control at any table, and for all moves."""
    kind, _, name, rest = [*control["custom_id"].split(":", 3), "", "", ""][:4]
    is_button = control["type"] == BUTTON
    return kind if kind == "move" else (name, is_button, "".join(filter(str.isalpha, rest)))
