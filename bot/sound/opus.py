"""Opus encoding by PyAV, which brings its own libopus."""

import av

from bot.sound.synth import RATE, Samples

BIT_RATE = 64_000  # a voice channel's default


class Encoder:
    def __init__(self) -> None:
        self._codec = av.AudioCodecContext.create("libopus", "w")
        self._codec.sample_rate = RATE
        self._codec.layout = "stereo"
        self._codec.format = "s16"
        self._codec.bit_rate = BIT_RATE
        self._codec.options = {"application": "audio", "frame_duration": "20"}

    def encode(self, samples: Samples) -> bytes:
        """One packet for one frame from the mixer."""
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="s16", layout="stereo")
        frame.sample_rate = RATE
        (packet,) = self._codec.encode(frame)
        return bytes(packet)
