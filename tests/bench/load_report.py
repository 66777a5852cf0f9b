"""The figures of one load run, each beside its target."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import partial
from statistics import median

from tests.bench.reporting import figure, percentile
from tests.loopback.club import Club
from tests.loopback.players import Click

PACE_SECONDS = 8
PROMISED_TABLES = 200  # beyond this the bot may be slow, so long as it loses no move
GROWTH_ALLOWED = 0.05  # from the middle of a run to its end


@dataclass(frozen=True)
class Reading:
    at: float
    statuses: Counter
    metrics: Counter
    bot_cpu: float
    own_cpu: float


@dataclass(frozen=True)
class Measured:
    first: Reading
    last: Reading
    megabytes: list[float]

    @property
    def seconds(self) -> float:
        return self.last.at - self.first.at


def report(club: Club, measured: Measured, findings: list[str]) -> bool:
    """Whether every target that holds at this size was met."""
    every_click = [click for player in club.players for click in player.clicks]
    clicks = [click for click in every_click if click.interaction.sent_at >= measured.first.at]
    show = partial(_figure, has_target=len(club.players) <= PROMISED_TABLES)
    _describe(club, measured, clicks)
    met = [
        *_speed(show, clicks),
        _first_slip(club, every_click),
        *_traffic(show, measured),
        *_memory(show, measured.megabytes),
        *_safety(club, every_click, findings),
    ]
    return all(met)


def _figure(name: str, value: str, target: str, *, met: bool, has_target: bool) -> bool:
    return figure(name, value, target, met=met) if has_target else figure(name, value)


def _describe(club: Club, measured: Measured, clicks: list[Click]) -> None:
    first, last, seconds = measured.first, measured.last, measured.seconds
    moving = {click.interaction.user for click in clicks if click.move}
    most = len(club.players) / PACE_SECONDS
    figure("Tables at which a person moved", f"{len(moving)} of {len(club.players)}")
    figure("Clicks a second", f"{len(clicks) / seconds:.1f} of {most:.1f}")
    bot, own = (last.bot_cpu - first.bot_cpu) / seconds, (last.own_cpu - first.own_cpu) / seconds
    figure("Cores used", f"bot {bot:.2f}, loopback {own:.2f}")


def _speed(show, clicks: list[Click]) -> list[bool]:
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
        show("Acknowledgement p50, p99", _spread(answers, p99), "p99 under 250 ms", met=p99 < 0.25),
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


def _traffic(show, measured: Measured) -> list[bool]:
    statuses = measured.last.statuses - measured.first.statuses
    counted = measured.last.metrics - measured.first.metrics
    shown, dropped = (counted[f"cardnight_frames_{what}_total"] for what in ("shown", "dropped"))
    frames, requests = shown + dropped, statuses.total()
    figure("Frames dropped", f"{dropped / max(frames, 1):.1%} of {frames:.0f}")
    share = statuses[429] / max(requests, 1)
    return [
        show("Requests answered 429", f"{share:.2%} of {requests}", "under 1%", met=share < 0.01)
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
