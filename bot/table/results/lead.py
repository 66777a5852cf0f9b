"""One number for how a seat did, by which games of the same deal can be compared."""

from bot.table.model import Table


def lead_at(table: Table, seat: int) -> int:
    """How far a seat is ahead of its best opponent. Less than 0 if it is behind."""
    sign = 1 if table.game.high_score_wins else -1
    merits = [sign * score for score in table.dealt.scores]
    rivals = (at for side in table.options.sides if seat not in side for at in side)
    return merits[seat] - max((merits[at] for at in rivals), default=0)
