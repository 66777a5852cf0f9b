"""A late-night tune in A minor: a piano and a soft horn over a walking bass."""

from bot.games.kit import Part, Score, Theme, instruments

_OPENING = ". E5 - C5 A4 - C5 D5 | E5 - - G5 E5 - . . | . F5 - D5 A4 - C5 D5 |"
BID = Theme(
    _OPENING + "F5 - E5 D5 - - . . |"
    ". E5 - G5 A5 - G5 E5 | F5 - E5 C5 A4 - . . | B4 - D5 E5 G#4 - B4 D5 | E5 - . .",
    "Am7 | Am7 | Dm7 | Dm7 | Am7 | Fmaj7 | E7 | E7",
)
MADE = Theme(
    _OPENING + "B4 - D5 F5 - - . . |"
    ". E5 - G5 E5 - C5 B4 | A4 - C5 E5 F5 - E5 C5 | D5 - B4 G#4 E4 - G#4 B4 | A4 - . .",
    "Am7 | Am7 | Dm7 | G7 | Cmaj7 | Fmaj7 | E7 | Am",
)
PARTNER = Theme(
    "A4 - D5 F5 | F5 - D5 B4 | G4 - C5 E5 | E5 - C#5 A4 |"
    "F5 - A5 F5 | D5 - G5 D5 | E5 - C5 G4 | B4 - G#4 .",
    "Dm7 | G7 | Cmaj7 | A7 | Dm7 | G7 | Cmaj7 | E7",
)
NIL = Theme(
    "A4 . . C5 . . A4 . | . . E4 G4 A4 - . . | A4 . . C5 . . F5 . | . . E5 C5 A4 - . . |"
    "D5 . . F5 . . D5 . | . . C5 B4 A4 - . . | B4 . . D5 . . E5 . | G#4 - . .",
    "Am | Am | Fmaj7 | Fmaj7 | Dm7 | Am | E7 | E7",
)

piano = Part(instruments.PIANO, level=0.95, pan=0.2)
horn = Part(instruments.HORN, level=0.7, pan=0.15)
clarinet = Part(instruments.CLARINET, level=0.75, pan=-0.15)
chords = Part(instruments.GUITAR, "123 . . 123 . . . . | . . 123 . . 123 . .", level=0.24, pan=-0.4)
strums = Part(instruments.GUITAR, ". 123 . 123", level=0.22, pan=-0.45)
strings = Part(instruments.STRINGS, "123", level=0.18, pan=0.4)
walking = Part(instruments.BASS, "R V R V | R R V R", level=0.6, floor="E2")
tiptoe = Part(instruments.BASS, "R - . V", level=0.65, floor="E2")
brushes = Part(instruments.BRUSH, "G6 . G6 G6 G6 . G6 G6", level=0.14, pan=0.5)

SCORE = Score(
    tempo=100,
    beats=4,
    swing=0.64,
    room=0.26,
    form=(
        (BID, (piano, chords, tiptoe)),
        (MADE, (piano, chords, walking, brushes)),
        (PARTNER, (clarinet, strums, walking, brushes)),
        (MADE, (horn, strums, strings, walking)),
        (NIL, (piano, strings, tiptoe)),
        (PARTNER, (horn, strums, walking, brushes)),
        (BID, (clarinet, chords, walking, brushes)),
        (MADE, (piano, strums, walking, brushes)),
        (NIL, (horn, strums, tiptoe)),
        (PARTNER, (piano, chords, strings, tiptoe)),
    ),
)
