"""Lays effects over music, one 20 ms frame at a time."""

from collections.abc import Mapping
from threading import Lock

import numpy as np

from bot.sound import Effect
from bot.sound.synth import FULL_SCALE, RATE, Samples, Wave

FRAME = RATE // 50  # samples
FADE_FRAMES = 40
SPACING_FRAMES = 14  # between the starts of effects, so that each is heard for itself


class Mixer:
    """The event loop gives the orders, and the audio player's thread takes the frames."""

    def __init__(self, effects: Mapping[Effect, Samples]) -> None:
        self._effects = effects
        self._lock = Lock()
        self._loop: Samples | None = None  # kept until it has faded out
        self._music_on = False
        self._position = 0
        self._fade = 0  # from 0, silent, to FADE_FRAMES
        self._waiting: list[Effect] = []
        self._ringing: list[Samples] = []  # what is left of each effect that has started
        self._frames_to_next = 0

    @property
    def is_idle(self) -> bool:
        with self._lock:
            return self._loop is None and not self._waiting and not self._ringing

    def start_music(self, loop: Samples) -> None:
        """Fades in. A loop that is already playing carries on from where it is."""
        with self._lock:
            if loop is not self._loop:
                self._loop, self._position, self._fade = loop, 0, 0
            self._music_on = True

    def stop_music(self) -> None:
        """Fades out."""
        with self._lock:
            self._music_on = False

    def play(self, effect: Effect) -> None:
        """An effect waits in line only once, so the sound never falls far behind the game."""
        with self._lock:
            if effect not in self._waiting:
                self._waiting.append(effect)

    def next_frame(self) -> Samples:
        frame = np.zeros((FRAME, 2), np.float32)
        with self._lock:
            self._add_music(frame)
            self._add_effects(frame)
        return frame.clip(-FULL_SCALE, FULL_SCALE).astype(np.int16)

    def _add_music(self, frame: Wave) -> None:
        if self._loop is None:
            return
        fade = min(self._fade + 1, FADE_FRAMES) if self._music_on else max(self._fade - 1, 0)
        gain = np.linspace(self._fade, fade, FRAME, endpoint=False) / FADE_FRAMES
        span = np.arange(self._position, self._position + FRAME)
        frame += self._loop.take(span, axis=0, mode="wrap") * gain[:, np.newaxis]
        self._position = (self._position + FRAME) % len(self._loop)
        self._fade = fade
        if fade == 0:
            self._loop = None

    def _add_effects(self, frame: Wave) -> None:
        self._frames_to_next -= 1
        if self._waiting and (self._frames_to_next <= 0 or not self._ringing):
            self._ringing.append(self._effects[self._waiting.pop(0)])
            self._frames_to_next = SPACING_FRAMES
        for rest in self._ringing:
            frame[: len(rest)] += rest[:FRAME]
        self._ringing = [rest[FRAME:] for rest in self._ringing if len(rest) > FRAME]
