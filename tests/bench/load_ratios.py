"""The targets that hold between two load runs."""

from dataclasses import astuple
from statistics import fmean
from typing import NamedTuple

import psutil

from tests.bench.load_report import PROMISED_TABLES, Result
from tests.bench.reporting import figure

MOST_ON_POSTGRES = 1.3  # times the CPU a click on SQLite
LEAST_OF_EARLIER = 0.9  # times the clicks that an earlier commit serves


class Run(NamedTuple):
    tables: int
    processes: int | None = None  # on PostgreSQL; None for one on SQLite
    commit: str | None = None  # None for the code that is here
    level: str = "medium"

    def __str__(self) -> str:
        where = f"{self.processes} process(es) on PostgreSQL" if self.processes else "on SQLite"
        return f"{self.tables} tables of {self.level.title()}, {self.commit or where}"


def baselines(run: Run, commit: str) -> list[Run]:
    """The runs that this one's targets speak of."""
    if run.level == "hard":
        return []
    if run.processes:
        return [run._replace(processes=None)]
    if run.tables > PROMISED_TABLES:
        return [run._replace(tables=PROMISED_TABLES)]
    return [run._replace(commit=commit)]


def in_turns(runs: list[Run], rounds: int) -> list[Run]:
    """There and back again, so that a steady drift favours none."""
    return [run for at in range(rounds) for run in (runs[::-1] if at % 2 else runs)]


def mean_of(rounds: list[Result]) -> Result:
    """It has met its own targets only if every round has."""
    *figures, met = zip(*map(astuple, rounds), strict=True)
    return Result(*map(fmean, figures), met=all(met))


def compare(rounds: dict[Run, list[Result]], bare: Result | None, commit: str) -> bool:
    """Print each of our runs beside the others, and return whether all targets are met."""
    results, met = {run: mean_of(each) for run, each in rounds.items()}, []
    for run, result in results.items():
        others = [one for one in baselines(run, commit) if one in results]
        if not run.commit and (others or bare):
            print(f"\n{run}, in ratios")
            for other in others:
                met.append(_beside(run, result, other, results[other]))
                _each_round(rounds[run], rounds[other])
            if bare:
                _beside_bare(result, bare)
    return all(met)


def _each_round(ours: list[Result], theirs: list[Result]) -> None:
    if len(ours) > 1:
        for name, field in (("Clicks served", "clicks_a_second"), ("CPU a click", "cpu_a_click")):
            pairs = zip(ours, theirs, strict=True)
            ratios = (f"{getattr(one, field) / getattr(other, field):.2f}" for one, other in pairs)
            figure(f"{name}: each round's ratio", ", ".join(ratios))


def _beside_bare(ours: Result, bare: Result) -> None:
    """The wall: what our frames would cost if rules, AI, pages and commits cost nothing."""
    figure("CPU a click, to a bare bot's", f"{ours.cpu_a_click / bare.cpu_a_click:.2f}")
    floor = ours.helpers_a_click + ours.frames_a_click * bare.cpu_a_click
    figure("Only drawing and bare uploads, a click", f"{floor * 1000:.1f} ms")
    most = psutil.cpu_count() / (floor + ours.loopback_a_click)
    figure("Clicks a second at that, on every core", f"{most:.0f}")


def _beside(run: Run, ours: Result, other: Run, theirs: Result) -> bool:
    cpu = ours.cpu_a_click / theirs.cpu_a_click
    clicks = ours.clicks_a_second / theirs.clicks_a_second
    if other.tables != run.tables:
        name = f"Clicks served, to {other.tables} tables'"
        return figure(name, f"{clicks:.2f}", "at least 1", met=clicks >= 1)
    if other.commit:
        figure(f"CPU a click, to {other.commit}'s", f"{cpu:.2f}")
        name, least = f"Clicks served, to {other.commit}'s", LEAST_OF_EARLIER
        return figure(name, f"{clicks:.2f}", f"at least {least}", met=clicks >= least)
    figure("Clicks served, to SQLite's", f"{clicks:.2f}")
    most = MOST_ON_POSTGRES
    return figure("CPU a click, to SQLite's", f"{cpu:.2f}", f"at most {most}", met=cpu <= most)
