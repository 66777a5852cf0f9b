"""Ways to give a server a season, and to look at what came of it."""

from datetime import datetime

from bot.season.points import Earned, Source
from bot.store.season.earning import award
from bot.table.model import Person


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


# The simulated Discord begins on 1 January 2026.
NOVEMBER, DECEMBER, JANUARY = (at(f"{one}-01T00:00Z") for one in ("2025-11", "2025-12", "2026-01"))


async def earn(database, guild_id, moment, points):
    """A night's worth for each person."""
    earned = [Earned(one, Source.NIGHT, str(moment), won) for one, won in points.items()]
    async with database.transaction() as transaction:
        await award(transaction, guild_id, moment, earned)


async def season_of(room, moment, points):
    users = {friend: room.env.backend.users[friend.id] for friend in points}
    people = {
        Person(id=one.id, name=one.global_name, handle=one.name, portrait="🦊"): points[friend]
        for friend, one in users.items()
    }
    await earn(room.bot.database, room.guild.id, moment, people)


async def ended(room, moment, points):
    """A season that came to its end while the bot was off."""
    await season_of(room, moment, points)
    await room.restart(down_for=60)


async def settings_of(manager):
    panel = await manager.slash("settings")
    await manager.press(panel, "Seasons")
    return panel


async def choose(manager, panel, what, chosen):
    """A `role` or a `channel`. Returns the refusal, if there is one."""
    return await manager.send(panel, f"do::house-season-{what}:", [str(chosen.id)])


def holders(room, role):
    members = room.env.backend.get_guild(room.guild.id).members
    users = room.env.backend.users
    return {users[key].global_name for key, one in members.items() if role.id in one.role_ids}


def podiums(room):
    return [one for one in room.messages() if one.text.startswith("### Season")]
