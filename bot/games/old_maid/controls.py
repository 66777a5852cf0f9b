"""Old Maid: a button for each card on offer, made from their number alone."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import Button, Controls, Effect, Menu, Reader, Row, Style, rows
from rules.games.old_maid import MaidOptions, MaidView, Paired, Take, Took

TAKE_BEATS = 1.5


class MaidControls(Controls[MaidView]):
    presets = MappingProxyType({"single-hand": {"maids_to_end": 1}})
    sounds = MappingProxyType({Took: Effect.DRAW, Paired: Effect.MATCH})

    def minutes(self, options: MaidOptions) -> float:
        # A hand is some 7 rounds of 10 seconds, and the Old Maids get shared around.
        hands = 1 + (options.maids_to_end - 1) * options.players * 0.7
        return hands * 7 * 10 / 60

    def offer(self, view: MaidView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        takes = [move for move in view.legal_moves if isinstance(move, Take)]
        return rows([Button(_label(take, reader), str(take), Style.MAIN) for take in takes])

    def hold(self, view: MaidView) -> float:
        """Every take is held alike, so that the pace says nothing about the card."""
        return TAKE_BEATS if len(view.steps) > 1 else 0

    def has_move_left(self, view: MaidView) -> bool:
        return bool(view.hand)


def _label(take: Take, reader: Reader) -> str:
    if reader.spelled:
        return reader.say("old-maid-button-take", position=take.position)
    return str(take.position)
