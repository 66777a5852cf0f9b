"""A table as JSON. The match is saved as a checkpoint, and rebuilt by replaying moves."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from bot.table.model import Phase, Table
from bot.table.moves.pace import Playable
from rules import Match, UnknownGame
from rules.match import Checkpoint

FEW_MOVES = 40  # that can be replayed without leaving the event loop

_SAVED_ANOTHER_WAY = {"game", "pace", "options", "seed", "match", "new_moves"}
_HINTS = {
    name: hint for name, hint in get_type_hints(Table).items() if name not in _SAVED_ANOTHER_WAY
}
_FIELDS = TypeAdapter(TypedDict("Fields", _HINTS, total=False))  # type: ignore[operator]
_CHECKPOINT: TypeAdapter[Checkpoint | None] = TypeAdapter(Checkpoint | None)


@dataclass(frozen=True)
class Saved:
    """A table that still lacks its match."""

    table: Table
    checkpoint: Checkpoint | None
    revision: int
    has_stints: bool  # the first release saved none

    def with_moves(self, notations: Iterable[str]) -> Table:
        """The whole table, given the moves from the checkpoint on."""
        table = self.table
        if self.checkpoint is None:
            if table.phase in (Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED):
                raise ValueError("a game that was dealt has no checkpoint")
            return table
        match = Match.resume(table.game, table.options, table.seed, self.checkpoint)
        return self._with_match(match.replay(notations))

    def follows(self, known: Table) -> bool:
        """Whether this is the same game, at most a few moves on."""
        table = self.table
        return (
            known.match is not None
            and self.checkpoint is not None
            and self.has_stints
            and (known.game, known.options, known.seed) == (table.game, table.options, table.seed)
            and 0 <= self.revision - known.revision <= FEW_MOVES
        )

    def after(self, known: Table, notations: Iterable[str]) -> Table:
        """The whole table, given one that it `follows` and the moves made since."""
        return self._with_match(known.dealt.replay(notations))

    def _with_match(self, match: Match) -> Table:
        if match.move_count != self.revision:
            raise ValueError(f"{match.move_count} of {self.revision} moves were found")
        return replace(self.table, match=match)


def encode(table: Table) -> str:
    checkpoint = table.match.checkpoint if table.match else None
    fields = {name: getattr(table, name) for name in _HINTS}
    state: dict[str, Any] = _FIELDS.dump_python(fields, mode="json")
    state |= {
        "game": table.game.id,
        "rules_version": table.game.version,
        "options": table.options.as_dict(),
        "seed": table.seed.hex(),
        "revision": table.revision,
        "checkpoint": _CHECKPOINT.dump_python(checkpoint, mode="json"),
    }
    return json.dumps(state, separators=(",", ":"))


def game_mark(game_id: str) -> str:
    """Text that stands in the JSON of this game's tables, and of no others."""
    return f'"game":"{game_id}"'


def decode(text: str, packs: Mapping[str, Playable]) -> Saved:
    state = json.loads(text)
    if (pack := packs.get(state["game"])) is None:
        raise UnknownGame(f"{state['game']} is not installed")
    game = pack.version(state["rules_version"])
    table = Table(
        game=game,
        pace=pack.controls,
        options=game.options.of(state["options"]),
        seed=bytes.fromhex(state["seed"]),
        **_FIELDS.validate_python(state),
    )
    if len(table.seats) != table.options.players:
        raise ValueError("the seats do not match the number of players")
    checkpoint = _CHECKPOINT.validate_python(state["checkpoint"])
    return Saved(table, checkpoint, state["revision"], has_stints="stints" in state)
