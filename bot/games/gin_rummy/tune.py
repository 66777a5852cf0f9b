"""A waltz in A minor, in which the piano and the clarinet take turns."""

from bot.games.kit import Part, Score, Theme, instruments

_OPENING = "A4 - C5 | E5 - D5 | D5 - F5 | A5 - - | G5 - F5 | D5 - B4 | E5 - - | . . G4 |"
DRAW = Theme(
    _OPENING + "A4 C5 F5 | E5 - C5 | D5 F5 B4 | A4 - - | G#4 B4 E5 | D5 - B4 | E5 - - | - . .",
    "Am | Am7 | Dm | Dm7 | G7 | G7 | Cmaj7 | C7 | F | Fmaj7 | Dm6 | Dm6 | E7 | E7 | Esus | E7",
)
DISCARD = Theme(
    _OPENING + "A4 C5 F5 | A5 - F5 | E5 - C5 | A4 - C5 | B4 - D5 | G#4 - B4 | A4 - - | - . .",
    "Am | Am7 | Dm | Dm7 | G7 | G7 | Cmaj7 | C7 | F | Dm | Am | Am | Dm6 | E7 | Am | Am",
)
RUN = Theme(
    "C5 D5 E5 | G5 - - | B4 C5 D5 | G5 - - | A4 B4 C5 | E5 - C5 | B4 - G4 | E4 - - |"
    "F4 G4 A4 | C5 - - | G4 A4 B4 | E5 - - | F5 F5 F5 | D5 - B4 | G#4 - - | B4 . .",
    "C | C | G | G | Am | Am7 | Em | Em | F | Fmaj7 | Em | Em7 | Dm | Dm6 | E7 | E7",
)

clarinet = Part(instruments.CLARINET, level=0.9, pan=0.25, octave=-1)
piano = Part(instruments.PIANO, level=0.9, pan=-0.2)
vibes = Part(instruments.VIBES, level=0.9, pan=0.2)
guitar = Part(instruments.GUITAR, ". 123 123", level=0.24, pan=-0.4)
harp = Part(instruments.HARP, "1 2 3 4 3 2", level=0.3, pan=0.4, floor="E3")
bass = Part(instruments.BASS, "R - . | V - .", level=0.68, floor="E2")
brushes = Part(instruments.BRUSH, ". C7 A6", level=0.08, pan=-0.2)

SCORE = Score(
    tempo=126,
    beats=3,
    room=0.24,
    form=(
        (DRAW, (piano, guitar, bass)),
        (DISCARD, (clarinet, guitar, bass, brushes)),
        (RUN, (vibes, harp, bass)),
        (DISCARD, (piano, guitar, bass, brushes)),
        (DRAW, (harp, bass)),
        (RUN, (clarinet, guitar, bass, brushes)),
        (DRAW, (vibes, harp, bass, brushes)),
        (DISCARD, (piano, harp, bass)),
    ),
)
