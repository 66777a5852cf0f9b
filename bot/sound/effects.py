"""The effects' scores. The pitched ones stay near C major, as every tune does."""

from bot.sound import Effect
from bot.sound.instruments import (
    CARD_SLIDE,
    CARD_SNAP,
    CLARINET,
    HARP,
    HORN,
    MARIMBA,
    MUSIC_BOX,
    PIANO,
    TIMPANI,
    VIBES,
)
from bot.sound.score import Part, Score, Theme


def _cue(seconds: float, line: str, *parts: Part, room: float = 0.2) -> Score:
    """One bar that lasts this long."""
    return Score(tempo=round(60 / seconds), beats=1, room=room, form=((Theme(line), parts),))


EFFECTS = {
    Effect.DEAL: _cue(0.8, "G6 A6 F6 B6 G6 A6 F6 C7", Part(CARD_SNAP), room=0.06),
    Effect.PLAY: _cue(0.1, "E6", Part(CARD_SNAP), room=0.06),
    Effect.DRAW: _cue(0.2, "D6 A6", Part(CARD_SLIDE), room=0.06),
    Effect.MATCH: _cue(0.3, "G5 C6 -", Part(VIBES)),
    Effect.BOOK: _cue(0.5, "C5 D5 G5 C6 - -", Part(MARIMBA), Part(MUSIC_BOX, level=0.4)),
    Effect.WAR: _cue(
        1.2,
        "G3 G3 G3 C4 - - G4 - - - - -",
        Part(HORN),
        Part(TIMPANI, "G2 G2 G2 C3 - - C3 - - - - -", level=0.6),
    ),
    # It climbs for two octaves, and hangs there.
    Effect.MOON: _cue(
        1.6,
        "C4 E4 G4 B4 D5 E5 G5 B5 C6 - - - - -",
        Part(HARP),
        Part(MUSIC_BOX, ". . . . . . . . E6 - G6 - C6 -", level=0.4),
    ),
    # Two runs that cross, as the hands do.
    Effect.SWAP: _cue(
        0.9,
        "C5 D5 E5 G5 A5 C6 - -",
        Part(MARIMBA, pan=-0.4),
        Part(HARP, "C6 A5 G5 E5 D5 C5 - -", level=0.7, pan=0.4),
    ),
    Effect.STACK: _cue(
        0.8,
        "G4 . A4 . B4 - - -",
        Part(HORN),
        Part(TIMPANI, "G2 . G2 . G2 G2 G2 -", level=0.5),
    ),
    # It tumbles down, and lands with a thud.
    Effect.BIG_DRAW: _cue(
        1.1,
        "C6 A5 G5 E5 D5 C5 A4 G4 E4 C4 - -",
        Part(MARIMBA),
        Part(TIMPANI, ". . . . . . . . . C3 - -", level=0.8),
    ),
    Effect.FORGOT: _cue(1.2, "G4 . F#4 . F4 . E4 - - -", Part(CLARINET), Part(HORN, level=0.5)),
    Effect.WIN: _cue(
        1.8,
        "G4 C5 E5 G5 - E5 G5 - C6 - - - - -",
        Part(VIBES),
        Part(HORN, level=0.6, octave=-1),
        Part(HARP, ". . . 123 - - - - 1234 - - - - -", level=0.4, floor="C4"),
    ),
    # A shrug, not a dirge: it steps down and comes to rest.
    Effect.LOSE: _cue(
        1.6,
        "E5 D5 C5 A4 - - -",
        Part(PIANO),
        Part(HARP, ". . . A3 - - -", level=0.5),
        Part(HARP, ". . . E4 - - -", level=0.4),
    ),
}
