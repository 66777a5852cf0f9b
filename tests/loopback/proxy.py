"""A small HTTP proxy, which reaches the loopback Discord and nothing else."""

import asyncio
import re
import ssl
from base64 import b64encode
from contextlib import suppress
from typing import Self

from tests.loopback.server import HOST


class Proxy:
    def __init__(self, discord_port: int):
        self.login: str | None = None  # user:password
        self.answer: bytes | None = None  # in place of doing its job; b"" is silence
        self.tls: ssl.SSLContext | None = None  # the loopback Discord has none, so it ends here
        self.carried = b""  # all that went to Discord
        self._discord_port = discord_port
        self._serving: set[asyncio.Task] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, HOST, 0)
        self.address = f"{HOST}:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_) -> None:
        self._server.close()
        await self.drop()

    async def drop(self) -> None:
        """Cut every connection."""
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._serving)

    async def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._serving.add(asyncio.current_task())
        with suppress(OSError, EOFError, asyncio.CancelledError):
            await self._serve(reader, writer)
        writer.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        head = await reader.readuntil(b"\r\n\r\n")
        if (refusal := self._refusal(head)) is not None:
            writer.write(refusal)
            await reader.read()
            return
        if head.startswith(b"CONNECT "):
            writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
            await writer.start_tls(self.tls)
            head = b""
        answers, requests = await asyncio.open_connection(HOST, self._discord_port)
        back = asyncio.create_task(_pipe(answers, writer))
        try:
            while data := head or await reader.read(65536):
                self.carried, head = self.carried + data, b""
                requests.write(data)
        finally:
            back.cancel()
            requests.close()

    def _refusal(self, head: bytes) -> bytes | None:
        if self.answer is not None:
            return self.answer
        given = re.search(rb"(?i)\r\nProxy-Authorization: Basic (\S+)", head)
        if self.login and (given and given[1]) != b64encode(self.login.encode()):
            return status(407)
        is_ours = re.match(rf"\w+ (\w+://)?{HOST}:{self._discord_port}[/ ]".encode(), head)
        return None if is_ours else status(403)


def status(code: int) -> bytes:
    return f"HTTP/1.1 {code} No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode()


async def _pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
