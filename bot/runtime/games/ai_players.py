"""AI decisions, which are made away from the event loop."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from cachetools import LRUCache

from bot.games.pack import Packs
from bot.runtime.games.searches import Purpose, Searches
from bot.table.model import Phase, Table
from bot.table.moves.choosing import at_turn_of
from bot.table.moves.play import offers_hints, play_unasked, put_sheet_down, unasked_move
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from rules import Move, View
from rules.ai import Advice

log = logging.getLogger(__name__)

MOST_MOVES = 2000  # in a short game that is played through
HINTS_KEPT = 100


class AiPlayers:
    def __init__(self, packs: Packs, searches: Searches) -> None:
        self._packs = packs
        self._searches = searches
        # Both by table and seat. Pressing Hint again and again costs one search.
        self._hints = LRUCache[tuple[str, int], tuple[View, list[Advice]]](HINTS_KEPT)
        self._hinting = Locks[tuple[str, int]]()

    async def choose(self, table: Table, purpose: Purpose = Purpose.MOVE) -> Move:
        """The move of the AI whose turn it is. A failing AI costs its move, not the game."""
        at, moves = table.dealt.state.mover, table.dealt.legal_moves()
        if len(moves) == 1:
            return moves[0]
        view, level = table.dealt.view(at), table.level_of(at)
        try:
            pack = self._packs[table.game.id]
            is_slow = level == "hard" and table.game.has_levels
            call = partial(self._searches.call, purpose=purpose) if is_slow else asyncio.to_thread
            move = await call(pack.ai.choose, view, level, _luck(table))
            if table.seats[at].person:
                move = pack.controls.as_stand_in(view, move)
            return moves[moves.index(move)]
        except Exception:
            log.exception("Table %s: the AI failed, and plays a random move", table.id)
            return _luck(table).choice(moves)

    async def play_through(self, table: Table) -> Table:
        """A table of AI players alone, played to its end and never saved."""
        while table.phase is Phase.PLAYING and table.revision < MOST_MOVES:
            move = unasked_move(table) or await self.choose(table, Purpose.BACKGROUND)
            table = put_sheet_down(play_unasked(table, 0, move), 0)
            await asyncio.sleep(0)
        return table

    async def hint(self, table: Table, user_id: int) -> list[Advice]:
        """One piece of advice, or one for each card that is to be picked."""
        table.require(Phase.PLAYING)
        at = table.own_seat(user_id)
        if table.private_until is not None:
            raise Refusal(Why.SEALED, at=round(table.private_until))
        advise = self._packs[table.game.id].ai.advise
        if advise is None or not offers_hints(table):
            raise Refusal(Why.NO_HINTS)
        if not table.may_move(at):
            raise Refusal(Why.ALREADY_CHOSEN if table.seats[at].has_chosen else Why.NOT_YOUR_TURN)
        async with self._hinting[table.id, at]:
            view = table.dealt.view(at)
            advised_on, advice = self._hints.get((table.id, at), (None, []))
            if advised_on != view:
                advice = await self._advice(table, at, advise)
                self._hints[table.id, at] = view, advice
            return advice

    async def _advice(
        self, table: Table, at: int, advise: Callable[[Any, Random], Advice]
    ) -> list[Advice]:
        picks, match, advice = table.picks_of(at), at_turn_of(table, at), []
        for _ in range(picks.count if picks else 1):
            view, luck = match.view(at), _luck(table.but(match=match))
            advice.append(await self._searches.call(advise, view, luck, purpose=Purpose.HINT))
            match = match.play(advice[-1].move)
        return advice


def _luck(table: Table) -> Random:
    """The same position gets the same move, also after a restart."""
    return Random(table.seed + str(table.revision).encode())
