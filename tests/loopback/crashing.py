"""Kill the bot again and again while people play, and audit the database after every kill."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from tests.loopback.club import Club, playing
from tests.loopback.players import Player
from tests.loopback.waiting import until

# Long enough that kills land before, during and after the catching up that follows a login.
LONGEST_LIFE_SECONDS = 3
HOLD_STILL_SHARE = 0.5


@dataclass
class Outcome:
    kills: int = 0
    owed: int = 0  # tables that a kill caught in an AI's turn, or with a frame still to show
    findings: list[str] = field(default_factory=list)


async def crash(
    club: Club, kills: int, after_kill: Callable[[Outcome], None] = lambda _: None
) -> Outcome:
    """Stops at the first kill that leaves something wrong."""
    [bot] = club.bots
    outcome = Outcome()
    await bot.start()
    await asyncio.wait_for(asyncio.gather(*(player.start() for player in club.players)), 60)
    await asyncio.gather(*(party.sign_up() for party in club.parties))
    while outcome.kills < kills and not outcome.findings:
        async with playing(one.keep_playing() for one in (*club.players, *club.parties)):
            await asyncio.sleep(club.random.uniform(0, LONGEST_LIFE_SECONDS))
            await bot.kill()
        outcome.kills += 1
        outcome.owed += len(await club.stalled())
        after_kill(outcome)
        outcome.findings += await club.audit()
        await bot.start()
        # At other times the players press on at once, even on panels that the kill left behind.
        if club.random.random() < HOLD_STILL_SHARE or outcome.kills == kills:
            outcome.findings += await _stalls(club)
    if not outcome.findings:
        outcome.findings += await _unfinished(club) + await club.audit() + bot.errors
    return outcome


async def _stalls(club: Club) -> list[str]:
    """With nobody pressing anything, every table must come round to its player."""

    async def stalled() -> list[Player]:
        return [player for player in await club.stalled() if not _runs_on(club, player)]

    async def none_is_stalled() -> bool:
        return not await stalled()

    with suppress(TimeoutError):
        await until(none_is_stalled, "every table to come round to its player", every=0.1)
        return []
    return [f"{player}: stalled after a restart" for player in await stalled()]


def _runs_on(club: Club, player: Player) -> bool:
    """A run of War can last over a minute, so it need only be seen to have passed the kill."""
    memory = player.memory
    at_kill = club.saved.get(memory.table_id)
    is_running = player.game == "war" and any(press.is_order for press in memory.pressed)
    return is_running and at_kill is not None and memory.revision > len(at_kill.moves)


async def _unfinished(club: Club) -> list[str]:
    players = [*club.players, *club.parties]
    nights = [party.keep_playing(again=False) for party in club.parties]
    async with playing([*(player.finish() for player in club.players), *nights]):
        try:
            await until(lambda: all(p.finished for p in players), "every game to end", 240)
        except TimeoutError:
            return [f"{p}: never finished" for p in players if not p.finished]
    return []
