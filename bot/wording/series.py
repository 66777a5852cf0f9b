"""The running score of an evening, and changing to another game."""

from bot.table.model import Table
from bot.table.series import so_far, wins_by_seat
from bot.wording.grammar import count
from bot.wording.reader import Reader

ANOTHER_GAME = "Another game"
WHICH_GAME = "What shall we play next? The others will be invited, and the series goes on."
PICK_GAME = "Pick a game"
NO_OTHER_GAME = "No other game has room for all of you. **Rematch** plays this one again."


def series_line(table: Table, reader: Reader) -> str:
    """Empty until there has been a rematch."""
    if not table.series.games:
        return ""
    ranked = sorted(wins_by_seat(table).items(), key=lambda pair: -pair[1])
    scores = " · ".join(f"{reader.who(at)} {wins}" for at, wins in ranked)
    return f"**Series, after {count(so_far(table).games, 'game')}:** {scores}"
