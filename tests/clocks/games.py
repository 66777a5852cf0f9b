"""Games in the states that time can harm."""

from bot.table.model import Happening
from bot.table.options import DAY

YEAR = 365 * DAY


def now(room):
    return room.env.now().timestamp()


async def start(room, **options):
    """Alice and Bob play Concentration, which needs no DM. Returns the table's message."""
    return await room.start("concentration", friends=[room.bob], players=2, pairs=6, **options)


async def finished(room):
    message = await start(room)
    await room.play({room.alice: message, room.bob: message})
    return await room.saved()


async def put_away(room):
    await start(room)
    table = await room.saved()
    with room.env._bot_scope():
        await room.bot.tables.put_away([table.id], Happening.IDLE)
    await room.settle()
    return table


async def phase_of(room, table):
    """None once it is erased."""
    rows = await room.bot.database.rows("SELECT phase FROM tables WHERE id = ?", table.id)
    return rows[0][0] if rows else None


async def rows_in(room, name):
    return len(await room.bot.database.rows(f"SELECT 1 FROM {name}"))
