"""The apps in a member's context menu, from whatever commands the bot has synced."""

from discord import AppCommandType, InteractionType
from simcord.backend.models import Interaction

from bot.cli.demo.interactions import Json, Mistake, Visitor
from bot.cli.demo.options import localised


def menu_entries(visitor: Visitor) -> list[Json]:
    menus = visitor.commands(AppCommandType.user)
    return [{"name": one["name"], "label": localised(visitor, one, "name")} for one in menus]


async def use_menu(visitor: Visitor, name: str, member_id: int) -> Interaction:
    menu = next((one for one in visitor.commands(AppCommandType.user) if one["name"] == name), None)
    if menu is None or member_id not in visitor.world.users:
        raise Mistake("That cannot be used here.")
    data = {key: menu[key] for key in ("id", "name", "type")}
    data |= {"target_id": str(member_id), "resolved": visitor.resolve([str(member_id)])}
    return await visitor.interact(InteractionType.application_command, data)
