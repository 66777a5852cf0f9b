"""Meters for sound. `python -m tests.sound.measure` prints the tables in the manual."""

import numpy as np

from bot.sound import library
from bot.sound.synth import FULL_SCALE, RATE
from tests.packs import PACKS


def decibels(share):
    return 20 * np.log10(np.maximum(share, 1e-9))


def peak(samples):
    return decibels(max(int(samples.max()), -int(samples.min())) / FULL_SCALE)


def levels(samples, seconds):
    """The RMS level of each stretch of this length, in dBFS."""
    size = round(seconds * RATE)
    stretches = samples[: len(samples) // size * size].reshape(-1, size * 2).astype(np.float32)
    return decibels(np.sqrt(np.square(stretches).mean(axis=1)) / FULL_SCALE)


def level(samples):
    return levels(samples, len(samples) / RATE)[0]


def offset(samples):
    """The DC offset, in dBFS."""
    return decibels(abs(samples.mean()) / FULL_SCALE)


def treble(samples):
    """The share of the energy above 4 kHz, where sound turns harsh, in dB."""
    mono = samples[:, 0].astype(np.float32) + samples[:, 1]
    blocks = np.pad(mono, (512, 1024 - (len(mono) + 512) % 1024)).reshape(-1, 1024)
    power = (np.abs(np.fft.rfft(blocks * np.hanning(1024).astype(np.float32))) ** 2).sum(axis=0)
    return decibels(np.sqrt(power[np.fft.rfftfreq(1024, 1 / RATE) > 4000].sum() / power.sum()))


def click(samples):
    """The sharpest corner in the wave, in dBFS. A splice makes one; a soft note does not."""
    return peak(np.diff(samples.astype(np.int32), n=4, axis=0))


def seam(loop):
    """The click where the end meets the start."""
    return click(np.concatenate([loop[-8:], loop[:8]]))


def _print_row(name, samples, *more):
    figures = (len(samples) / RATE, level(samples), peak(samples), treble(samples), *more)
    print(f"| {name} | " + " | ".join(f"{figure:.1f}" for figure in figures) + " |")


if __name__ == "__main__":
    for pack in PACKS.values():
        music = library.music(pack.tune)
        _print_row(pack.game.title, music, np.ptp(levels(music, 3)), seam(music))
    for effect, sound in library.effects().items():
        _print_row(effect, sound)
