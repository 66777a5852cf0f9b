"""The words that players read, as checked in under `expected/`.

After a change of wording, write those again and read their diff:

    REWRITE_SNAPSHOTS=1 pytest tests/snapshots
"""

import os
from functools import partial
from pathlib import Path

import pytest

from tests.packs import PACKS, ByGame
from tests.snapshots import games, refusals
from tests.snapshots.playing import play, start
from tests.snapshots.recording import Scenario, record

EXPECTED = Path(__file__).parent / "expected"
REWRITING = bool(os.environ.get("REWRITE_SNAPSHOTS"))
SHORT = ByGame(
    {
        "concentration": {"pairs": 6},
        "crazy-eights": {"players": 2, "winning_score": 1},
        "frogs": {"winning_score": 1},
        "go-fish": {"players": 2, "books_to_win": 1},
        "old-maid": {"players": 2},
        "war": {},
        "hearts": {"losing_score": 1},
        "spades": {"hands": 1},
        "euchre": {"winning_score": 1},
        "gin-rummy": {"winning_score": 1},
    }
)


async def opening_and_ending(seen, game):
    """In a DM, where the table is also the player's hand."""
    alice, dm = seen.alice, seen.alice.user.dm_channel
    for text_only in (False, True):
        seen.lines.append(f"===== {'in text only' if text_only else 'with pictures'}")
        with seen.muted():
            await alice.slash("profile", text_only=text_only)
            table, panels = await start(alice, game, where=dm, **SHORT[game])
        seen.show(table)
        await play(seen, panels, where=dm, taps=1, hints=int(not text_only), skilled=True)
        with seen.muted():
            await play(seen, panels, where=dm, skilled=game != "war")
            await seen.wait(1)
        seen.show(table)


async def panels(seen):
    alice, bob = seen.alice, seen.bob
    await alice.slash("help")
    await alice.slash("profile")
    await seen.add_friend("Mona", manage_guild=True).slash("settings")
    table = await alice.slash("play war", invite=bob)
    seen.keeps = lambda message: message != table
    page = await alice.press(table, "Setup")
    await alice.use(page, "setup:seats")
    await alice.slash("tables")
    await bob.press(seen.room.messages()[-1], "Accept")
    await alice.press(table, "Start")
    await alice.press(await alice.press(table, "More"), "Rules")
    for seconds in (25, 60, 40):
        await seen.wait(seconds)
    await bob.press(table, "Run to the end")
    await alice.slash("stats")
    await alice.slash("leaderboard")
    await alice.slash("forget-me")


async def refused(seen, run):
    seen.keeps = lambda message: message.is_private and not message.controls
    await run(seen)


SCENARIOS = {
    **{game: partial(opening_and_ending, game=game) for game in PACKS},
    "panels": panels,
    "refusals-without-a-table": partial(refused, run=refusals.without_a_table),
    "refusals-in-a-lobby": partial(refused, run=refusals.in_a_lobby),
    "refusals-of-options": partial(refused, run=refusals.bad_options),
    "refusals-in-a-game": partial(refused, run=refusals.in_a_game),
}


@pytest.mark.spread(len(SCENARIOS) if REWRITING else 8)
@pytest.mark.parametrize("name", SCENARIOS)
async def test_players_read_what_is_checked_in(name, tmp_path, errors):
    expected, actual = EXPECTED / f"{name}.txt", tmp_path / "actual.txt"

    await record(Scenario(SCENARIOS[name]), actual, exact=False)

    if REWRITING:
        expected.write_bytes(actual.read_bytes())
        pytest.skip("written again")
    assert actual.read_text(encoding="utf-8") == expected.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", PACKS)
def test_every_game_has_a_transcript_to_compare_across_a_change(game):
    assert f"{game}-solo" in games.SCENARIOS
