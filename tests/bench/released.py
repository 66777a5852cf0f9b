"""Another commit, taken from git, for the benchmarks to compare with."""

import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from tests.loopback.process import ROOT

RELEASE = "5a8de8e"
RELEASED_GAMES = ("concentration", "crazy-eights", "frogs", "go-fish", "old-maid", "war")


@contextmanager
def code_at(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Comparing needs a git clone that has commit {commit}. Or add --alone.")
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        yield Path(folder)
