"""An easy swing in C for vibes and a walking bass, whose chords keep changing suit."""

from bot.games.kit import Part, Score, Theme, instruments

_OPENING = "E5 G5 . E5 - - C5 D5 | E5 - A4 - - - . . | D5 F5 . D5 - - A4 C5 | B4 - G4 - - - . . |"
HEAD = Theme(
    _OPENING + "G4 B4 D5 E5 - - G5 - | E5 - C#5 A4 - - . . | F5 - E5 D5 - A4 C5 - | D5 - - .",
    "C6 | Am7 | Dm7 | G7 | Em7 | A7 | Dm7 | G7",
)
HOME = Theme(
    _OPENING + "G4 Bb4 C5 E5 - - G5 - | A5 - F5 - D5 - C5 - | E5 - G4 - B4 - D5 C5 | - - . .",
    "C6 | Am7 | Dm7 | G7 | C7 | F Fm6 | C G7 | C6",
)
BRIDGE = Theme(
    "B4 - - G#4 B4 - D5 - | E5 - - . | C#5 - - A4 C#5 - E5 - | G5 - - . |"
    "F#5 - - E5 D5 - A4 - | C5 - - . | B4 D5 F5 - E5 - D5 - | G4 - - .",
    "E7 | E7 | A7 | A7 | D7 | D7 | G7 | G7",
)
SOLO = Theme(
    ". A4 C5 D5 F5 - D5 - | C5 - Ab4 - - - . . | . G4 B4 D5 E5 - D5 - | C#5 - A4 - - - . . |"
    ". F4 A4 C5 E5 D5 - - | . G4 B4 D5 F5 E5 D5 - | E5 - C5 A4 - - G4 - | . . . .",
    "F6 | Fm6 | Em7 | A7 | Dm7 | G7 | C6 | Dm7 G7",
)

vibes = Part(instruments.VIBES, pan=0.25)
clarinet = Part(instruments.CLARINET, level=0.9, pan=0.2, octave=-1)
piano = Part(instruments.PIANO, level=0.9, pan=-0.15)
comping = Part(
    instruments.PIANO, "123 - . 234 . . . . | . . 123 - . 123 . .", level=0.24, pan=-0.4, floor="E3"
)
guitar = Part(instruments.GUITAR, ". . 123 . . . 123 .", level=0.26, pan=0.45)
two_feel = Part(instruments.BASS, "R - V -", level=0.7, floor="E2")
walking = Part(instruments.BASS, "R 3 V 4 | R V R 2", level=0.62, floor="E2")
brushes = Part(instruments.BRUSH, "A6 . C7 A6 A6 . C7 A6", level=0.09, pan=-0.2)

SCORE = Score(
    tempo=112,
    beats=4,
    swing=0.64,
    room=0.2,
    form=(
        (HEAD, (vibes, comping, two_feel)),
        (HOME, (vibes, comping, two_feel, brushes)),
        (BRIDGE, (clarinet, guitar, walking, brushes)),
        (HOME, (vibes, comping, walking, brushes)),
        (SOLO, (piano, guitar, walking, brushes)),
        (HEAD, (comping, walking, brushes)),
        (HEAD, (clarinet, guitar, two_feel)),
        (BRIDGE, (vibes, comping, walking, brushes)),
        (HOME, (piano, guitar, walking, brushes)),
        (SOLO, (vibes, comping, two_feel, brushes)),
        (SOLO, (comping, guitar, two_feel)),
    ),
)
