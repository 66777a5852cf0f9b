"""The demo has a role to call, and each member's menu."""

import pytest

from bot.cli.demo.feed import Feed
from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.member_menus import menu_entries, use_menu
from bot.cli.demo.typed import run_command, suggest
from bot.cli.demo.world import World
from tests.cli.conftest import patience  # noqa: F401
from tests.cli.test_demo import shown
from tests.cli.test_demo_group import press, sees
from tests.loopback.waiting import until

pytestmark = [pytest.mark.usefixtures("patience"), pytest.mark.thorough]


@pytest.fixture
def in_text():
    """There is no room here."""


async def test_alex_calls_sam_and_invites_theo(tmp_path, errors):
    world = World()
    alex, sam, theo = (Visitor(world, world.people[at], world.home.id) for at in (0, 1, -1))
    role = next(one for one in world.guild.roles.values() if one.name == "Card players")

    def is_pinged(visitor):
        return any(one["pingsMe"] for one in Feed(world, visitor.user_id).news()["changed"])

    async with running_bot(world, tmp_path / "demo.db"):
        await alex.press(
            (await shown(alex, "/settings")).id, 6, "do::house-call-role:", [str(role.id)]
        )
        await run_command(alex, "/play spades")
        await sees(alex, "call-players")
        await press(alex, "Call for players")
        await until(lambda: is_pinged(sam), "the call")
        assert not is_pinged(theo)

        await use_menu(alex, "Invite to table", theo.user_id)
        await until(lambda: is_pinged(theo), "the invitation")
        await sees(alex, "Theo")

        in_group = Visitor(world, alex.user_id, world.group.id)
        assert [one["name"] for one in menu_entries(in_group)] == ["Invite to table", "Card stats"]
        assert not await suggest(in_group, "/Card")
        with pytest.raises(Mistake):
            await use_menu(
                Visitor(world, alex.user_id, world.dm_channels[alex.user_id]),
                "Invite to table",
                sam.user_id,
            )
