"""A march for tin soldiers, heard from far off: D minor, with a trio in F."""

from bot.games.kit import Part, Score, Theme, instruments

_CALL = "D4 - - D4 A4 - A4 - | G4 - - E4 C4 - E4 - | F4 - - G4 A4 - C5 - | G4 - - . |"
ADVANCE = Theme(
    _CALL + "Bb4 - - A4 G4 - D4 - | A4 - - G4 F4 - D4 - | F4 - G4 A4 Bb4 - D5 - | A4 - - .",
    "Dm | C | F | C | Gm | Dm | Bb | A",
)
RETURN = Theme(
    _CALL + "D5 - - C5 Bb4 - F4 - | G4 - - A4 Bb4 - G4 - | A4 - - G4 E4 - C#4 - | D4 - - .",
    "Dm | C | F | C | Bb | Gm | A7 | Dm",
)
TRIO = Theme(
    "A4 - C5 - - - Bb4 A4 | Bb4 - F4 . | A4 - C5 - - - D5 C5 | G4 - - . |"
    "F4 A4 D5 - | D5 - C5 Bb4 F4 - - - | G4 Bb4 A4 G4 | E4 - - .",
    "F | Bb | F | C | Dm | Bb | Gm | A",
)
STANDOFF = Theme(
    "D4 . D4 D4 A4 - - - | . | D4 . D4 D4 B4 - - - | . |"
    "F4 . F4 F4 Bb4 - - - | G4 . G4 G4 C5 - - - | D5 - A4 - | C#5 - - .",
    "Dm | Dm | G | G | Bb | C | Asus | A",
)

horn = Part(instruments.HORN, pan=0.15)
fife = Part(instruments.FLUTE, level=0.7, pan=0.3, octave=1)
harp = Part(instruments.HARP, pan=0.2)
boots = Part(instruments.PIZZICATO, ". 123 . 123", level=0.32, pan=-0.4, floor="F3")
ranks = Part(instruments.PIZZICATO, "1 3 2 3 1 3 4 3", level=0.42, pan=-0.4, floor="F3")
strings = Part(instruments.STRINGS, "123", level=0.2, pan=0.4, floor="F3")
bass = Part(instruments.BASS, "R . V .", level=0.7, floor="E2")
timpani = Part(instruments.TIMPANI, "R . . . | R . . . . . V V", level=0.55, floor="F2")
snare = Part(instruments.BRUSH, "E6 . E6 E6 E6 . E6 . | E6 . E6 E6 E6 E6 E6 .", level=0.1, pan=-0.2)

SCORE = Score(
    tempo=100,
    beats=4,
    room=0.3,
    form=(
        (ADVANCE, (horn, boots, bass)),
        (RETURN, (horn, boots, bass, snare)),
        (TRIO, (fife, ranks, bass)),
        (RETURN, (harp, strings, bass, snare)),
        (STANDOFF, (horn, strings, timpani)),
        (ADVANCE, (ranks, strings, bass)),
        (ADVANCE, (fife, boots, bass, snare)),
        (RETURN, (horn, ranks, strings, timpani, snare)),
        (TRIO, (harp, boots, strings, bass)),
        (STANDOFF, (fife, ranks, strings, timpani)),
    ),
)
