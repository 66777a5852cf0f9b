"""Whole games with a player of known strength in the first seat, and their reviews."""

from random import Random

from bot.table.model import Phase
from bot.table.moves import play
from bot.table.results.review import OwnMoves, review
from rules import Match
from rules.ai import choose_move, random_move
from rules.record import Record
from tests.packs import PACKS

REVIEWED = [game for game in PACKS if PACKS[game].ai.judge]


def played(game, level, seed=0, **options):
    """The record of a game against Medium, and the numbers of the first seat's moves."""
    match, rng, moves, own = (
        Match.start(game, seed=b"review %d" % seed, **options),
        Random(0),
        [],
        [],
    )
    while match.turn is not None:
        own += [match.move_count] * (match.turn == 0)
        moves.append(choose_move(match.view(match.turn), "medium" if match.turn else level, rng))
        match = match.play(moves[-1])
    return Record.of(match, map(str, moves)), frozenset(own)


def reviewed(record, numbers, *, judge=None, hints=()):
    pack, own = PACKS[record.game], OwnMoves(frozenset(numbers), frozenset(hints))
    return review(record, pack.game, pack.controls, judge or pack.ai.judge, own)


async def play_on(room, level=None, *, until=None):
    """The room's game goes on in one step, at a level or at random. Returns the saved table."""

    def transition(table, now):
        while table.phase is Phase.PLAYING and not (until and until(table)):
            table = play.put_sheet_down(table, now)
            match, rng = table.dealt, Random(table.revision)
            view = match.view(match.turn)
            move = choose_move(view, level, rng) if level else random_move(match, rng)
            table = play.play_unasked(table, now, move)
        return table

    with room.env._bot_scope():
        await room.bot.tables.change((await room.saved()).id, transition)
    await room.settle()
    return await room.saved()
