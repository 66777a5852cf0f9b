"""The first release, taken from git, for the benchmarks to compare with."""

import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from tests.loopback.process import ROOT

RELEASE = "ad271e7"


@contextmanager
def released_code() -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Comparing needs a git clone that has commit {RELEASE}. Or add --alone.")
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        yield Path(folder)
