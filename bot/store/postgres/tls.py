"""What libpq's parameters can ask of TLS and asyncpg's cannot."""

import logging
import os
import re
import ssl
from functools import cache

log = logging.getLogger(__name__)

PARAMETERS = (
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "channel_binding"),
)
_THIS_MACHINE = re.compile(r"/.*|(localhost|127(\.\d+){3}|\[::1\])(:\d+)?")


def without_channel_binding(given: dict[str, str]) -> dict[str, str]:
    """It proves that nobody sits between us and the server. So does a certificate's check."""
    parameters = dict(given)
    binding = parameters.pop("channel_binding", "prefer")
    if binding not in ("require", "prefer", "disable"):
        raise ValueError("channel_binding must be require, prefer or disable")
    if binding != "require" or parameters.get("sslmode") == "verify-full":
        return parameters
    if _own_root(parameters):
        return parameters | {"sslmode": "verify-ca"}
    if not all(map(_THIS_MACHINE.fullmatch, parameters.get("host", "").split(","))):
        return parameters | {"sslmode": "verify-full"}
    _warn_of_no_binding()
    is_verified = parameters.get("sslmode") == "verify-ca" or "sslrootcert" in parameters
    return parameters if is_verified else parameters | {"sslmode": "require"}


def system_trust(parameters: dict[str, str]) -> ssl.SSLContext | None:
    """For a certificate that the machine's own authorities are to vouch for, as a website's."""
    if parameters.get("sslrootcert") != "system" and (
        parameters.get("sslmode") != "verify-full" or _own_root(parameters)
    ):
        return None
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := parameters.get("sslcert"):
        password = parameters.get("sslpassword", "")
        context.load_cert_chain(certificate, parameters.get("sslkey"), lambda: password)
    if revoked := parameters.get("sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    context.minimum_version = _version(parameters.get("ssl_min_protocol_version", "TLSv1.2"))
    context.maximum_version = _version(parameters.get("ssl_max_protocol_version", "TLSv1.3"))
    return context


def _own_root(parameters: dict[str, str]) -> bool:
    if "sslrootcert" in parameters:
        return parameters["sslrootcert"] != "system"
    # A Path would raise where the user has no home.
    return os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111


def _version(name: str) -> ssl.TLSVersion:
    try:
        return ssl.TLSVersion[name.replace(".", "_")]
    except KeyError:
        raise ValueError("a protocol version is written as TLSv1.2 or TLSv1.3") from None


@cache
def _warn_of_no_binding() -> None:
    log.warning(
        "Card Night cannot do channel_binding. PostgreSQL is on this machine, so TLS alone is "
        "used. To have the server's certificate checked, add sslrootcert=FILE to the URL."
    )
