"""Every game can be drawn at every size, and its picture tells what its view does."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import ImageChops

from render import BACKS, Look, Player, animate, draw_replay
from render.pieces.ring import ring
from rules import GAMES
from tests.packs import WITH_SECRET_HANDS
from tests.render.tables import (
    PLAYERS,
    SCENES,
    all_views,
    hoarded,
    opened,
    picture,
    played,
    seat_counts,
)
from tests.rules.secrets import with_other_secrets

TABLES = [(game, players) for game in GAMES for players in seat_counts(game)]


def assert_fits_discord(data):
    image = opened(data)
    assert (image.format, image.size) == ("PNG", (1100, 700))
    assert len(data) <= 60_000


@pytest.mark.spread(10)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_game_is_drawn_from_its_deal_to_its_result(game, players):
    matches = played(game, players=players)
    moments = [matches[len(matches) * quarter // 4] for quarter in range(4)] + matches[-1:]
    views = [match.view(seat) for match in moments for seat in (None, players - 1)]
    views += [view.last_hand for view in views[-2:] if view.last_hand]
    for view, back in zip(views, BACKS, strict=False):
        assert_fits_discord(picture(view, back=back))
    assert len({picture(match.view(None)) for match in moments}) == len(moments)


@pytest.mark.parametrize("game", GAMES)
def test_every_move_changes_the_public_picture(game):
    pictures = [picture(match.view(None)) for match in played(game)[:16]]
    assert all(before != after for before, after in pairwise(pictures))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [None, 0])
def test_cards_that_a_seat_cannot_see_change_nothing_in_its_picture(game, seat):
    for match in played(game)[0:5:2]:
        twin = with_other_secrets(match, seat, random.Random(1))
        assert picture(twin.view(seat)) == picture(match.view(seat))


@pytest.mark.parametrize("game", WITH_SECRET_HANDS)
def test_a_replay_shows_the_hands_that_the_public_table_hides(game):
    match = played(game)[0]
    twin = with_other_secrets(match, None, random.Random(1))
    players = PLAYERS[: match.options.players]
    replays = [draw_replay(all_views(one), players, Look(), SCENES[game]) for one in (match, twin)]
    assert_fits_discord(replays[0])
    assert replays[0] != replays[1]


def test_each_card_of_the_largest_hand_can_be_seen():
    match = hoarded(2)
    view = match.view(match.turn)
    assert len(view.hand) == 46
    room = ring(2, view.seat, 46).hand
    whole = opened(picture(view)).convert("RGB")
    for place in range(46):
        hand = (*view.hand[:place], view.top, *view.hand[place + 1 :])
        other = opened(picture(replace(view, hand=hand))).convert("RGB")
        left, top, right, bottom = ImageChops.difference(whole, other).getbbox()
        assert room.x <= left < right <= room.right
        assert room.y <= top < bottom <= room.bottom


def test_the_look_changes_the_cards_and_an_unknown_back_is_the_default():
    view = played("frogs")[0].view(0)
    assert len({picture(view, back=back) for back in BACKS}) == 12
    assert picture(view, four_colours=True) != picture(view)
    assert picture(view, back="tartan") == picture(view)


def test_what_a_player_says_is_shown_only_with_a_result():
    quiet, chatty = ([Player("Ann", "🐸", says=says), PLAYERS[2]] for says in ("", "Well played!"))
    start, end = played("war")[0].view(None), played("war")[-1].view(None)
    assert picture(start, quiet) == picture(start, chatty)
    assert picture(end, quiet) != picture(end, chatty)


def test_threads_draw_the_same_pictures_as_one_does():
    views = [played(game, seed=9)[3].view(0) for game in GAMES] * 3
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda view: picture(view, back="moon"), views))
    assert together == [picture(view, back="moon") for view in views]


@pytest.mark.thorough
def test_a_long_film_is_small_and_rests_on_its_last_frame():
    frames = map(all_views, played("frogs", winning_score=300)[:120])
    data = animate(frames, PLAYERS[:4], Look(), SCENES["frogs"])
    film = opened(data)
    assert (film.format, film.n_frames) == ("GIF", 120)
    assert len(data) < 8 * 2**20
    pace = film.info["duration"]
    film.seek(119)
    assert film.info["duration"] > 3 * pace


def test_mistakes_are_named():
    match = played("war")[0]
    with pytest.raises(ValueError, match="2 seats, but 3 players"):
        picture(match.view(None), PLAYERS[:3])
    with pytest.raises(ValueError, match="spectator's view and then each seat's"):
        draw_replay([match.view(0), match.view(1)], PLAYERS[:2], Look(), SCENES["war"])
    with pytest.raises(ValueError, match="at least one frame"):
        animate([], PLAYERS[:2], Look(), SCENES["war"])
