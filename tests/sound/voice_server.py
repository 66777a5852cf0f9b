"""Discord's side of a voice call, which simcord lacks. All of discord.py's side is real.

The handshake is answered in memory, and the audio arrives encrypted on a loopback UDP port.
End-to-end encryption (DAVE) is offered only once `listener` is set.
"""

import asyncio
import json
import socket

import aiohttp
import av
import nacl.secret
import numpy as np
from discord.player import OPUS_SILENCE

from bot.sound.synth import RATE

KEY = bytes(range(32))
MODE = "aead_xchacha20_poly1305_rtpsize"
MARK = b"all before this has arrived"
IDENTIFY, SELECT_PROTOCOL, READY, SESSION_DESCRIPTION, SPEAKING = 0, 1, 2, 4, 5
EXECUTE_TRANSITION, READY_FOR_TRANSITION = 22, 23


class VoiceServer(asyncio.DatagramProtocol):
    def __init__(self, env):
        self.env = env
        self.packets = []  # of Opus, without the silence that ends a transmission
        self.speaking = False
        self.has_fallen_silent = False
        self.listener = None  # a `dave.Listener`
        self._caught_up = asyncio.Event()
        self.calls = 0
        self.answers = True
        self.refuses = False
        env.bot.ws.voice_state = self._change_voice_state
        env.bot.http.ws_connect = self._open_websocket

    def connection_made(self, transport):
        self.transport = transport
        # Room for what the player's thread sends while a busy machine holds up the event loop.
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**22)

    async def catch_up(self):
        """Take in every packet that has been sent so far."""
        self._caught_up.clear()
        self.transport.sendto(MARK, self.transport.get_extra_info("sockname"))
        await self._caught_up.wait()

    def datagram_received(self, data, address):
        if data == MARK:
            self._caught_up.set()
            return
        if data[:2] == b"\0\1":  # "what is my address?"
            reply = b"\0\2" + data[2:8] + address[0].encode().ljust(64, b"\0")
            self.transport.sendto(reply + address[1].to_bytes(2), address)
            return
        header, sealed, nonce = data[:12], data[12:-4], data[-4:].ljust(24, b"\0")
        packet = nacl.secret.Aead(KEY).decrypt(sealed, header, nonce)
        self.has_fallen_silent = packet == OPUS_SILENCE
        if not self.has_fallen_silent:
            self.packets.append(packet)

    def heard(self):
        """The packets as a listener decodes them, thinned to the synthesizer's rate."""
        decoder = av.AudioCodecContext.create("opus", "r")
        frames = [frame for packet in self.packets for frame in decoder.decode(av.Packet(packet))]
        assert {(f.sample_rate, f.samples, f.layout.name) for f in frames} == {
            (48_000, 960, "stereo")
        }
        sound = np.concatenate([frame.to_ndarray().T for frame in frames])
        return (sound[:: 48_000 // RATE] * 32_767).astype(np.int16)

    async def _change_voice_state(self, guild_id, channel_id, self_mute, self_deaf):
        asyncio.get_running_loop().call_soon(self._announce, guild_id, channel_id)

    def _announce(self, guild_id, channel_id):
        self.env.backend.set_voice_state(guild_id, self.env.bot.user.id, channel_id)
        if channel_id is not None:
            self.calls += 1
            if self.answers:
                self.answer(guild_id)

    def answer(self, guild_id):
        update = {"guild_id": str(guild_id), "token": "token", "endpoint": "voice.invalid"}
        self.env.backend.emit("VOICE_SERVER_UPDATE", update)

    async def _open_websocket(self, url, **options):
        if self.refuses:
            raise ConnectionRefusedError
        return _WebSocket(self)


class _WebSocket:
    close_code = 1000

    def __init__(self, server):
        self._server = server
        self._replies = asyncio.Queue()

    async def send_str(self, text):
        message = json.loads(text)
        if message["op"] == IDENTIFY:
            ip, port = self._server.transport.get_extra_info("sockname")
            self._reply(READY, ssrc=1, ip=ip, port=port, modes=[MODE])
        elif message["op"] == SELECT_PROTOCOL:
            dave = 1 if self._server.listener else 0
            self._reply(
                SESSION_DESCRIPTION, mode=MODE, secret_key=list(KEY), dave_protocol_version=dave
            )
        elif message["op"] == READY_FOR_TRANSITION:
            self._reply(EXECUTE_TRANSITION, **message["d"])
        elif message["op"] == SPEAKING:
            self._server.speaking = bool(message["d"]["speaking"])

    async def send_bytes(self, data):
        for op, payload in self._server.listener.answer(data[0], data[1:]):
            numbered = b"\0\1" + bytes([op]) + payload
            self._replies.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.BINARY, numbered, None))

    async def receive(self):
        if self._replies.empty() and self._server.listener:
            self._server.listener.rest()
        return await self._replies.get()

    async def close(self, code):
        self._replies.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.CLOSED, None, None))

    def _reply(self, op, **data):
        text = json.dumps({"op": op, "d": data})
        self._replies.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, text, None))
