"""`python -m tests.floors` pins all that a host installs at the lowest version that we allow."""

import re
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
FOR_DEVELOPERS = {"dev", "oracle"}


def floors() -> list[str]:
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    requirements = project["dependencies"] + [
        requirement
        for extra in extras
        if extra not in FOR_DEVELOPERS
        for requirement in extras[extra]
    ]
    return [re.sub(r"^([^;]*)>=", r"\1==", requirement) for requirement in requirements]


if __name__ == "__main__":
    print("\n".join(floors()))
