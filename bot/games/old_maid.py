"""Old Maid: a button for each card on offer, made from their number alone."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.controls import Controls
from bot.layout import Button, Menu, Row, Style, rows
from bot.sound import Effect
from bot.wording.games import old_maid as words
from bot.wording.reader import Reader
from rules.games.old_maid import MaidOptions, MaidView, Paired, Take, Took

TAKE_BEATS = 1.5


class MaidControls(Controls[MaidView]):
    sounds = MappingProxyType({Took: Effect.DRAW, Paired: Effect.MATCH})

    def minutes(self, options: MaidOptions) -> float:
        # A hand is some 7 rounds of 10 seconds, and the Old Maids get shared around.
        hands = 1 + (options.maids_to_end - 1) * options.players * 0.7
        return hands * 7 * 10 / 60

    def offer(self, view: MaidView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        takes = [move for move in view.legal_moves if isinstance(move, Take)]
        return rows(
            [Button(words.take_label(one.position, reader), str(one), Style.MAIN) for one in takes]
        )

    def hold(self, view: MaidView) -> float:
        """Every take is held alike, so that the pace says nothing about the card."""
        return TAKE_BEATS if len(view.steps) > 1 else 0


CONTROLS = MaidControls()
