"""Discord's side of a voice call, which simcord lacks. All of discord.py's side is real.

The handshake is answered in memory, and the audio arrives encrypted on a loopback UDP port.
End-to-end encryption (DAVE) is not offered.
"""

import asyncio
import json

import aiohttp
import av
import nacl.secret
import numpy as np
from discord.player import OPUS_SILENCE

from bot.sound.synth import RATE

KEY = bytes(range(32))
MODE = "aead_xchacha20_poly1305_rtpsize"
IDENTIFY, SELECT_PROTOCOL, READY, SESSION_DESCRIPTION, SPEAKING = 0, 1, 2, 4, 5


class VoiceServer(asyncio.DatagramProtocol):
    def __init__(self, env):
        self.env = env
        self.packets = []  # of Opus, without the silence that ends a transmission
        self.speaking = False
        self.calls = 0
        self.answers = True
        self.refuses = False
        env.bot.ws.voice_state = self._change_voice_state
        env.bot.http.ws_connect = self._open_websocket

    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, data, address):
        if data[:2] == b"\0\1":  # "what is my address?"
            reply = b"\0\2" + data[2:8] + address[0].encode().ljust(64, b"\0")
            self.transport.sendto(reply + address[1].to_bytes(2), address)
            return
        header, sealed, nonce = data[:12], data[12:-4], data[-4:].ljust(24, b"\0")
        packet = nacl.secret.Aead(KEY).decrypt(sealed, header, nonce)
        if packet != OPUS_SILENCE:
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
            self._reply(
                SESSION_DESCRIPTION, mode=MODE, secret_key=list(KEY), dave_protocol_version=0
            )
        elif message["op"] == SPEAKING:
            self._server.speaking = bool(message["d"]["speaking"])

    async def receive(self):
        return await self._replies.get()

    async def close(self, code):
        self._replies.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.CLOSED, None, None))

    def _reply(self, op, **data):
        text = json.dumps({"op": op, "d": data})
        self._replies.put_nowait(aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, text, None))
