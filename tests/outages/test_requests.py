"""Single requests through discord.py's real HTTP client: who answered, and what a cancel does."""

import asyncio
import time

import pytest
from discord import Client, HTTPException, Intents, Webhook

from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.api.rate_limit import LimitedConnector
from bot.chat.api.responses import LONGEST_WAIT, retry_after
from bot.chat.api.timeouts import request_timeout
from bot.cli.failure import Failure
from bot.cli.login import look_up_application
from bot.settings import Settings
from tests.loopback import faults
from tests.loopback.faults import Block
from tests.loopback.limits import Limit
from tests.loopback.waiting import until
from tests.loopback.world import Interaction

JSON = "application/json"
NOT_DISCORDS = [
    *(Block(status) for status in (200, 400, 401, 403, 404, 429, 502, 503, 530)),
    Block(302, headers={"Location": "/sign-in"}),
    Block(429, headers={"Via": "1.1 proxy"}),
    Block(403, body="error code: 1020", content_type="text/plain"),
    Block(403, body='{"error": "not on the list"}', content_type=JSON),
    Block(403, body='{"code": 40333, "message": "internal network error"}', content_type=JSON),
    Block(404, body="<html>", content_type=JSON),
    Block(429, body='{"code": 0, "message": "You are being blocked"}', content_type=JSON),
]


@pytest.fixture
def channel(discord):
    return discord.world.add_channel(discord.world.add_guild())


@pytest.fixture
async def client(discord):
    async with Client(intents=Intents.none(), connector=LimitedConnector(Settings())) as client:
        await client.login(discord.world.bot_token)
        yield client


@pytest.fixture
def senders(discord, client, channel):
    """Each posts a message in the channel."""
    press = Interaction(discord.world.add_user("Ann"), channel, {}, answered_at=time.monotonic())
    discord.world.interactions[press.token] = press
    webhook = Webhook.partial(client.application_id, press.token, client=client)
    return {"bot": client.get_partial_messageable(channel.id).send, "token": webhook.send}


@pytest.mark.parametrize("way", ["bot", "token"])
@pytest.mark.parametrize("block", NOT_DISCORDS, ids=lambda one: f"{one.status} {one.body[:12]}")
async def test_an_answer_that_is_not_discords_passes_and_is_told_in_brief(
    discord, senders, way, block
):
    discord.block(block)
    with pytest.raises(REQUEST_ERRORS) as raised:
        await senders[way]("Hello")

    assert fault_of(raised.value) is Fault.PASSING
    assert in_brief(raised.value) == f"Cloudflare or a proxy answered {block.status}"


@pytest.mark.parametrize(
    ("block", "when"),
    [
        (Block(200), "a few minutes"),
        (Block(401), "a few minutes"),
        (Block(429, headers={"Retry-After": "3600"}), "60 minutes"),
    ],
)
async def test_setup_and_doctor_do_not_blame_the_token_for_a_block(discord, block, when):
    discord.block(block)
    with pytest.raises(Failure, match=f"in Discord's place. Try again in {when}"):
        await look_up_application(discord.world.bot_token)


async def test_an_upload_that_is_too_large_is_refused_whoever_says_so(discord, senders):
    discord.block(Block(413))
    with pytest.raises(HTTPException) as raised:
        await senders["bot"]("Hello")

    assert fault_of(raised.value) is Fault.UPLOAD_REFUSED
    assert len(in_brief(raised.value)) <= 300


@pytest.mark.parametrize("first", ["bot", "token"])
async def test_a_long_retry_after_keeps_every_request_at_home(discord, senders, first):
    block = discord.block(Block(429, headers={"Retry-After": "3600"}))
    for way in (first, "bot", "token"):
        with pytest.raises(REQUEST_ERRORS):
            await senders[way]("Hello")
    assert block.met == 1


async def test_a_short_retry_after_is_sat_out(discord, senders, channel):
    discord.block(Block(429, headers={"Retry-After": "0.3"}, times=1))
    began = time.monotonic()
    with pytest.raises(REQUEST_ERRORS):
        await senders["bot"]("Hello")
    await senders["token"]("Hello")

    assert len(channel.messages) == 1
    assert time.monotonic() - began >= 0.3


@pytest.mark.parametrize(
    ("asked", "seconds"),
    [
        ("3600", 3600),
        ("Fri, 01 Jan 2027 13:00:00 GMT", 3600),
        ("Fri, 01 Jan 2027 11:00:00 GMT", 0),
        ("1e30", LONGEST_WAIT),
        *((nonsense, 0) for nonsense in ("", "soon", "-5", "nan", "inf")),
    ],
)
def test_retry_after_is_read_in_either_form(asked, seconds):
    assert retry_after({"Retry-After": asked, "Date": "Fri, 01 Jan 2027 12:00:00 GMT"}) == seconds


async def test_a_cancel_in_a_global_429_shuts_nothing_and_the_others_still_wait(
    discord, client, senders, caplog
):
    discord.inject(faults.Fault(429, "GET", retry_after=1, is_global=True))
    began, asking = time.monotonic(), asyncio.create_task(client.application_info())
    await until(lambda: "rate limited" in caplog.text, "discord.py to sleep")
    asking.cancel()

    await asyncio.wait_for(senders["bot"]("Hello"), 20)
    assert time.monotonic() - began >= 1


async def test_a_thread_that_empties_its_bucket_is_reported_at_once(
    discord, client, channel, monkeypatch
):
    monkeypatch.setattr("tests.loopback.server.CHANNEL", Limit("threads", 1, 300))
    async with request_timeout():
        made = await client.http.start_thread_without_message(
            channel.id, name="War", auto_archive_duration=60, type=11
        )
    assert discord.world.channels[int(made["id"])].parent is channel


@pytest.mark.parametrize(("way", "limit"), [("bot", "CHANNEL"), ("token", "WEBHOOK")])
async def test_it_is_the_next_request_that_waits_for_an_empty_bucket(
    discord, senders, channel, monkeypatch, way, limit
):
    monkeypatch.setattr(f"tests.loopback.server.{limit}", Limit("slow", 1, 300))
    async with request_timeout():
        await senders[way]("Hello")
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(senders[way]("Again"), 0.2)

    assert (len(channel.messages), discord.statuses[429]) == (1, 0)


@pytest.mark.parametrize(("way", "limit"), [("bot", "CHANNEL"), ("token", "WEBHOOK")])
async def test_a_queue_gets_through_its_bucket_though_some_in_it_are_cancelled(
    discord, senders, channel, monkeypatch, way, limit
):
    monkeypatch.setattr(f"tests.loopback.server.{limit}", Limit("quick", 2, 0.15))
    sending = [asyncio.create_task(senders[way](str(number))) for number in range(10)]
    await until(lambda: len(channel.messages) >= 2, "the bucket to be empty", every=0.001)
    for task in sending[:4]:
        task.cancel()

    await asyncio.wait_for(asyncio.gather(*sending[4:]), 20)
    assert {one.content for one in channel.messages.values()} >= set("456789")
