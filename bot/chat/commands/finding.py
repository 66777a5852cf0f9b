"""Which table a slash command means."""

from bot.chat.request import Request
from bot.runtime.tables import Tables
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why


async def table_here(tables: Tables, request: Request) -> Table:
    table = await tables.in_channel(request.channel_id)
    if table is None:
        raise Refusal(Why.NO_TABLE)
    return table


async def table_meant(tables: Tables, request: Request) -> Table:
    """The table here, or in a DM without one, the game whose hand is played there."""
    if request.guild_id or await tables.store.live_in(request.channel_id):
        return await table_here(tables, request)
    named = await tables.naming(request.user_id, Phase.PLAYING)
    seated = [table for table in named if table.seat_of(request.user_id) is not None]
    if len(seated) != 1:
        raise Refusal(Why.SEVERAL_TABLES if seated else Why.NO_TABLE)
    return seated[0]
