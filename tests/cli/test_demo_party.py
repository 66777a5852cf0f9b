"""The demo has people enough for a party of eight, and for a ninth."""

import pytest

from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Visitor
from bot.cli.demo.typed import run_command
from bot.cli.demo.world import PEOPLE, World
from tests.cli.test_demo_group import press, sees
from tests.loopback.waiting import until

pytestmark = pytest.mark.usefixtures("patience")


@pytest.mark.thorough
async def test_eight_get_their_hands_and_a_ninth_watches(tmp_path, errors):
    world = World()
    host, *guests, ninth = (Visitor(world, one, world.general.id) for one in world.people[:9])

    def hands():
        dms = (world.get_dm_channel(one).id for one in world.people)
        return sum(bool(world.messages.get(one)) for one in dms)

    async with running_bot(world, tmp_path / "demo.db"):
        await run_command(host, "/play crazy-eights party:true turn_time:600")
        for guest, name in zip(guests, PEOPLE[1:], strict=False):
            await press(guest, "Join")
            await sees(host, name)
        await press(ninth, "Join")
        await press(ninth, "Watch")
        await press(host, "Start")

        await until(lambda: hands() == 8, "eight hands")
