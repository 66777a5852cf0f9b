import json

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.arena import arena
from tests.packs import WITH_LEVELS

SHORT = "crazy-eights --option winning_score=1"


def run(arguments):
    app = typer.Typer()
    app.command()(arena)
    return CliRunner().invoke(app, arguments.split())


def rows(arguments):
    result = run(f"{arguments} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_results_are_the_same_on_any_number_of_cores():
    command = f"{SHORT} --player easy --against random --games 24 --option jacks_skip=yes"
    (alone,), (shared,) = rows(f"{command} --jobs 1"), rows(f"{command} --jobs 2")
    assert (alone["win_share"], alone["interval"]) == (shared["win_share"], shared["interval"])
    assert alone["interval"][0] < alone["win_share"] < alone["interval"][1]
    assert (alone["player"], alone["games"], alone["chance"]) == ("easy", 24, 0.25)
    assert alone["options"]["jacks_skip"] is True


def test_a_game_alone_gets_a_table_of_the_standard_pairings():
    result = run(f"{SHORT} --games 2 --jobs 1 --seed 5")
    for pairing in ("hard v random", "medium v random", "hard v medium", "medium v easy"):
        assert pairing in result.stdout
    assert "Seed: 5" in result.stdout


def test_without_a_game_every_game_with_levels_is_played():
    played = [row["game"] for row in rows("--player easy --against easy --games 1")]
    assert sorted(played) == sorted(WITH_LEVELS)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("poker", "there is no game 'poker'"),
        ("war", "War holds no decision"),
        ("crazy-eights --player expert", "the players are easy, medium, hard, random"),
        ("crazy-eights --games 0", "--games must be 1 or more"),
        ("crazy-eights --jobs -1", "--jobs must be 1 or more"),
        ("crazy-eights --option draw_one", "name=value"),
        ("crazy-eights --option jokers=yes", "there is no option 'jokers'"),
        ("crazy-eights --option players=9", "players must be a whole number from 2 to 8"),
        ("--option players=3", "--option needs a game"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, complaint):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert complaint in line
