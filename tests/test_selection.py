"""What a run leaves out by default, and that nothing is left out of a thorough one."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.rules.setups import SETUPS, _choices
from tests.selection import varied

SAMPLE = """
import pytest

@pytest.mark.spread(3)
@pytest.mark.parametrize("game", "abc")
@pytest.mark.parametrize("people", [1, 2])
def test_sweep(game, people): ...

@pytest.mark.spread(1)
@pytest.mark.parametrize("database_location", ["postgres", "sqlite"])
def test_stored(database_location): ...

@pytest.mark.thorough
def test_long(): ...
"""


def collected(folder, *arguments, thorough=""):
    (folder / "test_sample.py").write_text(SAMPLE)
    alone = {"PYTHONPATH": str(Path(__file__).parents[1]), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    output = subprocess.check_output(
        [sys.executable, "-m", "pytest", "-p", "tests.selection", "--co", "-q", *arguments],
        cwd=folder,
        env=os.environ | alone | {"THOROUGH": thorough},
        text=True,
    )
    return [line.partition("::test_")[2] for line in output.splitlines() if "::" in line]


def test_by_default_a_sweep_shows_each_value_and_needs_no_postgres(tmp_path):
    *sweep, stored = collected(tmp_path)
    people, games = zip(*(name[len("sweep[") : -1].split("-") for name in sweep), strict=True)
    assert (set(people), sorted(games)) == ({"1", "2"}, ["a", "b", "c"])
    assert stored == "stored[sqlite]"


def test_a_thorough_run_has_every_case(tmp_path):
    assert len(collected(tmp_path, thorough="1")) == 9


@pytest.mark.parametrize("naming", [["-k", "long"], ["test_sample.py::test_long"]])
def test_a_test_that_is_named_runs(tmp_path, naming):
    assert collected(tmp_path, *naming) == ["long"]


def test_the_choice_does_not_depend_on_the_order_of_a_set():
    def chosen(seed):
        rng = Random(seed)

        def traits(setup):
            own = sorted(_choices(setup), key=repr)
            return dict.fromkeys(rng.sample(own, len(own))).keys()

        return varied(SETUPS, traits)

    assert all(chosen(seed) == chosen(0) for seed in range(1, 6))
