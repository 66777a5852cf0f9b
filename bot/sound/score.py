"""How music is written down, and how that is read as notes.

A line is bars with `|` between them. The steps of a bar share its time equally. A step is one of:

    C4, F#5, Bb3   that note; C4 is middle C
    -              the step before, held
    .              a rest
    R, V           the root or the fifth of the chord, at or above the part's `floor`
    1, 2, 135      the chord's notes counted up from `floor`; several digits sound together

Counting from a fixed floor picks the nearest inversion of each chord, so harmony moves smoothly.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from bot.sound.instruments import Instrument

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
}


@dataclass(frozen=True)
class Theme:
    melody: str
    chords: str = "C"  # in bars like a line, and repeated to the melody's length


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    pattern: str | None = None  # a line repeated through the theme; None plays the melody
    level: float = 1.0
    pan: float = 0.0  # -1 is left, 1 is right
    floor: str = "G3"
    octave: int = 0


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    pitch: int  # a MIDI number
    start: float  # seconds into its passage
    seconds: float
    level: float
    pan: float


Passage = tuple[Theme, tuple[Part, ...]]  # what is played, and who plays it


@dataclass(frozen=True, kw_only=True)
class Score:
    tempo: int  # beats a minute
    beats: int  # in a bar
    form: tuple[Passage, ...]
    swing: float = 0.5  # the share of a beat that its first half takes
    room: float = 0.25  # how much reverberation there is

    def seconds(self, theme: Theme) -> float:
        return len(bars(theme.melody)) * self.beats * 60 / self.tempo

    def notes(self, theme: Theme, part: Part) -> Iterator[Note]:
        """All that one part plays in one passage."""
        chords = bars(theme.chords)
        for step, start, end in _steps(part.pattern or theme.melody, len(bars(theme.melody))):
            in_bar = chords[int(start) % len(chords)]
            chord = in_bar[int(start % 1 * len(in_bar))]
            level = part.level * (1 if start % 1 == 0 else 0.85)  # lean on the downbeat
            begins, ends = self._time(start), self._time(end)
            for pitch in _pitches(step, chord, part.floor):
                sounding = pitch + 12 * part.octave
                yield Note(part.instrument, sounding, begins, ends - begins, level, part.pan)

    def _time(self, position: float) -> float:
        """The seconds up to a position in bars, with swing."""
        beat, within = divmod(position * self.beats, 1)
        late = (2 * self.swing - 1) * min(within, 1 - within)
        return (beat + within + late) * 60 / self.tempo


def bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.split("|")]


def _steps(line: str, bar_count: int) -> list[tuple[str, float, float]]:
    """Each step that sounds, with its start and end in bars."""
    steps: list[tuple[str, float, float]] = []
    for number, bar in enumerate(islice(cycle(bars(line)), bar_count)):
        for index, step in enumerate(bar):
            start, end = number + index / len(bar), number + (index + 1) / len(bar)
            if step == "-":
                step, start, _ = steps.pop()
            steps.append((step, start, end))
    return [step for step in steps if step[0] != "."]


def _pitches(step: str, chord: str, floor: str) -> list[int]:
    root, kind = _split(chord)
    lowest = _pitch(floor)
    if step in ("R", "V"):
        wanted = root if step == "R" else root + 7
        return [lowest + (wanted - lowest) % 12]
    if step.isdigit():
        ladder = [p for p in range(lowest, lowest + 36) if (p - root) % 12 in _CHORDS[kind]]
        return [ladder[int(digit) - 1] for digit in step]
    return [_pitch(step)]


def _pitch(name: str) -> int:
    semitone, octave = _split(name)
    return 12 * (int(octave) + 1) + semitone


def _split(name: str) -> tuple[int, str]:
    """The semitones from C up to the letter that a name begins with, and the rest of the name."""
    found = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if found is None:
        raise ValueError(f"{name!r} is not a note or a chord")
    return _LETTERS[found[1]] + _ACCIDENTALS[found[2]], found[3]
