"""Our tables hold seeds, and so every hand. Some servers open each new table to all comers."""

from collections.abc import Collection

from bot.store.database import Transaction

# As these, Supabase and Neon serve tables on the web. A grant to any other role is the host's own.
_WEB_ROLES = ["anon", "anonymous", "authenticated"]


async def revoke_public_grants(transaction: Transaction, tables: Collection[str]) -> None:
    grants = await transaction.rows(
        "SELECT DISTINCT relname, COALESCE(rolname, 'PUBLIC')"
        " FROM pg_class CROSS JOIN aclexplode(relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee"
        " WHERE relname = ANY(?) AND pg_table_is_visible(pg_class.oid) AND grantee <> relowner"
        " AND (grantee = 0 OR rolname = ANY(?))",
        list(tables),
        _WEB_ROLES,
    )
    for table, role in grants:
        await transaction.run(f"REVOKE ALL ON {table} FROM {role}")
