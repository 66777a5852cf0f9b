"""A tango in A minor for clarinet and piano, which turns to C for the moonlight."""

from bot.games.kit import Part, Score, Theme, instruments

_STEPS = "E5 - - D5 C5 . B4 . | A4 - - C5 E5 . . . | F5 - - E5 D5 . A4 . |"
ASKING = Theme(
    _STEPS + "E5 - - - . . E4 . |"
    "G#4 - - B4 D5 . F5 . | E5 - - C5 A4 . . . | B4 - - D5 F5 . D5 . | B4 - G#4 .",
    "Am | Am | Dm | Am | E7 | Am | Dm6 | E7",
)
ANSWERING = Theme(
    _STEPS + "G5 - - F5 D5 . B4 . |"
    "E5 - - G5 E5 . C5 . | D5 - - F5 A4 . D5 . | B4 - D5 - G#4 . B4 . | A4 - . .",
    "Am | Am | Dm | G7 | C | Dm | E7 | Am",
)
MOONLIGHT = Theme(
    "G4 C5 E5 G5 | A5 - - F5 | G5 - D5 B4 | E5 - - . | A4 C5 F5 A5 | G5 - E5 C5 | D5 - F5 D5 | B4",
    "C | F | G | C | F | C | Dm | E7",
)
QUEEN = Theme(
    "A4 . A4 . C5 B4 A4 . | B4 . B4 . E4 - . . | G4 . G4 . B4 A4 G4 . | A4 . A4 . C5 - . . |"
    "D5 . D5 . F5 E5 D5 . | C5 . E5 . A4 - . . | F4 . A4 . C5 . A4 . | G#4 - B4 .",
    "Am | Em | G | F | Dm | Am | F | E7",
)

clarinet = Part(instruments.CLARINET, level=0.85, pan=0.2)
piano = Part(instruments.PIANO, level=0.9, pan=0.15)
vibes = Part(instruments.VIBES, level=0.8, pan=0.2)
strums = Part(instruments.GUITAR, ". . . 123 123 . 123 .", level=0.22, pan=-0.45)
plucks = Part(instruments.PIZZICATO, "1 . . 3 2 . 3 .", level=0.45, pan=-0.4)
harp = Part(instruments.HARP, "1 2 3 4 3 2 3 2", level=0.32, pan=-0.4)
strings = Part(instruments.STRINGS, "123", level=0.18, pan=0.4)
bass = Part(instruments.BASS, "R - . V R . V .", level=0.65, floor="E2")

SCORE = Score(
    tempo=104,
    beats=4,
    room=0.25,
    form=(
        (ASKING, (clarinet, strums, bass)),
        (ANSWERING, (clarinet, strums, strings, bass)),
        (MOONLIGHT, (vibes, harp, bass)),
        (QUEEN, (piano, plucks, bass)),
        (ASKING, (piano, plucks, strings, bass)),
        (ANSWERING, (vibes, strums, bass)),
        (MOONLIGHT, (clarinet, harp, strings, bass)),
        (QUEEN, (clarinet, strums, bass)),
        (MOONLIGHT, (piano, harp, bass)),
        (ANSWERING, (piano, plucks, strings, bass)),
    ),
)
