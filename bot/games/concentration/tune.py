"""A slow music-box piece in F, with room to think. Its phrases come in pairs."""

from bot.games.kit import Part, Score, Theme, instruments

QUESTION = Theme(
    "A4 C5 E5 | D5 - - | A4 C5 E5 | F5 - D5 | C5 - A4 | Bb4 D5 F5 | D5 - - C5 Bb4 - | G4 - -",
    "Fmaj7 | Bbmaj7 | Fmaj7 | Bb | Dm7 | Gm7 | Bb | C",
)
ANSWER = Theme(
    "A4 C5 E5 | D5 - - | C5 E5 G5 | F5 - A5 | G5 - - F5 D5 - | E5 - G5 | F5 - - | - - .",
    "Fmaj7 | Bbmaj7 | Am7 | Dm7 | Gm7 | C7 | F | F",
)
SEARCHING = Theme(
    "F5 - E5 D5 A4 - | C5 - - | D5 - C5 Bb4 F4 - | A4 - - |"
    "Bb4 - D5 | A4 - F5 | D5 - - C5 B4 - | C5 - -",
    "Dm | Am | Bb | F | Gm | Dm | G7 | C",
)
REMEMBERING = Theme(
    ". F5 D5 | . E5 C5 | . E5 C5 | D5 - - | . D5 Bb4 | . C5 A4 | G4 - Bb4 | G4 - -",
    "Bb | C | Am | Dm | Gm | F | Gm7 | Csus",
)

box = Part(instruments.MUSIC_BOX, pan=0.2)
piano = Part(instruments.PIANO, level=0.9, pan=0.1, octave=-1)
flute = Part(instruments.FLUTE, level=0.8, pan=0.2)
harp = Part(instruments.HARP, "1 2 3 4 3 . | 1 3 2 4 - .", level=0.36, pan=-0.4, floor="F3")
slow_harp = Part(instruments.HARP, "1 3 4 | 2 3 -", level=0.45, pan=-0.4, floor="F3")
glints = Part(instruments.MUSIC_BOX, ". . . | . 3 2", level=0.3, pan=0.5, floor="C5")
strings = Part(instruments.STRINGS, "123", level=0.2, pan=0.3, floor="A3")
bass = Part(instruments.BASS, "R", level=0.55, floor="F2")

SCORE = Score(
    tempo=76,
    beats=3,
    room=0.35,
    form=(
        (QUESTION, (box, slow_harp, bass)),
        (ANSWER, (box, harp, bass)),
        (SEARCHING, (flute, harp, bass)),
        (ANSWER, (box, harp, strings, bass)),
        (REMEMBERING, (box, strings, bass)),
        (QUESTION, (piano, glints, bass)),
        (ANSWER, (flute, slow_harp, glints, bass)),
        (SEARCHING, (box, harp, strings, bass)),
        (REMEMBERING, (piano, strings, glints, bass)),
        (QUESTION, (slow_harp, strings, bass)),
    ),
)
