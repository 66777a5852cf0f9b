"""Turns a score into samples. The same score always gives the same sound."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bot.sound.instruments import Instrument
from bot.sound.score import Note, Score

# Nothing in the band reaches 12 kHz, so this halves the memory of 48 kHz at no loss.
# Opus takes it as it is, and every decoder plays the result at 48 kHz.
RATE = 24_000
FULL_SCALE = 32_767

Wave = NDArray[np.float32]
Samples = NDArray[np.int16]  # a row of (left, right) for each instant

MUSIC_RMS = 10 ** (-30 / 20)  # well under speech
EFFECT_RMS = 10 ** (-22 / 20)  # in its loudest tenth of a second
EFFECT_PEAK = 10 ** (-8 / 20)

_ECHO_SECONDS = 1.4
_HIGHEST_PARTIAL = 7_000  # Hz
_VIBRATO_RATE = 5.0  # Hz
_INAUDIBLE = 16  # of FULL_SCALE


def render_loop(score: Score) -> Samples:
    """The whole form. What still rings at its end is laid over its start, so it has no seam."""
    lengths = [round(score.seconds(theme) * RATE) for theme, _ in score.form]
    loop = np.zeros((sum(lengths), 2), np.float32)
    start = 0
    for number, length in enumerate(lengths):
        passage = _passage(score, number)
        fits = min(len(passage), len(loop) - start)
        loop[start : start + fits] += passage[:fits]
        loop[: len(passage) - fits] += passage[fits:]
        start += length
    rms = np.sqrt(np.square(loop).mean(dtype=np.float64))
    return _quantize(loop, MUSIC_RMS / float(rms))


def render_effect(score: Score) -> Samples:
    """A score of one passage, played once and left to die away."""
    wave = _passage(score, 0)
    tenths = sliding_window_view(np.square(wave).mean(axis=1), RATE // 10)[:: RATE // 100]
    loudest = np.sqrt(tenths.mean(axis=1).max())
    samples = _quantize(wave, float(min(EFFECT_RMS / loudest, EFFECT_PEAK / np.abs(wave).max())))
    last_heard = np.flatnonzero(np.abs(samples).max(axis=1) > _INAUDIBLE)[-1]
    return samples[: last_heard + 1]


def _quantize(wave: Wave, gain: float) -> Samples:
    wave *= gain * FULL_SCALE
    samples = np.rint(wave, out=wave).clip(-FULL_SCALE, FULL_SCALE, out=wave).astype(np.int16)
    samples.flags.writeable = False  # tables share it
    return samples


def _passage(score: Score, number: int) -> Wave:
    theme, parts = score.form[number]
    notes = [note for part in parts for note in score.notes(theme, part)]
    return _reverberate(_perform(notes, np.random.default_rng(number)), score.room)


def _perform(notes: Iterable[Note], chance: np.random.Generator) -> Wave:
    """Left and right rows. Each note is a little late and uneven, as a player's would be."""
    tone = cache(_tone)  # for this passage only
    played = [
        (
            round((note.start + chance.uniform(0, 0.012)) * RATE),
            tone(note.instrument, note.pitch, round(note.seconds, 3)),
            note.level * chance.uniform(0.86, 1),
            (note.pan + 1) * np.pi / 4,
        )
        for note in notes
    ]
    stereo = np.zeros((2, max(start + len(wave) for start, wave, _, _ in played)), np.float32)
    for start, wave, level, angle in played:
        stereo[0, start : start + len(wave)] += wave * float(level * np.cos(angle))
        stereo[1, start : start + len(wave)] += wave * float(level * np.sin(angle))
    return stereo


def _tone(instrument: Instrument, pitch: int, seconds: float) -> Wave:
    """One note, which starts and ends at zero so that it cannot click."""
    frequency = 440 * 2 ** ((pitch - 69) / 12)
    exact_time = np.arange(round((seconds + instrument.release) * RATE)) / RATE
    time = exact_time.astype(np.float32)
    turn = 2 * np.pi * _VIBRATO_RATE
    sway = instrument.vibrato / turn * np.sin(turn * time) * _ease(time / 0.4)
    cycles = frequency * (exact_time + sway)

    wave = np.zeros_like(time)
    for ratio, strength, decay in instrument.partials:
        if frequency * ratio > _HIGHEST_PARTIAL:
            continue
        if instrument.noisy:
            partial = _noise(frequency * ratio, len(time), seed=pitch)
        else:
            phase = cycles * ratio
            partial = np.sin((phase - np.floor(phase)).astype(np.float32) * (2 * np.pi))
        wave += strength * partial * np.exp(-time / decay)
    wave *= _ease(time / instrument.attack) * _ease(time[::-1] / instrument.release)
    return wave


def _ease(progress: Wave) -> Wave:
    """A smooth rise from 0 to 1, which then stays there."""
    rise: Wave = np.sin(np.minimum(progress, 1) * (np.pi / 2)) ** 2
    return rise


def _noise(centre: float, length: int, seed: int) -> Wave:
    """A band of noise about two octaves wide, as strong as a pure tone."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(length))
    octaves_away = np.log2(np.fft.rfftfreq(length, 1 / RATE).clip(min=1) / centre)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves_away**2)), length)
    band: Wave = (noise / (noise.std() * np.sqrt(2))).astype(np.float32)
    return band


def _reverberate(stereo: Wave, room: float) -> Wave:
    """Left and right rows played in a room, as a row for each instant."""
    length = stereo.shape[1] + round(_ECHO_SECONDS * RATE)
    size = -(-length // 2**15) * 2**15  # the transform is quick on round sizes
    middle = np.fft.rfft(stereo.mean(axis=0), size)
    wet = np.empty((length, 2), np.float32)
    for side, dry in enumerate(stereo):
        wet[:, side] = room * np.fft.irfft(middle * np.fft.rfft(_echo(side), size))[:length]
        wet[: len(dry), side] += dry
    return wet


@cache
def _echo(side: int) -> Wave:
    """What one ear hears of a click in a small, soft hall."""
    time = (np.arange(round(_ECHO_SECONDS * RATE)) / RATE).astype(np.float32)
    hiss = _noise(500, len(time), seed=side) + _noise(1500, len(time), seed=side + 2)
    echo = hiss * _ease(time / 0.04) * np.exp(-7 * time / _ECHO_SECONDS)
    scaled: Wave = 3 * echo / np.abs(np.fft.rfft(echo)).max()  # about 1 at a typical pitch
    return scaled
