"""Write a transcript of each scenario, to compare with `diff -r` before and after a change."""

import argparse
import asyncio
import sys
import time
import traceback
from fnmatch import fnmatch
from pathlib import Path

from tests.snapshots import games, panels, rarities, refusals, tables
from tests.snapshots.recording import record

SCENARIOS = {
    name: scenario
    for module in (games, rarities, panels, refusals, tables)
    for name, scenario in module.SCENARIOS.items()
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.snapshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenario", nargs="*", default=["*"], help="a name, or one like 'war*'")
    asked = parser.parse_args()
    for pattern in asked.scenario:
        if not any(fnmatch(name, pattern) for name in SCENARIOS):
            parser.error(f"no scenario is called {pattern}. There are: {', '.join(SCENARIOS)}")
    asked.folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in SCENARIOS if any(fnmatch(name, one) for one in asked.scenario)]
    if failed := [name for name in names if not run(name, asked.folder)]:
        sys.exit(f"Failed: {', '.join(failed)}")


def run(name, folder):
    began = time.perf_counter()
    try:
        asyncio.run(record(SCENARIOS[name], folder / f"{name}.txt"))
    except Exception:
        traceback.print_exc()
        return False
    finally:
        print(f"{name}: {time.perf_counter() - began:.1f} s", flush=True)
    return True


if __name__ == "__main__":
    main()
