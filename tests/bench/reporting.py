"""What the benchmarks share: options, percentiles, memory, and a line for each figure."""

import argparse
import json
import math
import platform
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

_NAMES = ("Ann", "Zoë", "Bartholomew", "Дмитрий", "Kwame", "さくら", "Priya", "محمد", "Luis 🎉")


def positive(text: str) -> int:
    if not text.isdigit() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def percentile(values: Iterable[float], share: float) -> float:
    """The value that this share of the values do not exceed; NaN if there are none."""
    ordered = sorted(values)
    return ordered[math.ceil(share * len(ordered)) - 1] if ordered else math.nan


def megabytes(pid: int) -> float:
    """The resident memory of a process and its helpers."""
    return _total(_with_helpers(pid), lambda process: process.memory_info().rss) / 1e6


def search_megabytes(pid: int) -> dict[str, float]:
    """The peak memory so far of each of a bot's search processes, by its job."""
    found = {}
    for helper in _helpers(pid):
        with suppress(psutil.NoSuchProcess, OSError):
            for job in (word for word in helper.cmdline() if word.endswith("search")):
                found[job] = _peak_bytes(helper) / 1e6
    return found


def cpu_seconds(pid: int) -> float:
    return _total(_with_helpers(pid), _cpu_seconds)


def helper_cpu_seconds(pid: int) -> float:
    return _total(_helpers(pid), _cpu_seconds)


def machine_cpu_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


def person_name(number: int) -> str:
    """No two alike, so that no picture of a name serves two people."""
    return f"{_NAMES[number % len(_NAMES)]} {number}"


def hardware() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{psutil.cpu_count()} cores ({platform.machine()}), {memory:.0f} GiB,"
        f" {platform.system()}, Python {platform.python_version()}"
    )


def figure(name: str, value: str, target: str = "", *, met: bool = True) -> bool:
    """Print one figure, and return whether it meets its target."""
    verdict = f"{'met' if met else 'MISSED'}: {target}" if target else ""
    print(f"  {name:<40}{value:<28}{verdict}".rstrip(), flush=True)
    return met


def _peak_bytes(process: psutil.Process) -> int:
    """Only Linux tells the peak. Elsewhere it is what the process holds now."""
    status = Path(f"/proc/{process.pid}/status").read_text() if psutil.LINUX else ""
    peak = re.search(r"VmHWM:\s*(\d+) kB", status)
    return int(peak[1]) * 1024 if peak else process.memory_info().rss


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def _helpers(pid: int) -> list[psutil.Process]:
    return psutil.Process(pid).children(recursive=True)


def _with_helpers(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *_helpers(pid)]


def _total(processes: list[psutil.Process], measure) -> float:
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


def yardstick() -> float:
    """The CPU seconds of some work that never changes, to tell a slow machine from a slow bot."""
    began = time.thread_time()
    for number in range(3000):
        json.loads(json.dumps({"number": number}))
    return time.thread_time() - began
