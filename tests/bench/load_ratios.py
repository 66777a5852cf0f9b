"""The targets that hold between two load runs."""

from dataclasses import astuple
from statistics import fmean
from typing import NamedTuple

import psutil

from tests.bench.load_report import EASY_TABLES, PROMISED_TABLES, Result
from tests.bench.released import RELEASE
from tests.bench.reporting import figure

MOST_ON_POSTGRES = 1.3  # times the CPU a click on SQLite


class Run(NamedTuple):
    tables: int
    processes: int | None = None  # on PostgreSQL; None for one on SQLite
    is_released: bool = False

    def __str__(self) -> str:
        where = f"{self.processes} process(es) on PostgreSQL" if self.processes else "on SQLite"
        return f"{self.tables} tables, {RELEASE if self.is_released else where}"


def baselines(run: Run) -> list[Run]:
    """The runs that this one's targets speak of."""
    if run.processes:
        return [Run(run.tables)]
    if run.tables > PROMISED_TABLES:
        return [Run(PROMISED_TABLES)]
    return [run._replace(is_released=True)]


def in_turns(runs: list[Run], rounds: int) -> list[Run]:
    """There and back again, so that a steady drift favours none."""
    return [run for at in range(rounds) for run in (runs[::-1] if at % 2 else runs)]


def mean_of(rounds: list[Result]) -> Result:
    """It has met its own targets only if every round has."""
    *figures, met = zip(*map(astuple, rounds), strict=True)
    return Result(*map(fmean, figures), met=all(met))


def compare(rounds: dict[Run, list[Result]], bare: Result | None) -> bool:
    """Print each of our runs beside the others, and return whether all targets are met."""
    results, met = {run: mean_of(each) for run, each in rounds.items()}, []
    for run, result in results.items():
        others = [one for one in baselines(run) if one in results]
        if not run.is_released and (others or bare):
            print(f"\n{run}, in ratios")
            for other in others:
                met.append(_beside(run, result, other, results[other]))
                _each_round(rounds[run], rounds[other])
            if bare:
                _beside_bare(result, bare, results.get(run._replace(is_released=True)))
    return all(met)


def _each_round(ours: list[Result], theirs: list[Result]) -> None:
    if len(ours) > 1:
        for name, field in (("Clicks served", "clicks_a_second"), ("CPU a click", "cpu_a_click")):
            pairs = zip(ours, theirs, strict=True)
            ratios = (f"{getattr(one, field) / getattr(other, field):.2f}" for one, other in pairs)
            figure(f"{name}: each round's ratio", ", ".join(ratios))


def _beside_bare(ours: Result, bare: Result, released: Result | None) -> None:
    """The wall: what our frames would cost if rules, AI, pages and commits cost nothing."""
    figure("CPU a click, to a bare bot's", f"{ours.cpu_a_click / bare.cpu_a_click:.2f}")
    floor = ours.helpers_a_click + ours.frames_a_click * bare.cpu_a_click
    figure("Only drawing and bare uploads, a click", f"{floor * 1000:.1f} ms")
    if released:
        figure(f"That, to {RELEASE}'s CPU a click", f"{floor / released.cpu_a_click:.2f}")
    most = psutil.cpu_count() / (floor + ours.loopback_a_click)
    figure("Clicks a second at that, on every core", f"{most:.0f}")


def _beside(run: Run, ours: Result, other: Run, theirs: Result) -> bool:
    cpu = ours.cpu_a_click / theirs.cpu_a_click
    clicks = ours.clicks_a_second / theirs.clicks_a_second
    if other.tables != run.tables:
        name = f"Clicks served, to {other.tables} tables'"
        return figure(name, f"{clicks:.2f}", "at least 1", met=clicks >= 1)
    whose = RELEASE if other.is_released else "SQLite"
    most = MOST_ON_POSTGRES if run.processes else 1 / 2 if run.tables <= EASY_TABLES else 1 / 3
    figure(f"Clicks served, to {whose}'s", f"{clicks:.2f}")
    return figure(
        f"CPU a click, to {whose}'s", f"{cpu:.2f}", f"at most {most:.2f}", met=cpu <= most
    )
