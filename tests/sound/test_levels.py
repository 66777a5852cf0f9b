"""The synthesized sound, measured. Levels are in dBFS."""

import weakref
from itertools import cycle

import pytest

pytest.importorskip("numpy", reason="needs the extra `voice`")

import numpy as np

from bot.games.builtin import PACKS
from bot.sound import Effect, library
from bot.sound.effects import EFFECTS
from bot.sound.mixer import FADE_FRAMES, FRAME, Mixer
from bot.sound.synth import RATE, render_effect
from tests.sound.measure import click, level, levels, offset, peak, seam, treble


@pytest.fixture(scope="module", params=PACKS)
def loop(request):
    return library.music(PACKS[request.param].tune)


@pytest.fixture
def mixer():
    return Mixer(library.effects())


def take(mixer, frames):
    return np.concatenate([mixer.next_frame() for _ in range(frames)])


@pytest.mark.spread(4)
def test_music_is_long_quiet_and_even(loop):
    assert len(loop) / RATE >= 170
    assert -32 < level(loop) < -28
    assert peak(loop) < -10
    assert np.ptp(levels(loop, 3)) < 10


@pytest.mark.spread(4)
def test_music_is_gentle(loop):
    assert treble(loop) < -40
    assert offset(loop) < -70
    assert click(loop) < -30


def test_the_seam_is_smooth_where_a_plain_cut_would_click(loop):
    cuts = [seam(loop[: second * RATE]) for second in range(1, 100)]
    assert seam(loop) < -50 < np.median(cuts)
    assert level(loop[:48]) > -70  # the last notes ring on


@pytest.mark.spread(3)
def test_a_flood_of_effects_over_the_loudest_music_does_not_clip(loop, mixer):
    loudest = np.abs(loop).max(axis=1).argmax()
    music = np.roll(loop, FRAME // 2 - loudest, axis=0)[:FRAME]  # its peak, in every frame
    mixer.start_music(music)
    for effect, _ in zip(cycle(Effect), range(400)):
        mixer.play(effect)
        assert peak(mixer.next_frame()) < -1


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_short_and_stands_out_without_startling(effect):
    sound = library.effects()[effect]
    assert len(sound) / RATE < 3
    assert -28 < levels(sound, 0.1).max() < -21
    assert peak(sound) < -7
    assert treble(sound) < -18
    assert offset(sound) < -70
    assert peak(sound[[0, -1]]) < -60


@pytest.mark.parametrize("effect", Effect)
def test_a_score_always_gives_the_same_samples(effect):
    assert np.array_equal(render_effect(EFFECTS[effect]), library.effects()[effect])


def test_tables_share_a_loop_and_it_goes_when_they_are_done():
    first, second, *_ = (pack.tune for pack in PACKS.values())
    playing = library.music(first)
    library.music(second)
    assert library.music(first) is playing
    library.music.cache_clear()
    remembered = weakref.ref(playing)
    del playing
    assert remembered() is None


def test_the_mixer_goes_round_a_loop_without_dropping_a_sample(mixer):
    ramp = np.arange(2002, dtype=np.int16).reshape(-1, 2)
    mixer.start_music(ramp)
    heard = take(mixer, FADE_FRAMES + 10)
    faded_in = FADE_FRAMES * FRAME
    assert np.array_equal(heard[faded_in:], np.tile(ramp, (30, 1))[faded_in : len(heard)])


def test_music_fades_in_and_out(mixer):
    mixer.start_music(np.full((FRAME, 2), 8000, np.int16))
    rising = take(mixer, FADE_FRAMES)
    mixer.stop_music()
    heard = np.concatenate([rising, take(mixer, FADE_FRAMES)])
    assert np.abs(np.diff(heard, axis=0, prepend=0, append=0)).max() == 1
    assert heard.max() == 8000
    assert mixer.is_idle


def test_an_effect_is_added_to_the_music(mixer):
    book = library.effects()[Effect.BOOK]
    mixer.start_music(np.full((FRAME, 2), 1000, np.int16))
    take(mixer, FADE_FRAMES)
    mixer.play(Effect.BOOK)
    assert np.array_equal(take(mixer, 150)[: len(book)], book + 1000)


def test_a_burst_of_one_effect_sounds_once(mixer):
    for _ in range(50):
        mixer.play(Effect.DRAW)
    draw = library.effects()[Effect.DRAW]
    assert np.array_equal(take(mixer, 60)[: len(draw)], draw)
    assert mixer.is_idle
