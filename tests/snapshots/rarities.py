"""Deals whose seeds were picked because they lead to something that few games meet."""

from functools import partial
from random import Random

from rules.ai import choose_move
from tests.snapshots.playing import start
from tests.snapshots.recording import Scenario
from tests.snapshots.transcript import find


async def rarity(seen, game, *, moments=(), hints=False, **options):
    """Play in text, then look at the end and at other `moments` in the replay, both ways."""
    alice, dm = seen.alice, seen.alice.user.dm_channel
    await alice.slash("profile", text_only=True)
    table, _ = await start(alice, game, where=dm, **options)
    if game == "war":
        await alice.press(table, "Run to the end")
    while (saved := await seen.room.saved(dm)).turn is not None:
        if hints:
            await alice.use(table, "hint")
        await alice.send(table, f"move:{saved.id}:{saved.revision}:{_as_an_ai_would(saved)}")
    for text_only in (True, False):
        await alice.slash("profile", text_only=text_only)
        page = await alice.use(table, "replay")
        end = find(page, "replay-at:moves")["options"][-1]["value"]
        for moment in (*moments, end):
            await alice.use(page, "replay-at:moves", moment)


def _as_an_ai_would(saved):
    """So the whole game follows from its seed, and seeds can be searched with `rules` alone."""
    luck = Random(saved.seed + str(saved.revision).encode())
    return choose_move(saved.match.view(saved.turn), saved.setup.skill, luck)


def rare(seed, game, **how):
    return Scenario(partial(rarity, game=game, **how), seed)


SCENARIOS = {
    "concentration-draw": rare(1, "concentration", pairs=6),
    "concentration-three-winners": rare(21, "concentration", pairs=6, players=4),
    "crazy-eights-blocked": rare(4, "crazy-eights", players=2, winning_score=1, skill="easy"),
    "go-fish-two-winners": rare(5, "go-fish", players=3, hints=True),
    "go-fish-won-by-the-deal": rare(1, "go-fish", match_pairs=True, books_to_win=1),
    "go-fish-nobody-to-ask": rare(1, "go-fish", players=2, match_pairs=True, moments=["0.50"]),
    "go-fish-six-with-hints": rare(2, "go-fish", players=6, match_pairs=True, hints=True),
    "war-fourfold": rare(590, "war", face_down=1, moments=[f"0.{at}" for at in range(84, 94)]),
    "frogs-several-hands": rare(1, "frogs"),
}
