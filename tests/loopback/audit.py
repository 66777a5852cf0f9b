"""Holds what the database kept against what a player saw and pressed."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from bot.store.database import Database
from bot.table.model import MadeMove
from rules import IllegalMove, Match
from tests.loopback.players import Memory
from tests.loopback.screen import Offer
from tests.packs import PACKS


@dataclass(frozen=True)
class Saved:
    state: dict
    moves: list[MadeMove]

    @property
    def phase(self) -> str:
        return self.state["phase"]


async def read_saved(database: Database, table_id: str) -> Saved | None:
    """One statement reads it all, so the bot may be playing on meanwhile."""
    rows = await database.rows(
        "SELECT state, seat, notation, user_id FROM tables LEFT JOIN moves ON table_id = id"
        " WHERE id = ? ORDER BY number",
        table_id,
    )
    if not rows:
        return None
    return Saved(json.loads(rows[0][0]), [MadeMove(*row[1:]) for row in rows if row[2]])


def losses(memory: Memory, saved: Saved | None, earlier: Saved | None) -> Iterator[str]:
    """`earlier` is what was saved at the last audit. `saved` must be no older than `memory`."""
    if saved is None:
        yield "lost: the table was shown and is not saved"
        return
    if memory.revision > len(saved.moves):
        yield f"lost: {memory.revision} moves were shown and {len(saved.moves)} are saved"
    if memory.saw_result and saved.phase != "finished":
        yield f"lost: the result was shown and the game is {saved.phase}"
    if earlier and saved.moves[: len(earlier.moves)] != earlier.moves:
        yield "lost: moves that were saved have since changed or gone"


def doubles(memory: Memory, saved: Saved) -> Iterator[str]:
    """Replay the game. Each move must be legal, and each of the player's must have a cause."""
    state = saved.state
    match = Match.start(state["game"], seed=bytes.fromhex(state["seed"]), **state["options"])
    controls = PACKS[match.game.id].controls
    for number, move in enumerate(saved.moves):
        what = f"doubled: move {number}, '{move.notation}' by seat {move.seat},"
        if move.seat != match.turn:
            yield f"{what} is out of turn"
            return
        if move.user_id and not (
            any(_asks_for(press, controls, saved.moves, number) for press in memory.pressed)
            or str(controls.forced(match.view(move.seat))) == move.notation
        ):
            yield f"{what} was never asked for"
        try:
            match = match.play(move.notation)
        except IllegalMove:
            yield f"{what} is illegal"
            return
    if saved.phase == "finished" and match.turn is not None:
        yield "lost: the game is finished and its moves stop short"


def _asks_for(press: Offer, controls, moves: list[MadeMove], number: int) -> bool:
    if press.revision > number:
        return False
    move, between = moves[number], moves[press.revision : number]
    if press.confirmed:
        verb, _, card = move.notation.rpartition(" ")
        return card in press.confirmed and all(one.notation.startswith(verb) for one in between)
    if press.is_order:
        ordered = str(controls.orders[press.choice.removeprefix("order ")])
        still_stands = controls.allows_any_time(press.choice) or set(between) <= {move}
        return ordered == move.notation and still_stands
    if len(between) == 1:
        # A quick second tap counts, but the same tap twice must not.
        [first] = between
        return press.choice == move.notation != first.notation and first.seat == move.seat
    return press.choice == move.notation and not between
