"""A hopping marimba tune in G, with a clarinet for the bullfrog."""

from bot.games.kit import Part, Score, Theme, instruments

_HOPS = "G4 . D5 . B4 D5 . . | E5 . C5 . G4 - . . | G4 . D5 . B4 D5 . G5 |"
HOP_OUT = Theme(
    _HOPS + "F#5 . D5 . A4 - . . |"
    "E5 . B4 . G4 B4 . . | C5 . E5 . G5 E5 . . | C5 B4 A4 . E5 . C5 . | A4 - . .",
    "G | C | G | D | Em | C | Am | D",
)
HOP_BACK = Theme(
    _HOPS + "G5 . E5 . B4 - . . |"
    "C5 . E5 . A5 . E5 . | D5 . F#5 . A4 B4 C5 . | B4 . D5 . G4 - . . | . . D4 . G4 . . .",
    "G | C | G | Em | Am | D7 | G | G",
)
LILY_PADS = Theme(
    "E5 - - G5 | E5 - D5 C5 | D5 - - B4 | G4 - - . | A4 - C5 E5 | G5 - E5 B4 | C#5 - E5 A4 | D5",
    "C | C | G | G | Am | Em | A7 | D",
)
BULLFROG = Theme(
    "E4 G4 . . E4 G4 . . | B4 - A4 G4 E4 - . . | E4 A4 . . E4 A4 . . | C5 - B4 A4 E4 - . . |"
    "G4 C5 . . G4 C5 . . | D5 - B4 A4 G4 - . . | A4 . C5 . E5 . C5 . | D5 . A4 . F#4 - . .",
    "Em | Em | Am | Am | C | G | Am | D7",
)

marimba = Part(instruments.MARIMBA, level=1.1, pan=0.2)
flute = Part(instruments.FLUTE, level=0.75, pan=0.2)
bullfrog = Part(instruments.CLARINET, level=0.9, pan=-0.15, octave=-1)
offbeats = Part(
    instruments.GUITAR, ". . 123 . . . 123 . | . . 123 . . 123 123 .", level=0.24, pan=-0.45
)
ripples = Part(instruments.MARIMBA, "1 . 3 2 . 3 4 . | 1 . 3 2 . 4 3 2", level=0.42, pan=-0.4)
dusk = Part(instruments.STRINGS, "123", level=0.18, pan=0.4)
bass = Part(instruments.BASS, "R - . . V - . . | R - . R V - . .", level=0.7, floor="E2")
croaks = Part(instruments.WOODBLOCK, ". . . . | . . . . . . G5 D5", level=0.3, pan=0.6)

SCORE = Score(
    tempo=104,
    beats=4,
    swing=0.57,
    room=0.22,
    form=(
        (HOP_OUT, (marimba, offbeats, bass)),
        (HOP_BACK, (marimba, offbeats, bass, croaks)),
        (LILY_PADS, (flute, ripples, bass)),
        (HOP_BACK, (marimba, offbeats, dusk, bass)),
        (BULLFROG, (bullfrog, offbeats, bass, croaks)),
        (LILY_PADS, (ripples, dusk, bass, croaks)),
        (HOP_OUT, (bullfrog, ripples, bass)),
        (HOP_BACK, (flute, offbeats, bass, croaks)),
        (BULLFROG, (marimba, dusk, bass)),
        (LILY_PADS, (flute, ripples, dusk, bass)),
    ),
)
