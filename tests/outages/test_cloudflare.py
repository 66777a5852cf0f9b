"""While Cloudflare answers in Discord's place, games wait and nothing is held against anyone."""

import asyncio
import logging
from functools import partial

import aiohttp
import pytest

from bot.chat.api.timeouts import request_timeout
from bot.cli.running.health import serve_health
from bot.store.games.messages import MessageStore
from bot.table.model import Phase
from bot.table.options import DAY
from tests.databases import free_port
from tests.loopback import screen
from tests.loopback.faults import Block, Fault
from tests.loopback.friends import Friends
from tests.loopback.waiting import until


def warnings(caplog):
    ours = (one for one in caplog.records if one.name.startswith(("bot.", "discord.shard")))
    return [one.getMessage() for one in ours if one.levelno >= logging.WARNING]


async def move_unseen(scene):
    """Ann moves, and is not shown it."""
    ann, before = scene.ann, await scene.saved()
    ann.patience = 0
    await ann.move()

    async def has_moved():
        return (await scene.saved()).revision > before.revision

    await until(has_moved, "her move to count")


async def health(scene):
    async with (
        serve_health(scene.bot, "127.0.0.1", port := free_port()),
        aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response,
    ):
        return response.status, await response.text()


async def test_an_html_403_puts_nothing_away_and_closes_no_dms(scene, caplog):
    await scene.deal()
    block = scene.discord.block(Block(403))
    await move_unseen(scene)
    await until(lambda: block.met > 5, "several tries")
    assert await health(scene) == (
        503,
        "Discord cannot be reached: Cloudflare or a proxy answered 403\n",
    )

    block.lift()
    await scene.ann.wait_for_turn()
    table = await scene.saved()
    assert table.phase is Phase.PLAYING
    assert not any(seat.dms_closed for seat in table.seats)
    assert (await MessageStore(scene.bot.database).dm_channel(scene.ann.user.id))[1] is None
    assert scene.ann.panel.uploads
    assert await health(scene) == (200, "ok\n")
    assert warnings(caplog) == ["Discord cannot be reached: Cloudflare or a proxy answered 403."]


async def test_an_hours_ban_is_honoured_and_logged_once(scene, caplog):
    await scene.deal()
    block = scene.discord.block(Block(429, headers={"Retry-After": "3600"}))
    await move_unseen(scene)
    met = block.met
    scene.discord.command(scene.ann.user, scene.channel, "help")
    await asyncio.sleep(1)

    assert block.met == met
    [line] = warnings(caplog)
    assert "answered 429. Waiting 3600 s" in line


@pytest.mark.spread(1)
@pytest.mark.parametrize("trouble", [Block(403), Fault(503, "GET", times=-1)], ids=["html", "503"])
async def test_no_time_runs_out_while_nobody_can_be_shown_anything(scene, trouble):
    await scene.deal()
    if isinstance(trouble, Block):
        scene.discord.block(trouble)
    else:
        scene.discord.inject(trouble)
    with pytest.raises(Exception, match=r"[45]03"):
        await scene.bot.application_info()

    scene.pass_time(3 * 60 * 60)  # after which an idle game is put away
    for look_at_deadlines in scene.bot.parts.downtime.watchers:
        look_at_deadlines()
    await asyncio.sleep(0.3)
    assert (await scene.saved()).phase is Phase.PLAYING

    trouble.times = getattr(trouble, "met", 0)
    await until(lambda: scene.bot.outage.reason is None, "the bot to notice, with nobody playing")
    await scene.ann.play_a_round()
    assert (await scene.saved()).phase is Phase.PLAYING
    assert screen.offers(scene.ann.panel)


async def test_a_start_outlasts_a_block_at_each_of_its_steps(scene, caplog):
    paths = ("/users/@me", "/oauth2/", "/commands", "/gateway/bot")
    blocks = [
        scene.discord.block(Block(status, path, times=times))
        for status, path, times in zip((401, 200, 403, 502), paths, (1, 1, 3, 1), strict=True)
    ]
    await scene.start()

    assert [block.met for block in blocks] == [1, 1, 3, 1]
    assert scene.discord.world.commands
    assert len(warnings(caplog)) == 1


async def test_a_ban_at_the_gateway_is_honoured_with_no_traceback(scene, caplog):
    scene.settings = scene.settings.model_copy(update={"shard_count": 1})  # spares the look-up
    block = scene.discord.block(Block(429, "/gateway", {"Retry-After": "3600"}))
    scene.launch()
    await until(lambda: block.met, "a try at the gateway")
    await until(lambda: warnings(caplog), "the log")

    [line] = warnings(caplog)
    assert "Waiting 3600 s" in line


async def test_requests_that_hang_are_an_outage_too(scene, monkeypatch):
    await scene.start()
    monkeypatch.setattr("bot.chat.api.timeouts.REQUEST_SECONDS", 0.1)
    scene.discord.inject(Fault(None, "GET"))
    with pytest.raises(TimeoutError):
        async with request_timeout():
            await scene.bot.application_info()

    assert scene.bot.outage.reason == "there was no answer"
    await until(lambda: scene.bot.outage.reason is None, "the bot to ask again")


async def test_a_turn_that_a_block_kept_from_tokens_until_they_died_has_no_clock(scene):
    world = scene.discord.world
    world.installs["1"] = {}
    people = [world.add_user(name) for name in ("Ben", "Cy")]
    await scene.start()
    friends = Friends(scene.discord, scene.bot.tables.store, world.add_group(*people), people)
    await friends.start("crazy-eights", players=2, turn_time=DAY)
    await friends.wait_for_turn()
    table_id = screen.table_of(friends.table)
    saved = partial(scene.bot.tables.store.load, table_id)
    revision = (await saved()).revision

    block = scene.discord.block(Block(403))
    panel = next(one for one in map(friends.panel, people) if one and screen.offers(one))
    offer = next(one for one in screen.offers(panel) if not one.is_step)
    scene.discord.press(panel.only_for, panel, offer.control, *offer.values)

    async def has_moved():
        return (await saved()).revision > revision and block.met > 3

    async def has_no_clock():
        return (await saved()).is_unseen

    await until(has_moved, "the move to count")
    scene.pass_time(20 * 60)
    block.lift()
    await until(has_no_clock, "the clock to stop")
