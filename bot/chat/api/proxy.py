"""Reaching Discord through the proxy that `HTTPS_PROXY` names.

It is done in the connector, which every request and websocket passes. discord.py's own `proxy`
misses webhooks that are made from a token, and knows nothing of `NO_PROXY`.
"""

import asyncio
import urllib.request
from base64 import b64encode
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote_to_bytes

import aiohttp
from aiohttp.connector import Connection
from yarl import URL

from bot.settings import ENV_FILE, HOW_TO_SAVE, SettingsError
from bot.tools import env_file

CONNECT_SECONDS = 10  # less than any request's own time limit, which could not say what hung

_IN_FILE = {"HTTPS_PROXY": "https", "NO_PROXY": "no"}


class ProxyError(aiohttp.ClientConnectionError):
    """The message says what to mend, and has no secret in it."""


@dataclass(frozen=True)
class Proxy:
    """The user and password stay out of `url`, since aiohttp's errors repeat that."""

    url: URL
    headers: dict[str, str] = field(repr=False)

    def __str__(self) -> str:
        return f"{self.url.host}:{self.url.port}"


def proxy_for(host: str) -> Proxy | None:
    """As with any setting, the environment wins over `.env`."""
    lines = filter(None, map(env_file.assignment, env_file.read_lines(ENV_FILE)))
    named = {_IN_FILE[name]: value for name, value in lines if name in _IN_FILE}
    named |= urllib.request.getproxies_environment()
    named = {kind: env_file.unquote(value) for kind, value in named.items()}
    if not named.get("https") or urllib.request.proxy_bypass_environment(host, named):  # type: ignore[attr-defined]
        return None
    return _read(named["https"])


def _read(address: str) -> Proxy:
    scheme, _, rest = (address if "://" in address else f"http://{address}").partition("://")
    if scheme.lower() not in ("http", "https"):
        raise SettingsError(
            "HTTPS_PROXY names a kind of proxy that Card Night cannot use, such as SOCKS. "
            "Give it an HTTP proxy, as http://host:port"
        )
    if not (address.isprintable() and env_file.is_decoded(address)):
        raise SettingsError(f"Cannot read HTTPS_PROXY. If it is in {ENV_FILE}, {HOW_TO_SAVE}")
    # Split by hand, or a / or # in the password would make part of that the host.
    login, _, place = rest.rpartition("@")
    try:
        url = URL(f"{scheme}://{place}").origin()
    except ValueError:
        raise SettingsError(
            "Cannot read HTTPS_PROXY. Write it as http://host:port or "
            "http://user:password@host:port"
        ) from None
    basic = b64encode(unquote_to_bytes(login if ":" in login else f"{login}:")).decode()
    return Proxy(url, {"Proxy-Authorization": f"Basic {basic}"} if login else {})


class ProxyConnector(aiohttp.TCPConnector):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._proxy_for = cache(proxy_for)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        proxy = self._proxy_for(req.host)
        if proxy is None:
            return await super().connect(req, *args, **kwargs)
        req.update_proxy(proxy.url, None, proxy.headers)
        if not req.is_ssl():  # then there is no tunnel, and the proxy reads the request itself
            req.headers.update(proxy.headers)
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                return await super().connect(req, *args, **kwargs)
        except (aiohttp.ClientError, OSError) as error:
            raise ProxyError(_explain(error, proxy, req.host)) from None


def refusal(status: int, proxy: Proxy, host: str) -> str:
    if status != HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return (
            f"The proxy at {proxy} refused to connect to {host}, with error {status}. "
            "It must allow discord.com, *.discord.gg and, for sound, *.discord.media."
        )
    if proxy.headers:
        return f"The proxy at {proxy} refused the user and password in HTTPS_PROXY. Check them."
    return (
        f"The proxy at {proxy} wants a user and password. "
        "Write HTTPS_PROXY as http://user:password@host:port"
    )


def _explain(error: Exception, proxy: Proxy, host: str) -> str:
    match error:
        case aiohttp.ClientHttpProxyError():
            return refusal(error.status, proxy, host)
        case aiohttp.ClientConnectorCertificateError():
            return (
                f"Cannot check the certificate that came through the proxy at {proxy}. If the "
                "proxy has its own, set SSL_CERT_FILE to that. If not, check this machine's clock."
            )
        case aiohttp.ClientProxyConnectionError():
            return f"Cannot reach the proxy at {proxy}. Check HTTPS_PROXY, and that the proxy runs."
        case TimeoutError():
            return f"The proxy at {proxy} does not answer. Check HTTPS_PROXY."
    return (
        f"No connection to {host} came of the proxy at {proxy}. Check that HTTPS_PROXY names an "
        "HTTP proxy, and not a SOCKS one. Most begin with http:// and not https://"
    )
