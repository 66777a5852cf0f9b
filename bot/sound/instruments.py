"""The band. Every attack is soft and the overtones die first, so that nothing cuts into speech."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    # For each partial: its frequency as a multiple of the note's, its strength, and the
    # seconds that it takes to fall to about a third.
    partials: tuple[tuple[float, float, float], ...]
    attack: float  # seconds from silence to full strength
    release: float  # seconds of ringing after the note's written end
    vibrato: float = 0.0  # depth, as a share of the frequency
    noisy: bool = False  # each partial is a band of noise, not a pure tone


# Struck and plucked
MUSIC_BOX = Instrument(((1, 1, 0.9), (2, 0.16, 0.4), (4, 0.07, 0.15)), 0.004, 1.2)
VIBES = Instrument(((1, 1, 1.1), (1.004, 0.18, 1.1), (4, 0.12, 0.2)), 0.005, 0.5)
MARIMBA = Instrument(((1, 1.3, 0.28), (4, 0.25, 0.06), (9.2, 0.04, 0.02)), 0.003, 0.5)
PIANO = Instrument(((1, 1, 1.0), (2, 0.4, 0.6), (3, 0.15, 0.3), (4, 0.06, 0.2)), 0.006, 0.25)
HARP = Instrument(((1, 1, 0.7), (2, 0.35, 0.35), (3, 0.12, 0.2), (4, 0.05, 0.1)), 0.005, 0.9)
GUITAR = Instrument(
    ((1, 1, 0.6), (2, 0.55, 0.35), (3, 0.3, 0.2), (4, 0.1, 0.14), (6, 0.05, 0.07)), 0.004, 0.2
)
PIZZICATO = Instrument(((1, 1.2, 0.16), (2, 0.6, 0.1), (3, 0.3, 0.06), (4, 0.1, 0.04)), 0.005, 0.3)
# Rich in low overtones, which are all that a phone's speaker can play of it.
BASS = Instrument(((1, 0.8, 0.7), (2, 0.6, 0.45), (3, 0.28, 0.3), (4, 0.1, 0.2)), 0.01, 0.12)

# Blown and bowed
FLUTE = Instrument(((1, 0.6, 4), (2, 0.14, 3), (3, 0.05, 2)), 0.06, 0.16, vibrato=0.004)
CLARINET = Instrument(
    ((1, 0.6, 3), (2, 0.03, 3), (3, 0.2, 2), (5, 0.05, 1)), 0.035, 0.1, vibrato=0.0015
)
HORN = Instrument(
    ((1, 0.55, 3), (2, 0.33, 2), (3, 0.15, 1.5), (4, 0.06, 1)), 0.05, 0.14, vibrato=0.002
)
STRINGS = Instrument(
    ((1, 0.5, 8), (1.003, 0.2, 8), (2, 0.18, 6), (2.995, 0.07, 4)), 0.5, 0.8, vibrato=0.002
)

# Percussion
TIMPANI = Instrument(((1, 1, 0.4), (1.5, 0.5, 0.3), (2, 0.35, 0.2), (2.44, 0.15, 0.1)), 0.006, 0.7)
WOODBLOCK = Instrument(((1, 1, 0.03), (2.4, 0.25, 0.012)), 0.002, 0.1)
BRUSH = Instrument(((1, 1, 0.05),), 0.008, 0.12, noisy=True)

# The cards themselves
CARD_SNAP = Instrument(((1, 1, 0.018), (0.2, 0.8, 0.025)), 0.003, 0.08, noisy=True)
CARD_SLIDE = Instrument(((1, 1, 0.2),), 0.09, 0.07, noisy=True)
