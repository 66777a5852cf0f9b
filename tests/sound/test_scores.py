"""The written music, which needs no extra."""

import pytest

from bot.games.builtin import PACKS
from bot.sound.instruments import PIANO
from bot.sound.score import Part, Score, Theme, bars

TUNES = {pack.id: pack.tune for pack in PACKS.values()}
each_tune = pytest.mark.parametrize("score", TUNES.values(), ids=TUNES)


def read(theme, swing=0.5, **part):
    score = Score(tempo=60, beats=4, swing=swing, form=())
    return [(n.pitch, n.start, n.seconds) for n in score.notes(theme, Part(PIANO, **part))]


def test_steps_share_their_bar_and_a_hold_crosses_the_bar_line():
    assert read(Theme("C4 . F#4 Bb4 | - A4")) == [(60, 0, 1), (66, 2, 1), (70, 3, 3), (69, 6, 2)]


def test_a_pattern_follows_the_chords_in_their_nearest_inversion():
    notes = read(Theme(". | .", "C | F G7"), pattern="123 R", floor="C4")
    assert [pitch for pitch, _, _ in notes] == [60, 64, 67, 60, 60, 65, 69, 67]


def test_swing_delays_only_the_offbeat():
    notes = read(Theme("C4 C4 C4 . . . . ."), swing=0.75)
    assert [start for _, start, _ in notes] == [0, 0.75, 1]


def test_a_misspelt_note_is_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        read(Theme("H4"))


def test_no_two_games_share_a_melody():
    melodies = [m for score in TUNES.values() for m in {theme.melody for theme, _ in score.form}]
    assert len(melodies) == len(set(melodies))


@each_tune
def test_a_tune_has_several_themes_and_never_plays_one_the_same_way_twice(score):
    assert len({theme for theme, _ in score.form}) >= 3
    assert len(set(score.form)) == len(score.form)


@each_tune
def test_every_bar_has_a_chord_and_divides_into_its_beats(score):
    for theme, parts in score.form:
        assert len(bars(theme.chords)) == len(bars(theme.melody))
        for part in parts:
            for bar in bars(part.pattern or theme.melody):
                assert len(bar) % score.beats == 0 or score.beats % len(bar) == 0, bar


@each_tune
def test_the_melody_meets_its_chord_on_every_downbeat(score):
    for theme, _ in score.form:
        chords = list(score.notes(theme, Part(PIANO, "1234")))
        for note in score.notes(theme, Part(PIANO)):
            chord = {under.pitch % 12 for under in chords if under.start == note.start}
            assert not chord or note.pitch % 12 in chord, (theme.melody, note)
