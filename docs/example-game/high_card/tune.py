"""Four bars that climb, played twice."""

from bot.games.kit import Part, Score, Theme, instruments

CLIMB = Theme("C4 E4 G4 - | A4 - F4 A4 | B4 - G4 B4 | C5 - - .", chords="C | F | G | C")
BASS = Part(instruments.BASS, "R . V .", level=0.7, floor="E2")

TUNE = Score(
    tempo=104,
    beats=4,
    form=((CLIMB, (Part(instruments.PIANO), BASS)), (CLIMB, (Part(instruments.VIBES), BASS))),
)
