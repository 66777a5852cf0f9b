"""A URL as providers write it for libpq, turned into what asyncpg needs to connect."""

import os
import re
import ssl
from dataclasses import dataclass
from difflib import get_close_matches
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from bot.store.postgres import tls
from bot.store.postgres.errors import TIMEOUT_SECONDS

# They tune libpq, or another program's pool. Every connection has our own keepalives.
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "load_balance_hosts", "client_encoding", "fallback_application_name"),
    *("sslcompression", "sslkeylogfile", "gssdelegation", "max_protocol_version"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),
}
# What asyncpg cannot do, with the values that do not ask for it.
_UNSUPPORTED: dict[str, tuple[str, ...]] = {
    "gssencmode": ("disable", "prefer"),
    "min_protocol_version": ("3.0",),
    "replication": ("0", "false", "no", "off"),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
    **dict.fromkeys(("require_auth", "requirepeer", "sslcrldir"), ()),
    **dict.fromkeys(("scram_client_key", "scram_server_key"), ()),
    **dict.fromkeys(("oauth_issuer", "oauth_client_id", "oauth_client_secret", "oauth_scope"), ()),
}
# What other drivers say for an sslmode.
_SSL_MODES = {
    ("ssl", "true"): "require",
    ("ssl", "require"): "require",
    ("ssl", "false"): "disable",
    ("requiressl", "1"): "require",
    ("requiressl", "0"): "prefer",
    ("sslmode", "no-verify"): "require",
}


@dataclass(frozen=True, repr=False)
class Target:
    dsn: str
    tls: ssl.SSLContext | None  # if the DSN cannot say what is wanted
    timeout: int
    application_name: str


def read_url(url: str) -> Target:
    """Raises `ValueError` for a parameter that cannot be honoured, and never repeats its value.

    What is not known here is left to asyncpg, which gives the server the rest as its settings.
    """
    given = _parameters(url)
    parameters = {name: value for name, value in given.items() if _is_used(name, value)}
    timeout = parameters.pop("connect_timeout", "0")
    if not re.fullmatch(r"-?\d{1,6}", timeout):
        raise ValueError("connect_timeout must be a whole number of seconds")
    name = parameters.pop("application_name", "cardnight")
    parameters = tls.without_channel_binding(parameters)
    return Target(
        f"postgresql://?{urlencode(parameters)}",
        tls.system_trust(parameters),
        int(timeout) if int(timeout) > 0 else TIMEOUT_SECONDS,
        name,
    )


def _parameters(url: str) -> dict[str, str]:
    """As in libpq, the query wins over the rest of the URL, and that over the environment."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    for (name, value), mode in _SSL_MODES.items():
        if query.get(name) == value:
            del query[name]
            query.setdefault("sslmode", mode)
    if address := query.pop("hostaddr", None):
        query["host"] = ",".join(f"[{one}]" if ":" in one else one for one in address.split(","))
    hosts = parts.netloc.rpartition("@")[2]
    port = str(parts.port or "") if "," not in hosts else ""
    before_query = {
        "user": parts.username,
        "password": parts.password,
        "host": hosts.removesuffix(f":{port}"),
        "port": port,
        "dbname": parts.path.removeprefix("/"),
    }
    return (
        _from_environment(has_service="service" in query)
        | {name: unquote(value) for name, value in before_query.items() if value}
        | query
    )


def _from_environment(*, has_service: bool) -> dict[str, str]:
    """Those of libpq's variables that asyncpg does not read, or that bear on our choice of TLS."""
    # A service's file, which asyncpg reads, wins over the environment.
    names = (*_UNSUPPORTED, "connect_timeout", "channel_binding")
    names += () if has_service else tls.PARAMETERS
    found = {name: os.environ.get("PG" + name.replace("_", "").upper()) for name in names}
    return {name: value for name, value in found.items() if value}


def _is_used(name: str, value: str) -> bool:
    if name in _IGNORED or value in _UNSUPPORTED.get(name, ()):
        return False
    if name in _UNSUPPORTED:
        raise ValueError(f"Card Night cannot do what {name} asks. Take it out to go without it")
    # The server would name a misspelt one too, but only after we had connected without it.
    nearest = get_close_matches(name.lower(), tls.PARAMETERS, 1, 0.8)
    if nearest and name not in (*tls.PARAMETERS, "password"):
        raise ValueError(f"{name} is not a parameter. Did you mean {nearest[0]}?")
    return True
