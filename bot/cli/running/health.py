"""The optional port for monitoring: `/healthz` and `/metrics`."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.chat.client import CardNight
from bot.settings import SettingsError
from bot.store.database import StoreError
from bot.tools import metrics


@asynccontextmanager
async def serve_health(client: CardNight, host: str, port: int) -> AsyncIterator[None]:
    async def healthz(_request: web.Request) -> web.Response:
        trouble = await _trouble(client)
        return web.Response(text=f"{trouble or 'ok'}\n", status=503 if trouble else 200)

    async def figures(_request: web.Request) -> web.Response:
        if client.is_ready():
            # The other figures matter most when the database is down.
            with suppress(StoreError):
                metrics.LIVE_TABLES.set(await client.live_tables())
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", figures)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "No such address"
        raise SettingsError(
            f"Cannot listen on port {port} of {host}: {reason}. "
            "Change CARDNIGHT_METRICS_PORT or CARDNIGHT_METRICS_HOST."
        ) from None


async def _trouble(client: CardNight) -> str | None:
    if reason := client.outage.reason:
        return f"Discord cannot be reached: {reason}"
    if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
        return "not connected to Discord"
    with suppress(StoreError):  # which becomes the trouble
        await client.database.check_in_place()
    if trouble := client.parts.saving.trouble:
        return f"moves cannot be saved. {trouble}"
    try:
        await client.live_tables()
    except StoreError:
        return "the database does not answer"
    return None
