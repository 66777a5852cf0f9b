"""How long a person waits for AI players between two of their own turns, at the default pause.

The bot's own pacing plays every game with every number of seats, on a simulated clock. Each frame
is charged a time to reach Discord, and each AI decision a time to think. Score sheets are left out.
"""

import argparse
import asyncio
import selectors
import sys
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import median
from types import SimpleNamespace

from bot.games import checks
from bot.games.pack import GamePack
from bot.games.presets import PARTY
from bot.runtime.games.auto_play import AutoPlay
from bot.settings import Settings
from bot.table.arranged import dealt_table
from bot.table.model import Person, Phase, Table
from bot.table.moves import play
from bot.table.moves.pace import CONFIRM, PICK, STEP
from bot.tools.priority import PrioritySemaphore
from rules import Move
from rules.ai import choose_move
from tests.bench.reporting import figure, percentile, positive
from tests.packs import PACKS

MOST_SECONDS = 8
PAUSE = Settings.model_fields["ai_pause"].default
DELIVERY, THINKING = 0.25, 0.01  # seconds


class _Selector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "the game has stopped, and nobody is to move"
        self.now += timeout
        return []


class _SimulatedLoop(asyncio.SelectorEventLoop):
    """Its time jumps to the next timer."""

    def __init__(self) -> None:
        self._clock = _Selector()
        super().__init__(self._clock)

    def time(self) -> float:
        return self._clock.now


@dataclass
class Sitting:
    """One game, with a table in memory in place of the store, and people who move at once."""

    table: Table
    frames: list[tuple[float, Table]] = field(default_factory=list)  # each with when it was saved

    def __post_init__(self) -> None:
        self.store = SimpleNamespace(database=SimpleNamespace(shared=False))
        self.clock = lambda: asyncio.get_running_loop().time()
        self._changed = asyncio.Event()
        self._auto = AutoPlay(self, self, PAUSE, self._seen, PrioritySemaphore(1))

    def last_seen(self, table_id: str) -> Table:
        return self.table

    async def change(self, table_id: str, transition, *args) -> Table:
        new = transition(self.table, self.clock(), *args).but(version=self.table.version + 1)
        self.table = new.but(new_moves=())
        self.frames.append((self.clock(), self.table))
        await self._auto.watch(None, new)
        self._changed.set()
        return new

    async def choose(self, table: Table) -> Move:
        await asyncio.sleep(THINKING)
        return _sensible(table)

    async def _seen(self, table: Table, seconds: float) -> bool:
        await asyncio.sleep(DELIVERY)
        return True

    async def play(self, press: Callable[["Sitting"], Awaitable[None]], most_moves: int) -> None:
        await self.change("", lambda table, now: table)
        while self.table.phase is Phase.PLAYING and self.table.revision < most_moves:
            self._changed.clear()
            await (press(self) if play.waits_for_person(self.table) else self._changed.wait())
        await self._auto.close()

    async def press(self, choice: str | None = None) -> None:
        table = self.table
        at = table.awaited[0]
        for one in [choice] if choice else _presses(table, at):
            await self.change("", play.choose, table.seats[at].person.id, table.revision, one)

    def pauses(self) -> Iterator[tuple[Table, float]]:
        """Each frame but the last, and how long it was the latest."""
        for (at, table), (until, _) in zip(self.frames, self.frames[1:], strict=False):
            yield table, until - at

    def waits(self) -> Iterator[float]:
        """Of the first seat: from each move until its next turn, or the result, is on screen."""
        waited = 0.0
        for table, seconds in self.pauses():
            if play.waits_for_person(table) and table.may_move(0):
                yield from [waited + DELIVERY] if waited else []
                waited = 0
            elif not table.sheet:
                waited += seconds
        yield from [waited + DELIVERY] if waited else []


def _sensible(table: Table) -> Move:
    view = table.dealt.view(table.turn)
    return choose_move(view, "medium", Random(table.revision), PACKS[table.game.id].ai)


def _presses(table: Table, at: int) -> list[str]:
    if not (picks := table.picks_of(at)):
        return [str(_sensible(table))]
    cards = [str(card) for card in picks.among][: picks.count]
    return [*(f"{STEP} {PICK} {card}" for card in cards), " ".join([STEP, CONFIRM, *cards])]


def played(game, seed, *, people=(0,), press=Sitting.press, most_moves=400, **options) -> Sitting:
    """`people` are the seats that have one."""
    seated = [
        Person(id=at + 1, name=f"Player {at}", handle=f"user{at}", portrait="🙂")
        if at in people
        else None
        for at in range(max(people) + 1)
    ]
    where = {"tag": "bench", "table_id": "0" * 12, "guild_id": 1, "channel_id": 1}
    sitting = Sitting(dealt_table(0, PACKS[game], seated, options, seed=b"%d" % seed, **where))
    with asyncio.Runner(loop_factory=_SimulatedLoop) as runner:
        runner.run(sitting.play(press, most_moves))
    return sitting


def seat_counts(pack: GamePack) -> list[int]:
    return checks.seat_counts(pack.game)


def run_of_war(seed: int) -> Sitting:
    return played("war", seed, press=lambda one: one.press("order end"), most_moves=10**6)


def _report(pack: GamePack, seats: int, games: int, preset: str = "") -> bool:
    options = {**pack.controls.presets.get(preset, {}), "players": seats}
    waits = [one for seed in range(games) for one in played(pack.id, seed, **options).waits()]
    value = f"{median(waits):.1f}, {percentile(waits, 0.95):.1f}, {max(waits):.1f} s"
    title = f"{pack.game.title} {preset}".strip()
    name, target = f"{title}, {seats} seats", f"at most {MOST_SECONDS} s"
    return figure(name, value, target, met=max(waits) <= MOST_SECONDS)


def _report_runs(games: int) -> bool:
    lengths = [run_of_war(seed).frames[-1][0] for seed in range(games)]
    value = f"{median(lengths):.0f}, {percentile(lengths, 0.95):.0f}, {max(lengths):.0f} s"
    limit = PACKS["war"].night.minutes * 60
    return figure("War, run to the end", value, f"a night's {limit} s", met=max(lengths) < limit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=20, help="for each number of seats")
    parser.add_argument("--only", nargs="+", choices=PACKS, default=[*PACKS], metavar="GAME")
    chosen = parser.parse_args()
    games, packs = chosen.games, [PACKS[one] for one in chosen.only]
    print("A person's wait for AI players: median, p95, longest")
    met = [
        _report(pack, seats, games, preset)
        for pack in packs
        for preset in ("", *{PARTY} & pack.controls.presets.keys())
        for seats in seat_counts(pack)
    ]
    met += [_report_runs(games)] if "war" in chosen.only else []
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
