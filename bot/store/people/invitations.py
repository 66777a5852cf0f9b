"""The invitations that nobody accepted, which limit how many more may be sent."""

import secrets

from bot.store.database import Database, Transaction, write
from bot.table.model import FORGOTTEN, Phase, Table
from bot.table.options import DAY
from bot.table.refusal import Refusal, Why

HOUR = 60 * 60
TO_ONE_GUEST = 3  # from one person, in a day
FROM_ONE_PERSON = 15  # to anyone, in an hour
FROM_EVERYONE = 8  # to one guest, in an hour


async def charge(database: Database, by: int, guest: int, table_id: str, now: float) -> str:
    """Note an invitation, or refuse it. Returns its id, for a `refund`."""
    entry = secrets.token_hex(8)
    async with database.transaction() as transaction:
        await transaction.run(
            "INSERT INTO invitations (id, inviter_id, guest_id, table_id, sent_at)"
            " VALUES (?, ?, ?, ?, ?)",
            *(entry, by, guest, table_id, now),
        )
        rows = await transaction.rows(
            "SELECT inviter_id, guest_id, sent_at FROM invitations"
            " WHERE (inviter_id = ? OR guest_id = ?) AND sent_at > ?",
            *(by, guest, now - DAY),
        )
        lately = [(inviter, to) for inviter, to, at in rows if at > now - HOUR]
        if sum(inviter == by for inviter, _ in lately) > FROM_ONE_PERSON:
            raise Refusal(Why.TOO_MANY_INVITATIONS)
        # An inviter who has been forgotten could be anyone, so erasing oneself earns nothing.
        between = sum(to == guest and inviter in (by, FORGOTTEN) for inviter, to, _ in rows)
        if between > TO_ONE_GUEST or sum(to == guest for _, to in lately) > FROM_EVERYONE:
            raise Refusal(Why.INVITE_UNWANTED, guest=guest)
    return entry


async def refund(database: Database, entry: str) -> None:
    await write(database, "DELETE FROM invitations WHERE id = ?", entry)


async def note_accepted(transaction: Transaction, old: Table, new: Table) -> None:
    """Sitting down clears the slate with the host, and with whoever invited them to that table."""
    if new.phase is Phase.LOBBY:
        for guest in {one.id for one in new.people} - {one.id for one in old.people}:
            await transaction.run(
                "DELETE FROM invitations WHERE guest_id = ? AND (inviter_id = ? OR inviter_id IN"
                " (SELECT inviter_id FROM invitations WHERE guest_id = ? AND table_id = ?))",
                *(guest, new.host_id, guest, new.id),
            )


async def forget(transaction: Transaction, user_id: int) -> bool:
    """Returns whether any named them."""
    received = await transaction.run("DELETE FROM invitations WHERE guest_id = ?", user_id)
    sql = f"UPDATE invitations SET inviter_id = {FORGOTTEN} WHERE inviter_id = ?"
    return bool(received + await transaction.run(sql, user_id))


async def erase_old(database: Database, now: float) -> None:
    await write(database, "DELETE FROM invitations WHERE sent_at <= ?", now - DAY)
