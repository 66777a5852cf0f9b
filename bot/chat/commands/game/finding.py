"""Which table a slash command means."""

from bot.chat.people.places import has_only_token
from bot.chat.request import Request
from bot.runtime.games.tables import Tables
from bot.table.model import LOST_ITS_CHANNEL, Phase, Table
from bot.table.refusal import Refusal, Why


async def table_here(tables: Tables, request: Request) -> Table:
    table = await _live_here(tables, request)
    if table is None:
        raise Refusal(Why.NO_TABLE)
    request.reply.note_table(table)
    return table


async def table_to_fetch(tables: Tables, request: Request) -> Table:
    """The table here, or else one on tokens, which may have stopped with no way to say so."""
    if has_only_token(request.interaction) and not await _live_here(tables, request):
        table_id = await tables.store.last_stopped_in(request.channel_id)
        if table_id and not (table := await tables.get(table_id)).can.use_bot:
            return table
    return await table_here(tables, request)


async def table_meant(tables: Tables, request: Request, *, prefers_live: bool = False) -> Table:
    """The table here, or else a game put away here. In a DM, also a game that is played there."""
    table = await _meant(tables, request, prefers_live=prefers_live)
    request.reply.note_table(table)
    return table


async def _live_here(tables: Tables, request: Request) -> Table | None:
    """Where our answers are all ephemeral, someone may have a table that only they can see."""
    here = await tables.in_channel(request.channel_id)
    if request.is_bot_absent and not (here and _sits_at(here, request)):
        return await tables.in_channel(request.user_id) or here
    return here


async def _meant(tables: Tables, request: Request, *, prefers_live: bool) -> Table:
    here = await _live_here(tables, request)
    if here and (_sits_at(here, request) or prefers_live):
        return here
    if request.in_own_dm and (playing := await _own(tables, request, Phase.PLAYING)):
        return _only(playing)
    own = await _own(tables, request, Phase.PUT_AWAY)
    if own_here := [table for table in own if request.is_at(table)]:
        return own_here[0]
    if here:
        return here
    others = await tables.store.put_away_in(request.guild_id, request.channel_id)
    if others:
        return await tables.get(others[0])
    return _only([table for table in own if _is_in_reach(table, request)])


async def _own(tables: Tables, request: Request, phase: Phase) -> list[Table]:
    named = await tables.naming(request.user_id, phase)
    in_reach = (one for one in named if request.is_at(one) or one.can.send_dms)
    return [one for one in in_reach if _sits_at(one, request) and one.can.hold_channel]


def _sits_at(table: Table, request: Request) -> bool:
    return table.seat_of(request.user_id) is not None


def _is_in_reach(table: Table, request: Request) -> bool:
    """From a DM, or from anywhere in its server if it has no channel to be found in."""
    is_lost = table.news is not None and table.news.what in LOST_ITS_CHANNEL
    return request.in_own_dm or (is_lost and table.guild_id == request.home_id != 0)


def _only(found: list[Table]) -> Table:
    if len(found) != 1:
        raise Refusal(Why.SEVERAL_TABLES if found else Why.NO_TABLE)
    return found[0]
