"""The figures of one load run, each beside its target."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean, linear_regression, median

from rules import GAMES
from tests.bench.reporting import figure, percentile
from tests.bench.turns import waits_for_turn
from tests.loopback.club import Club
from tests.loopback.players import Click, Player

PACE_SECONDS = 8
EASY_TABLES = 200  # up to here, next to no frame may be dropped
PROMISED_TABLES = 1000  # beyond this the bot may be slow, so long as it is fair and loses no move
HARD_TABLES = 50  # up to here, a turn comes round within a second at any level
SEARCH_MEGABYTES = 150
SERVED_SHARE = 0.8  # of the clicks that people would make if they never had to wait
LEAST_FAIRNESS = 0.8
GROWTH_ALLOWED = 0.05  # from the middle of a run to its end
WARM_MINUTES = 15
LEVEL_MB_A_MINUTE = 0.2  # after those; the first release grew by 1


@dataclass(frozen=True)
class Reading:
    at: float
    statuses: Counter
    metrics: Counter
    bot_cpu: float
    helper_cpu: float  # the part of that in its helper processes
    own_cpu: float  # the loopback server and the simulated players
    all_cpu: float  # the whole machine
    revisions: dict[str, int]  # that each table's person has seen


@dataclass(frozen=True)
class Measured:
    first: Reading
    last: Reading
    megabytes: list[float]
    searches: dict[str, float]  # the peak megabytes of each search process
    pressures: list[float]
    yardsticks: list[float]
    ended_at: float  # when the last clicks had been given time to show

    @property
    def seconds(self) -> float:
        return self.last.at - self.first.at


@dataclass(frozen=True)
class Result:
    """What is compared between runs."""

    clicks_a_second: float
    cpu_a_click: float
    frames_a_click: float = 1
    helpers_a_click: float = 0  # their part of that CPU, which is nearly all drawing
    loopback_a_click: float = 0
    met: bool = True  # every target that holds at this size


def report(club: Club, measured: Measured, findings: list[str]) -> Result:
    every_click = [click for player in club.players for click in player.clicks]
    clicks = [click for click in every_click if click.interaction.sent_at >= measured.first.at]
    show = partial(_figure, has_target=len(club.players) <= PROMISED_TABLES)
    easy = partial(_figure, has_target=len(club.players) <= EASY_TABLES)
    served = _served(clicks)
    result = _describe(show, club, measured, clicks, served)
    met = [
        result.met,
        *_speed(show, easy, clicks),
        _waiting(club, measured, every_click),
        _fairness(club, served),
        *_searches(show, club, measured, clicks),
        _first_slip(club, every_click),
        *_traffic(show, easy, measured),
        *_memory(easy, measured.megabytes),
        _level(easy, measured),
        *_safety(club, every_click, findings),
    ]
    return replace(result, met=all(met))


def _figure(name: str, value: str, target: str, *, met: bool, has_target: bool) -> bool:
    return figure(name, value, target, met=met) if has_target else figure(name, value)


def _served(clicks: list[Click]) -> list[Click]:
    """Less those that were never answered, and those that repeat one out of impatience."""
    answered = (click for click in clicks if click.interaction.answered_at)
    return [*{_purpose(click): click for click in answered}.values()]


def _purpose(click: Click) -> object:
    made, move = click.interaction, click.move
    if move:
        return move.table_id, move.revision
    return made.user, made.id if click.is_hint else made.data.get("custom_id")


def _describe(
    show, club: Club, measured: Measured, clicks: list[Click], served: list[Click]
) -> Result:
    first, last, seconds = measured.first, measured.last, measured.seconds
    movers = {one.interaction.user for one in served if one.move}
    movers |= {one.user for one in club.players if ran_on(one, first, last)}
    moved, people = len(movers), len(club.players)
    most, rate = people / PACE_SECONDS, len(served) / seconds
    bot = last.bot_cpu - first.bot_cpu
    own = last.own_cpu - first.own_cpu - sum(measured.yardsticks)
    each, least = max(len(served), 1), SERVED_SHARE * most
    figure("Tables at which a person moved", f"{moved} of {people}")
    if still := Counter(one.game for one in club.players if one.user not in movers):
        figure("The others were at", ", ".join(f"{game} {n}" for game, n in still.most_common()))
    met = [show("People who got to move", f"{moved / people:.1%}", "all", met=moved == people)]
    figure("Clicks a second", f"{len(clicks) / seconds:.1f} of {most:.1f}")
    met += [show("Clicks served a second", f"{rate:.1f}", f"{least:.0f}", met=rate >= least)]
    figure("Those, in each quarter of the run", _by_quarter(served, measured))
    figure("A fixed piece of work took", f"{fmean(measured.yardsticks) * 1000:.1f} ms")
    figure("Cores used", f"bot {bot / seconds:.2f}, loopback {own / seconds:.2f}")
    helpers = last.helper_cpu - first.helper_cpu
    figure(
        "Bot's cores: main process, helpers",
        f"{(bot - helpers) / seconds:.2f}, {helpers / seconds:.2f}",
    )
    figure(
        "Cores used by all else",
        f"{max(0, last.all_cpu - first.all_cpu - bot - own) / seconds:.2f}",
    )
    figure("CPU a click: bot, loopback", f"{bot / each * 1000:.1f} ms, {own / each * 1000:.1f} ms")
    frames = (last.metrics - first.metrics)["cardnight_frames_shown_total"]
    figure("Frames shown a click", f"{frames / each:.2f}")
    return Result(rate, bot / each, frames / each, helpers / each, own / each, all(met))


def ran_on(player: Player, first: Reading, last: Reading) -> bool:
    """Whether a standing order moved for them meanwhile. A run of War can outlast the clock."""
    return any(
        last.revisions.get(table_id, 0) > first.revisions.get(table_id, 0)
        for table_id, memory in player.memories.items()
        if memory.pressed and memory.pressed[-1].is_order
    )


def _by_quarter(clicks: list[Click], measured: Measured) -> str:
    quarter = measured.seconds / 4
    made = Counter((click.interaction.sent_at - measured.first.at) // quarter for click in clicks)
    return ", ".join(f"{made[at] / quarter:.1f}" for at in range(4))


def _waiting(club: Club, measured: Measured, clicks: list[Click]) -> bool:
    # Also those who were waiting already when the clock started.
    waited = [click for click in clicks if (click.turn_at or math.inf) >= measured.first.at]
    waits = waits_for_turn(club, waited, measured.ended_at)
    show = partial(_figure, has_target=len(club.players) <= HARD_TABLES)
    p95, name = percentile(waits, 0.95), "Next turn, less our pauses, p50, p95"
    met = show(name, _spread(waits, p95), "p95 under 1 s", met=p95 < 1)
    figure("Longest wait for a turn", f"{max(waits, default=math.nan):.1f} s")
    return met


def _searches(show, club: Club, measured: Measured, clicks: list[Click]) -> list[bool]:
    levels = Counter(
        saved.state["setup"]["skill"]
        for saved in club.saved.values()
        if saved and GAMES[saved.state["game"]].has_levels
    )
    figure("Games at each level", ", ".join(f"{level} {n}" for level, n in levels.items()))
    most = SEARCH_MEGABYTES
    met = [
        figure(f"Peak memory of {job}", f"{peak:.0f} MB", f"under {most} MB", met=peak < most)
        for job, peak in measured.searches.items()
    ]
    if waits := [(c.hinted_at or math.inf) - c.interaction.sent_at for c in clicks if c.is_hint]:
        figure("Click to hint p50, p95", _spread(waits, percentile(waits, 0.95)))
        lost = waits.count(math.inf)
        met.append(show("Hints that never came", f"{lost} of {len(waits)}", "none", met=not lost))
    return met


def _fairness(club: Club, served: list[Click]) -> bool:
    """Jain's index of the clicks served: 1 if all get alike, 0.5 if half get none."""
    each = Counter(click.interaction.user for click in served)
    squares = sum(count**2 for count in each.values())
    fairness = each.total() ** 2 / max(len(club.players) * squares, 1)
    return figure(
        "Fairness", f"{fairness:.2f}", f"{LEAST_FAIRNESS}", met=fairness >= LEAST_FAIRNESS
    )


def _speed(show, easy, clicks: list[Click]) -> list[bool]:
    """A click that is never answered, or never drawn, counts as endlessly slow."""
    answers = [(c.interaction.answered_at or math.inf) - c.interaction.sent_at for c in clicks]
    pictures = [(c.pictured_at or math.inf) - c.interaction.sent_at for c in clicks if c.move]
    missed, p99, p95 = (
        answers.count(math.inf),
        percentile(answers, 0.99),
        percentile(pictures, 0.95),
    )
    return [
        show("Missed 3 s deadlines", f"{missed} of {len(clicks)}", "none", met=not missed),
        easy("Acknowledgement p50, p99", _spread(answers, p99), "p99 under 250 ms", met=p99 < 0.25),
        show(
            "Click to picture p50, p95", _spread(pictures, p95), "p95 under 500 ms", met=p95 < 0.5
        ),
    ]


def _spread(seconds: list[float], tail: float) -> str:
    both = (percentile(seconds, 0.5), tail)
    return ", ".join("never" if one == math.inf else f"{one * 1000:.0f} ms" for one in both)


def _first_slip(club: Club, every_click: list[Click]) -> bool:
    """This looks at the time while tables were opening too."""
    slipped = [click.interaction.sent_at for click in every_click if click.interaction.failed]
    if not slipped:
        return figure("The deadline first slipped", "never")
    moment = min(slipped)
    opened = sum(p.clicks[0].interaction.sent_at <= moment for p in club.players if p.clicks)
    is_allowed = opened > PROMISED_TABLES
    target = f"not before {PROMISED_TABLES} tables"
    return figure("The deadline first slipped", f"at {opened} tables", target, met=is_allowed)


def _traffic(show, easy, measured: Measured) -> list[bool]:
    statuses = measured.last.statuses - measured.first.statuses
    counted = measured.last.metrics - measured.first.metrics
    shown, dropped = (counted[f"cardnight_frames_{what}_total"] for what in ("shown", "dropped"))
    frames, requests = shown + dropped, statuses.total()
    lost, share = dropped / max(frames, 1), statuses[429] / max(requests, 1)
    if pressures := measured.pressures:
        figure("Pressure: median, highest", f"{median(pressures):.2f}, {max(pressures):.2f}")
    figure("Frames shown a second", f"{shown / measured.seconds:.0f}")
    return [
        easy("Frames dropped", f"{lost:.1%} of {frames:.0f}", "under 5%", met=lost < 0.05),
        show("Requests answered 429", f"{share:.2%} of {requests}", "under 1%", met=share < 0.01),
    ]


def _memory(show, samples: list[float]) -> list[bool]:
    fifth = len(samples) // 5
    middle, end = median(samples[2 * fifth : 3 * fifth]), median(samples[-fifth:])
    is_level = end < middle * (1 + GROWTH_ALLOWED)
    return [
        show(
            "Peak memory, helpers included",
            f"{max(samples):.0f} MB",
            "under 400 MB",
            met=max(samples) < 400,
        ),
        show(
            "Memory halfway, at the end",
            f"{middle:.0f} MB, {end:.0f} MB",
            f"grows under {GROWTH_ALLOWED:.0%}",
            met=is_level,
        ),
    ]


def _level(show, measured: Measured) -> bool:
    """Only a long run tells, and that has a sample for each minute."""
    if measured.seconds < 2 * WARM_MINUTES * 60:
        return True
    warm = measured.megabytes[WARM_MINUTES - 1 :]
    slope = linear_regression(range(len(warm)), warm).slope
    name, target = f"Memory's growth from minute {WARM_MINUTES}", f"under {LEVEL_MB_A_MINUTE}"
    return show(name, f"{slope:.2f} MB a minute", target, met=slope < LEVEL_MB_A_MINUTE)


def _safety(club: Club, clicks: list[Click], findings: list[str]) -> list[bool]:
    answered = [click.move for click in clicks if click.move and click.interaction.answered_at]
    findings = findings + [
        f"Table {move.table_id}: '{move.choice}' was acknowledged and not played"
        for move in answered
        if (saved := club.saved[move.table_id]) and len(saved.moves) <= move.revision
    ]
    errors = [error for bot in club.bots for error in bot.errors]
    met = [
        figure(
            "Moves lost or doubled", f"{len(findings)} of {len(answered)}", "none", met=not findings
        ),
        figure("Errors in the log", str(len(errors)), "none", met=not errors),
    ]
    for line in [*findings[:5], *errors[:5]]:
        print(f"    {line}")
    return met
