"""What the demo asks of a database that it keeps between runs."""

from bot.store.database import Database, Transaction, write
from bot.store.games.stats import STANDING
from bot.table.model import Person
from bot.table.results.ratings import Standing


async def applications(database: Database) -> set[int]:
    """Every Discord application that has used this database."""
    return {row[0] for row in await database.rows("SELECT application_id FROM synced_commands")}


async def live_tables(database: Database) -> list[str]:
    return [row[0] for row in await database.rows("SELECT id FROM tables WHERE live = 1")]


async def forget_messages(database: Database) -> None:
    await write(database, "DELETE FROM messages")
    await write(database, "UPDATE nights SET message_id = NULL")


async def add_standing(
    transaction: Transaction,
    guild_id: int,
    game: str,
    person: Person,
    in_all: Standing,
    among_people: Standing,
) -> None:
    """Totals that were made up. Any that they really have are kept."""
    rating, theirs = in_all.rating, among_people.rating
    await transaction.run(
        f"INSERT INTO standings (user_id, guild_id, game, name, {STANDING}, merit,"
        " people_played, people_won, people_mu, people_sigma, people_merit)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(person.id, guild_id, game, person.name),
        *(in_all.played, in_all.won, in_all.streak, in_all.best_streak),
        *(rating.mu, rating.sigma, rating.points),
        *(among_people.played, among_people.won, theirs.mu, theirs.sigma, theirs.points),
    )
