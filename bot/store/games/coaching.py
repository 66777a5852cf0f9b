"""Who is new to a game, and noting that their first hand of it is over."""

from bot.store.database import Database, Transaction
from bot.store.people.preferences import PROFILES
from bot.table.model import Table


async def has_results(database: Database, user_id: int, game_id: str) -> bool:
    sql = "SELECT 1 FROM standings WHERE user_id = ? AND game = ? LIMIT 1"
    return bool(await database.rows(sql, user_id, game_id))


async def note_first_hands(transaction: Transaction, old: Table, new: Table) -> None:
    """For the transaction in which somebody stops being a beginner."""
    beginners = {person.id for person in old.people if person.is_beginner}
    for user_id in sorted(beginners & {one.id for one in new.people if not one.is_beginner}):
        await PROFILES.change_within(transaction, user_id, lambda was: was.having_played(new.game))
