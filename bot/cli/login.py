"""Logging in to Discord, and what to tell the host when that fails."""

import asyncio
import math
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import urlsplit

import aiohttp
import discord
from discord.http import Route

from bot.chat.api.clock import DiscordClock
from bot.chat.api.outage import Blocked
from bot.chat.api.proxy import Proxy, ProxyConnector, ProxyError, proxy_for, refusal
from bot.chat.api.rate_limit import LimitedConnector
from bot.cli.failure import BAD_SETTING, BAD_TOKEN, Failure
from bot.settings import ENV_FILE, TOKEN, Settings

PORTAL = "https://discord.com/developers/applications"
CHECK_SECONDS = 20
LONGEST_WAIT_SECONDS = 30  # for a rate limit, while someone sits at the terminal

_NEW_TOKEN = f"Press Reset Token on the Bot page at {PORTAL} and paste it into `cardnight setup`."
_REJECTED = f"Discord rejected the token. {_NEW_TOKEN}"
_TOKEN_REVOKED = 4004
_WRONG_SHARDS = (4010, 4011)


def required_token(settings: Settings) -> str:
    if settings.token is None:
        # Notepad adds the ending, and Explorer hides it.
        misnamed = ENV_FILE.with_name(f"{ENV_FILE}.txt")
        cure = f"Rename {misnamed} to {ENV_FILE}." if misnamed.exists() else "Run: cardnight setup"
        raise Failure(
            f"There is no {TOKEN} in the environment or in {ENV_FILE.absolute()}. {cure}", BAD_TOKEN
        )
    return checked_token(settings.token.get_secret_value())


def checked_token(token: str) -> str:
    """Catch what cannot be a token, since some of it could not even be sent in a header."""
    if re.fullmatch(r"\d{15,22}|[0-9a-f]{64}", token):
        mistake = "is the Application ID" if len(token) < 64 else "is the Public Key"
    elif not re.fullmatch(r"[!-~]+", token):
        mistake = "has a space or a character that no token has"
    else:
        return token
    raise Failure(f"What was given as the token {mistake}. {_NEW_TOKEN}", BAD_TOKEN)


async def look_up_application(token: str, clock: DiscordClock | None = None) -> discord.AppInfo:
    async with asking_discord(token, clock) as client:
        return client.application or await client.application_info()


async def try_gateway(token: str) -> None:
    """It only opens the connection, which costs none of the day's logins."""
    async with asking_discord(token) as client:
        _, url, _ = await client.http.get_bot_gateway()
        socket = await client.http.ws_connect(url)
        await socket.close()


@asynccontextmanager
async def asking_discord(
    token: str, clock: DiscordClock | None = None
) -> AsyncIterator[discord.Client]:
    """For a few quick requests."""
    async with (
        logged_in(token, LimitedConnector(clock=clock)) as client,
        asyncio.timeout(CHECK_SECONDS),
    ):
        yield client


@asynccontextmanager
async def logged_in(token: str, connector: ProxyConnector) -> AsyncIterator[discord.Client]:
    """A client that stays off the gateway, so a running bot is not disturbed."""
    silence_voice_warnings()
    with discord_failures():
        async with discord.Client(
            intents=discord.Intents.none(),
            connector=connector,
            max_ratelimit_timeout=LONGEST_WAIT_SECONDS,
        ) as client:
            async with asyncio.timeout(CHECK_SECONDS):
                await client.login(token)
            yield client


def discord_proxy() -> Proxy | None:
    return proxy_for(urlsplit(Route.BASE).hostname or "")


def silence_voice_warnings() -> None:
    """Voice is optional, but discord.py warns of each library that it lacks."""
    discord.VoiceClient.warn_nacl = False
    discord.VoiceClient.warn_dave = False


@contextmanager
def discord_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Failure(_REJECTED, BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise _closed(error.code) from None
    except discord.HTTPException as error:
        raise _refused(error) from None
    except discord.RateLimited:
        raise Failure("Discord asks this bot to slow down. Try again in a few minutes.") from None
    except Blocked as error:
        wait = error.outage.seconds_left
        when = f"{math.ceil(wait / 60)} minutes" if wait > 60 else "a few minutes"
        raise Failure(f"{error} in Discord's place. Try again in {when}.") from None
    except ProxyError as error:
        raise Failure(str(error)) from None
    except aiohttp.ClientConnectorCertificateError:
        raise Failure(
            "Cannot check Discord's certificate. Check this machine's clock and its root "
            'certificates. On macOS, run "Install Certificates.command" in Python\'s folder.'
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError):
        if proxy := discord_proxy():
            raise Failure(
                f"Cannot reach Discord through the proxy at {proxy}. Check HTTPS_PROXY."
            ) from None
        raise Failure("Cannot reach Discord. Check this machine's internet connection.") from None


def _refused(error: discord.HTTPException) -> Failure:
    if error.status == 401:
        return Failure(_REJECTED, BAD_TOKEN)
    if error.status == 407 and (proxy := discord_proxy()):
        return Failure(refusal(error.status, proxy, "Discord"))
    if error.code:  # without one, the text may be a whole web page
        return Failure(f"Discord answered with error {error.code}: {error.text}")
    return Failure(f"Discord answered with error {error.status}. Try again in a few minutes.")


def _closed(code: int) -> Failure:
    if code == _TOKEN_REVOKED:
        return Failure(_REJECTED, BAD_TOKEN)
    if code in _WRONG_SHARDS:
        return Failure(
            "Discord refused this number of shards. Raise CARDNIGHT_SHARD_COUNT, or leave it out.",
            BAD_SETTING,
        )
    return Failure(f"Discord closed the connection with code {code}. Start Card Night again.")
