"""A finished game as a file that anyone can check. docs/reference/records.md has the format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from rules.chance import fingerprint
from rules.errors import IllegalMove, RulesError
from rules.games import FindGame, find_game
from rules.match import Match
from rules.options import Value

FORMAT = "cardnight-record"
VERSION = 1

# Far beyond any real game. They bound the time that checking a made-up file can take.
MOST_BYTES = 10 * 2**20
MOST_MOVES = 250_000
MOST_MOVES_IN_A_HAND = 30_000

_LONGEST_QUOTE = 200
_KINDS = {str: "text", int: "a whole number", dict: "an object", list: "a list"}


class BadRecord(RulesError):
    """A file that is no record, or a record that does not hold up."""


@dataclass(frozen=True, kw_only=True)
class Record:
    game: str
    rules_version: int
    options: dict[str, Value]
    seed: bytes = field(repr=False)
    fingerprint: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(cls, match: Match, moves: Iterable[str]) -> Self:
        """The record of a match. It gives the seed away, so the match must be over."""
        if match.turn is not None:
            raise BadRecord("a game has no record until it is over")
        return cls(
            game=match.game.id,
            rules_version=match.game.version,
            options=match.options.as_dict(),
            seed=match.seed,
            fingerprint=fingerprint(match.seed),
            scores=match.scores,
            winners=match.winners,
            moves=tuple(moves),
        )

    @classmethod
    def read(cls, file: bytes) -> Self:
        """Take a file in, however it was saved. Whether it is true is for `check` to say."""
        found = _json(file)
        if not isinstance(found, dict) or found.get("format") != FORMAT:
            raise BadRecord(f'this is not a Card Night record: it lacks "format": "{FORMAT}"')
        if _part(found, "version", int) != VERSION:
            raise BadRecord(f"only version {VERSION} of the record format is known; try upgrading")
        return cls(
            game=_part(found, "game", str),
            rules_version=_part(found, "rules_version", int),
            options=_options(found),
            seed=_seed(found),
            fingerprint=_part(found, "fingerprint", str),
            scores=_items(found, "scores", int),
            winners=_items(found, "winners", int),
            moves=_items(found, "moves", str),
        )

    def write(self) -> bytes:
        whole = {"format": FORMAT, "version": VERSION, **vars(self), "seed": self.seed.hex()}
        return json.dumps(whole, indent=1).encode() + b"\n"

    def start(self, find: FindGame = find_game) -> Match:
        """The match before its first move, under the rules that it was played by."""
        try:
            game = find(self.game, self.rules_version)
            options = game.options.of(self.options)
        except RulesError as error:
            raise BadRecord(_brief(error)) from error
        return Match.start(game, seed=self.seed, **options.as_dict())

    def check(self, find: FindGame = find_game) -> Match:
        """Play it all again and return the finished match, or name the first thing wrong."""
        if (actual := fingerprint(self.seed)) != self.fingerprint.lower():
            claimed = _brief(repr(self.fingerprint))
            raise BadRecord(f"the seed's fingerprint is {actual}, but the record says {claimed}")
        match = self._played(self.start(find))
        if match.turn is not None:
            raise BadRecord(f"the game is not over after its {len(self.moves)} moves")
        for name in ("scores", "winners"):
            real, said = list(getattr(match, name)), list(getattr(self, name))
            if real != said:
                raise BadRecord(f"the {name} are {real}, but the record says {_brief(said)}")
        return match

    def _played(self, match: Match) -> Match:
        if len(self.moves) > MOST_MOVES:
            raise BadRecord(f"it has more than {MOST_MOVES:,} moves")
        dealt_at = 0
        for number, move in enumerate(self.moves, start=1):
            hand = match.hand_number
            if number - dealt_at > MOST_MOVES_IN_A_HAND:
                raise BadRecord(f"hand {hand} has more than {MOST_MOVES_IN_A_HAND:,} moves")
            try:
                match = match.play(move)
            except IllegalMove as error:
                raise BadRecord(f"move {number}, in hand {hand}: {error}") from error
            if match.hand_number != hand:
                dealt_at = number
        return match


def _json(file: bytes) -> object:
    if len(file) > MOST_BYTES:
        raise BadRecord(f"it is over {MOST_BYTES // 2**20} MiB, which is too large for a record")
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with or without a BOM.
        return json.loads(file, object_pairs_hook=_without_repeats)
    except BadRecord:
        raise
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadRecord("the file is empty") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"it is cut short or is not JSON: reading stops at {where}") from None
    except UnicodeDecodeError:
        raise BadRecord("it is cut short, or is not text in UTF-8 or UTF-16") from None
    except (RecursionError, ValueError):
        raise BadRecord("this is not a record: it nests too deeply, or has a huge number") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Of two seeds, a person would read the first and json the last."""
    found: dict[str, object] = {}
    for name, value in pairs:
        if name in found:
            raise BadRecord(f"{_brief(repr(name))} is given twice")
        found[name] = value
    return found


def _part(found: dict[str, Any], name: str, kind: type) -> Any:
    if name not in found:
        raise BadRecord(f'"{name}" is missing')
    if type(found[name]) is not kind:
        raise BadRecord(f'"{name}" must be {_KINDS[kind]}')
    return found[name]


def _items(found: dict[str, Any], name: str, kind: type) -> tuple[Any, ...]:
    items = tuple(_part(found, name, list))
    for number, item in enumerate(items, start=1):
        if type(item) is not kind:
            raise BadRecord(f'item {number} of "{name}" must be {_KINDS[kind]}')
    return items


def _options(found: dict[str, Any]) -> dict[str, Value]:
    options: dict[str, Any] = _part(found, "options", dict)
    for name, value in options.items():
        if isinstance(value, dict | list):
            raise BadRecord(f"the option {_brief(repr(name))} must be a single value")
    return options


def _seed(found: dict[str, Any]) -> bytes:
    digits = _part(found, "seed", str)
    try:
        seed = bytes.fromhex(digits)
    except ValueError:
        seed = b""
    if not 0 < len(seed) <= 64:
        raise BadRecord('"seed" must be 1 to 64 bytes, in hexadecimal')
    return seed


def _brief(quoted: object) -> str:
    text = str(quoted)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
