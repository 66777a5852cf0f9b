"""Whom the bot has given a champion's role, since it takes one from nobody else."""

from typing import NamedTuple

from bot.store.database import Database, write


class Given(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int


async def given_in(database: Database, guild_id: int) -> list[Given]:
    return await _where(database, "guild_id", guild_id)


async def given_to(database: Database, user_id: int) -> list[Given]:
    return await _where(database, "user_id", user_id)


async def note(database: Database, given: Given) -> None:
    sql = "INSERT INTO roles_given (guild_id, user_id, role_id) VALUES (?, ?, ?)"
    await write(database, f"{sql} ON CONFLICT DO NOTHING", *given)


async def drop(database: Database, given: Given) -> None:
    sql = "DELETE FROM roles_given WHERE guild_id = ? AND user_id = ? AND role_id = ?"
    await write(database, sql, *given)


async def _where(database: Database, column: str, value: int) -> list[Given]:
    sql = f"SELECT guild_id, user_id, role_id FROM roles_given WHERE {column} = ?"
    return [Given(*row) for row in await database.rows(sql, value)]
