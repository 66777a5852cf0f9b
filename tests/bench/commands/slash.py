"""One person's visit, in which they use every slash command, and each use is timed."""

import asyncio
import re
import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from discord import Permissions

from bot.pages.controls.actions import OpenReplay, SendFilm, SendRecord
from bot.table.model import Happening
from bot.table.seats import seating
from tests.bench import many_games
from tests.loopback.club import Club
from tests.loopback.server import SUBCOMMAND
from tests.loopback.waiting import until
from tests.loopback.world import LOADING, Channel, Interaction, Message, User, World
from tests.packs import PACKS
from tests.records import club as records

QUIET_SECONDS = 0.06  # with no new message, after which a command's work is taken to be over
MODERATING = Permissions.elevated() & ~Permissions(manage_threads=True)


class Timing(NamedTuple):
    answer: float
    stall: float  # the longest, by the wall clock
    stall_cpu: float  # the longest, by the CPU time of the loop's thread


def worst_of(*timings: Timing) -> Timing:
    return Timing(*map(max, zip(*timings, strict=True)))


def offered(world: World) -> set[str]:
    """Every command and every autocomplete that the bot has registered."""
    names = set()
    for command in (one for one in world.commands if one["type"] == 1):  # menus run these too
        top, options = f"/{command['name']}", command.get("options", ())
        names |= {f"{top} {one['name']}" for one in options if one["type"] == SUBCOMMAND} or {top}
        names |= {f"{top} {one['name']}: typing" for one in options if one.get("autocomplete")}
    return names


@dataclass
class Visit:
    """In a server of their own. With many games, both it and they have a past."""

    club: Club
    number: int
    locale: str

    def __post_init__(self):
        self.timings: dict[str, Timing] = {}
        self._discord, self._world = self.club.discord, self.club.discord.world
        self._guild = self._world.guilds[self.number]
        self._guild.denied = MODERATING.value  # or nobody could be barred
        self._shown: list[tuple[float, Message]] = []
        self._people = [many_games.person(self.number, at) for at in range(2)]
        self._user, self._friend = (self._add_user(one.id) for one in self._people)
        self._guild.owner_id = self._user.id
        self._channels = {name: self._add_channel() for name in ("hall", "now", "later", *PACKS)}
        self._channel = self._channels["hall"]

    async def store_games(self) -> None:
        """Before the bot starts, so that there is one to replay and one to resume."""
        async with records.open_club(self.club.database) as club:
            club.now = time.time()
            person = replace(self._people[0], language=self.locale)
            self._finished = await club.game(person, game="crazy-eights", guild_id=self._guild.id)
            table = await club.start(person, game="frogs", guild_id=self._guild.id)
            await club.change(table, seating.put_away, Happening.IDLE)
        self._channels["finished"] = self._add_channel(id=self._finished.channel_id)
        self._channels["put away"] = self._add_channel(id=table.channel_id)

    async def use_everything(self) -> None:
        for part in (self._look, self._type_times, self._moderate, self._play, self._look_back):
            await part()

    async def be_forgotten(self) -> None:
        await self._command("forget-me")
        await self._press("Erase everything", "forget-me")

    async def _look(self) -> None:
        for name in ("profile", "help", "stats", "leaderboard", "games", "tables", "settings"):
            await self._command(name)
        await self._command("help", game="frogs")
        await self._command("daily")
        await self._press("Play (daily)", "daily-play")

    async def _type_times(self) -> None:
        self._channel = self._channels["later"]
        await self._command("night", starts="tomorrow 20:00 Berlin")
        await self._typing("night", starts="friday 8pm new york")
        await self._typing("profile", time_zone="san")
        await self._typing("profile", quiet_hours="22-7 Lisbon")
        await self._command("profile", time_zone="Chicago")
        self._channel = self._channels["now"]
        await self._command("night")

    async def _moderate(self) -> None:
        self._channel = self._channels["hall"]
        await self._command("moderate")
        await self._command("bar", member=self._friend)
        await self._command("unbar", member=self._friend)
        await self._command("reset-leaderboard")
        await self._press("Reset the leaderboard", "reset-leaderboard")

    async def _play(self) -> None:
        for game in PACKS:
            self._channel = self._channels[game]
            await self._command(f"play {game}")
            if game == "crazy-eights":
                await self._command("invite", friend=self._friend)
                await self._command("remove", member=self._friend)
            await self._press(f"Start ({game})", "start")
            await self._command("end")
        self._channel = self._channels["put away"]
        for name in ("resume", "hand", "table", "leave"):
            await self._command(name)

    async def _look_back(self) -> None:
        result = Message(self._channels["finished"])
        for label, action in (("Replay", OpenReplay), ("GIF", SendFilm), ("Record", SendRecord)):
            button = {"type": 2, "custom_id": action().id(self._finished)}
            await self._time(label, self._discord.press(self._user, result, button))

    async def _command(self, name: str, /, **values) -> None:
        texts = [f"{key}:" for key, value in values.items() if isinstance(value, str)]
        asked = self._discord.command(self._user, self._channel, name, **values)
        await self._time(" ".join([f"/{name}", *texts]), asked)

    async def _typing(self, name: str, /, **value) -> None:
        asked = self._discord.autocomplete(self._user, self._channel, name, **value)
        await self._time(f"/{name} {next(iter(value))}: typing", asked)

    async def _press(self, label: str, action: str) -> None:
        def newest():
            for message in reversed(self._channel.messages.values()):
                for control in message.controls:
                    if control["custom_id"].split(":")[2] == action:
                        return message, control
            return None

        await self._time(label, self._discord.press(self._user, *await until(newest, label)))

    async def _time(self, label: str, asked: Interaction) -> None:
        bot = self.club.bots[0]
        self._shown.clear()
        answered_at = await until(lambda: self._answered_at(asked), f"the answer to {label}")
        while True:
            shown = len(self._shown)
            await asyncio.sleep(QUIET_SECONDS)
            if len(self._shown) == shown:
                break
        log = bot.log
        if faults := [*re.findall(r"(?m)^Refused .*", log), *bot.errors]:
            raise RuntimeError(f"{label} did not do its work: {faults[0]}")
        stalls = [[*map(float, one)] for one in re.findall(r"(?m)^Stall (\S+) (\S+) (\S+)\n", log)]
        since = [Timing(0, wall, cpu) for at, wall, cpu in stalls if at > asked.sent_at]
        answer = Timing(answered_at - asked.sent_at, 0, 0)
        self.timings[label] = worst_of(answer, *since, self.timings.get(label, answer))

    def _answered_at(self, asked: Interaction) -> float | None:
        """When its words arrived, and not just "thinking"."""
        if asked.is_typing or not asked.answered_at:
            return asked.answered_at
        for at, message in self._shown:
            if message is asked.original or message in asked.follow_ups:
                return at
        return None

    def _see(self, message: Message) -> None:
        if not message.flags & LOADING:
            self._shown.append((time.monotonic(), message))

    def _add_user(self, user_id: int) -> User:
        user = self._world.add_user(f"Player {user_id % 1000}", id=user_id, locale=self.locale)
        self._world.dms[user_id].watchers.append(self._see)
        return user

    def _add_channel(self, **fields) -> Channel:
        return self._world.add_channel(self._guild, watchers=[self._see], **fields)
