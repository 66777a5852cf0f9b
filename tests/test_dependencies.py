"""What the source imports is declared, and what is declared is pinned."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from tests.floors import FOR_DEVELOPERS, floors

ROOT = Path(__file__).parent.parent
OURS = {"bot", "render", "rules"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def names(requirements):
    return {re.sub(r"[_.]", "-", re.match(r"[\w.-]+", one)[0]).lower() for one in requirements}


def declared(extras):
    return names(PROJECT["dependencies"]).union(*(names(EXTRAS[extra]) for extra in extras))


def imported(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_the_source_imports_only_what_is_declared():
    allowed, providers = declared(EXTRAS.keys() - FOR_DEVELOPERS), packages_distributions()
    undeclared = [
        f"{file.relative_to(ROOT)} imports {module}"
        for package in sorted(OURS)
        for file in (ROOT / package).rglob("*.py")
        for module in set(imported(file)) - OURS - sys.stdlib_module_names
        if not names(providers.get(module, [module])) & allowed
    ]
    assert undeclared == []


def test_what_is_declared_is_pinned():
    pins = re.findall(r"(?m)^[\w.-]+==", (ROOT / "constraints.txt").read_text(encoding="utf-8"))
    assert declared(EXTRAS) - names(pins) == {PROJECT["name"]}


def test_all_that_a_host_installs_has_a_floor():
    pinned = names(one for one in floors() if "==" in one)
    assert declared(EXTRAS.keys() - FOR_DEVELOPERS) - pinned == set()


def uses_private_names(file):
    """Of anything but the object itself. Those of a named tuple only look private."""
    return any(
        isinstance(node, ast.Attribute)
        and re.fullmatch(r"_(?!replace$|asdict$|fields$|make$)\w*[^_]", node.attr)
        and ast.unparse(node.value) not in ("self", "cls")
        for node in ast.walk(ast.parse(file.read_bytes()))
    )


def test_the_private_names_of_each_library_are_in_one_file_and_its_version_is_capped():
    files = {
        "discord-py": "bot/chat/api/internals.py",
        "aiosqlite": "bot/store/sqlite/connection.py",
    }
    found = {
        file.relative_to(ROOT).as_posix()
        for file in (ROOT / "bot").rglob("*.py")
        if "demo" not in file.relative_to(ROOT).parts and uses_private_names(file)
    }
    assert found == {*files.values()}
    assert files.keys() <= names(one for one in PROJECT["dependencies"] if ",<" in one)
