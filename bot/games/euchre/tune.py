"""A porch waltz in G: a guitar picks the tune, and a clarinet answers from the next chair."""

from bot.games.kit import Part, Score, Theme, instruments

_OPENING = "D4 - G4 - A4 - | B4 - - D5 B4 - | C5 - E5 - C5 A4 | B4 - G4 - - . |"
PORCH = Theme(
    _OPENING + "E4 - G4 - B4 - | C5 - - B4 A4 G4 | A4 - E4 - G4 - | F#4 - - - . .",
    "G | G | Am | G | Em | C | A7 | D",
)
LAMP_LIT = Theme(
    _OPENING + "E5 - - D5 C5 - | B4 - D5 - G4 - | A4 - C5 - F#4 - | G4 - - - . .",
    "G | G | Am | G | C | G | D7 | G",
)
NEIGHBOURS = Theme(
    "G5 - E5 | C5 D5 E5 | D5 - B4 | G4 A4 B4 | C5 - A4 | E5 - C5 | B4 A4 G4 | A4 - .",
    "C | C | G | G | Am | Am | Em | D",
)
GOING_ALONE = Theme(
    "B4 - . B4 E5 - | G5 - F#5 - E5 - | D5 - . B4 F#4 - | B4 - - - . . |"
    "C5 - . C5 E5 - | D5 - B4 - G4 - | A4 B4 C5 - E5 - | D5 - - - . .",
    "Em | Em | Bm | Bm | C | G | Am | D7",
)

guitar = Part(instruments.GUITAR, level=1.0, pan=0.2)
clarinet = Part(instruments.CLARINET, level=0.8, pan=-0.15)
piano = Part(instruments.PIANO, level=0.8, pan=0.15)
strum = Part(instruments.GUITAR, ". 123 123", level=0.24, pan=-0.45)
picking = Part(instruments.HARP, "1 2 3 4 3 2", level=0.34, pan=-0.4)
evening = Part(instruments.STRINGS, "123", level=0.18, pan=0.4)
bass = Part(instruments.BASS, "R - . | V - .", level=0.7, floor="E2")
rocker = Part(instruments.BRUSH, ". G6 G6", level=0.16, pan=0.55)

SCORE = Score(
    tempo=116,
    beats=3,
    swing=0.58,
    room=0.24,
    form=(
        (PORCH, (guitar, strum, bass)),
        (LAMP_LIT, (guitar, strum, bass, rocker)),
        (NEIGHBOURS, (clarinet, picking, bass)),
        (LAMP_LIT, (guitar, strum, evening, bass)),
        (GOING_ALONE, (piano, evening, bass)),
        (NEIGHBOURS, (picking, evening, bass, rocker)),
        (PORCH, (clarinet, strum, bass, rocker)),
        (LAMP_LIT, (clarinet, picking, bass)),
        (GOING_ALONE, (guitar, strum, bass)),
        (NEIGHBOURS, (piano, strum, bass, rocker)),
        (GOING_ALONE, (clarinet, picking, evening, bass)),
        (LAMP_LIT, (strum, picking, bass, rocker)),
        (NEIGHBOURS, (guitar, evening, bass)),
        (PORCH, (piano, picking, bass)),
        (LAMP_LIT, (guitar, picking, evening, bass)),
    ),
)
