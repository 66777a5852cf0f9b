"""A boat song in C, rocking in six-eight, for flute and guitar."""

from bot.games.kit import Part, Score, Theme, instruments

_CAST = "G4 - C5 E5 - D5 | C5 - - G4 - . | A4 - C5 F5 - E5 | E5 - - - - . |"
VERSE = Theme(
    _CAST + "F5 - E5 D5 - A4 | C5 - E5 A4 - . | F#4 - A4 D5 - C5 | B4 - - - - . |"
    f"{_CAST} A5 - G5 F5 - D5 | E5 - G5 C5 - . | D5 - F5 B4 - D5 | C5 - - - - .",
    "C | C | F | C | Dm | Am | D7 | G | C | C | F | C | Dm | C | G7 | C",
)
CHORUS = Theme(
    "A5 F5 | G5 - E5 C5 - . | F5 D5 | E5 - C5 G4 - . |"
    "A4 C5 F5 A5 - F5 | G5 - E5 C5 - E5 | D5 - - A4 - C5 | B4 - - - - .",
    "F | C | G7 | C | F | Am7 | Dm7 | G",
)
DEEP_WATER = Theme(
    "E5 - - C5 B4 A4 | B4 G4 | C5 - - A4 G4 F4 | G4 - - - - . |"
    "F4 - A4 D5 - F5 | E5 C5 | D5 - - Bb4 - F4 | G4 - - - - .",
    "Am | Em | F | C | Dm | Am | Bb | G",
)

flute = Part(instruments.FLUTE, level=0.8, pan=0.2)
vibes = Part(instruments.VIBES, level=0.85, pan=0.25)
guitar = Part(instruments.GUITAR, level=1.1, pan=0.15, octave=-1)
picking = Part(instruments.GUITAR, "1 2 3 4 3 2", level=0.36, pan=-0.4, floor="E3")
strumming = Part(instruments.GUITAR, ". . 123 234 - 123", level=0.2, pan=-0.4)
waves = Part(instruments.HARP, "1 2 3 4 5 6 | 5 - 3 2 - .", level=0.32, pan=-0.45)
bubbles = Part(instruments.VIBES, ". | . | . | . . . 1 2 3", level=0.25, pan=0.55, floor="G5")
strings = Part(instruments.STRINGS, "123", level=0.18, pan=0.4)
bass = Part(instruments.BASS, "R V | R - - - - V", level=0.6, floor="E2")
oars = Part(instruments.BRUSH, ". . . F6 . A6", level=0.08, pan=0.3)

SCORE = Score(
    tempo=62,
    beats=2,
    room=0.28,
    form=(
        (VERSE, (flute, picking, bass)),
        (CHORUS, (flute, strumming, strings, bass, oars)),
        (VERSE, (guitar, waves, bass, oars)),
        (DEEP_WATER, (vibes, strings, bass)),
        (CHORUS, (waves, bubbles, strings, bass)),
        (VERSE, (vibes, strumming, bass, oars)),
        (DEEP_WATER, (flute, waves, bass)),
        (CHORUS, (vibes, picking, strings, bass, oars)),
        (DEEP_WATER, (picking, bubbles, bass)),
    ),
)
