"""Notices between processes, which no other role on the server can read, forge or repeat.

LISTEN and NOTIFY need no privilege, and the statement log holds what is sent. So notices are
encrypted, with a key that the server never sees.
"""

import base64
import hmac
import itertools
import secrets
import struct

from cachetools import LRUCache
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

# Before the text: who sent it, through which of the server's processes, and as their nth notice.
_HEADER = struct.Struct("!8sIQ")
_MOST_SENDERS = 10_000


class Seal:
    """One process's end. All that are made from the same secret understand each other."""

    def __init__(self, secret: str) -> None:
        self.channel = "cardnight_" + _derived(secret, b"notice channel").hex()[:32]
        self._box = SecretBox(_derived(secret, b"notice key"))
        self._sender = secrets.token_bytes(8)
        self._numbers = itertools.count(1)
        self._latest = LRUCache[tuple[bytes, int], int](_MOST_SENDERS)

    def close(self, text: str, backend: int) -> str:
        header = _HEADER.pack(self._sender, backend, next(self._numbers))
        return base64.b64encode(self._box.encrypt(header + text.encode())).decode()

    def open(self, payload: str, backend: int) -> str | None:
        """The text, unless the notice is forged or a copy. No clock is needed to tell."""
        try:
            opened = self._box.decrypt(base64.b64decode(payload))
        except (CryptoError, ValueError):
            return None
        sender, sent_through, number = _HEADER.unpack_from(opened)
        # The server says which of its processes sent a notice, and keeps each one's in order.
        # The number is for when it has since given that process's id to someone else.
        if sent_through != backend or number <= self._latest.get((sender, backend), 0):
            return None
        self._latest[sender, backend] = number
        return opened[_HEADER.size :].decode()


def _derived(secret: str, purpose: bytes) -> bytes:
    return hmac.digest(secret.encode(), b"Card Night " + purpose, "sha256")
