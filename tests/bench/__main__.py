"""Run every benchmark in this folder, each in a process of its own, and name those that fail."""

import argparse
import subprocess
import sys
from pathlib import Path


def benchmarks() -> list[str]:
    """The modules and packages that can be run. The others only serve them."""
    here = Path(__file__).parent
    texts = {path.stem: path.read_text(encoding="utf-8") for path in here.glob("[!_]*.py")}
    modules = [name for name, text in texts.items() if '"__main__"' in text]
    return sorted([*modules, *(path.parent.name for path in here.glob("*/__main__.py"))])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--skip", nargs="+", default=[], choices=benchmarks())
    skipped, failed = parser.parse_args().skip, []
    for name in benchmarks():
        if name not in skipped:
            print(f"\n$ python -m tests.bench.{name}", flush=True)
            if subprocess.run([sys.executable, "-m", f"tests.bench.{name}"]).returncode:
                failed.append(name)
    if failed:
        sys.exit(f"\nMissed a target or failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
