"""A sly parlour waltz in A minor that tiptoes about, and now and then sits down to tea in C."""

from bot.games.kit import Part, Score, Theme, instruments

_TIPTOE = "E4 . A4 . C5 . | E5 - D#5 E5 C5 . | D5 . A4 . F4 . | A4 - . |"
WALTZ = Theme(
    _TIPTOE + "E4 . G#4 . B4 . | D5 - C#5 D5 B4 . | C5 . B4 . A4 . | B4 - . |"
    f"{_TIPTOE} F5 - - E5 D5 . | E5 C5 A4 | B4 - E4 . G#4 . | A4 - .",
    "Am | Am | Dm | Dm | E7 | E7 | Am | E | Am | Am | Dm | Dm | Dm | Am | E7 | Am",
)
TEA = Theme(
    "G4 C5 E5 | G5 - E5 | F5 - - E5 D5 - | B4 - . | G4 B4 D5 | F5 - D5 | E5 - - D5 C5 - | G4 - . |"
    "A4 C5 F5 | A5 - F5 | G5 - - F5 E5 - | C5 - . | D5 F5 D5 | C5 - A4 | B4 - G#4 | E4 - .",
    "C | C | G7 | G7 | G7 | G7 | C | C | F | F | C | C | Dm | Am | E | E7",
)
WHO_HAS_HER = Theme(
    "A4 . C5 . . . | F5 - . | G#4 . B4 . . . | E5 - . |"
    "F5 . D5 . A4 . | E5 . C5 . A4 . | F#4 A4 D#5 | E5 - .",
    "F | F | E | E | Dm | Am | B7 | E",
)

clarinet = Part(instruments.CLARINET, level=0.85, pan=0.2)
plucked = Part(instruments.PIZZICATO, level=1.3, pan=0.2)
piano = Part(instruments.PIANO, level=0.9, pan=0.15)
box = Part(instruments.MUSIC_BOX, level=0.75, pan=0.3)
tiptoes = Part(instruments.PIZZICATO, ". 123 123", level=0.32, pan=-0.4, floor="E3")
parlour = Part(
    instruments.PIANO, ". . 123 . 123 . | . . 123 - - .", level=0.22, pan=-0.4, floor="E3"
)
clock = Part(instruments.MUSIC_BOX, "3 . 1 | 2 . .", level=0.3, pan=0.5, floor="A4")
strings = Part(instruments.STRINGS, "123", level=0.2, pan=0.35)
bass = Part(instruments.BASS, "R - . | R - . | R - . | V - .", level=0.7, floor="E2")

SCORE = Score(
    tempo=120,
    beats=3,
    form=(
        (WALTZ, (clarinet, tiptoes, bass)),
        (TEA, (piano, parlour, strings, bass)),
        (WHO_HAS_HER, (plucked, strings, bass)),
        (WALTZ, (box, tiptoes, bass)),
        (WHO_HAS_HER, (clarinet, parlour, bass)),
        (TEA, (tiptoes, clock, strings, bass)),
        (WALTZ, (plucked, parlour, strings, bass)),
        (TEA, (clarinet, parlour, clock, bass)),
        (WHO_HAS_HER, (box, tiptoes, bass)),
    ),
)
