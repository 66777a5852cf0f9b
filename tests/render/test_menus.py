"""The lobby's banner, the contact sheets and a player's card."""

import pytest

from render import BACKS, Look, draw_backs, draw_portraits, draw_stats
from render.sheets.standings import Line, draw_podium, draw_standings
from rules import GAMES
from rules.pictures import DECKS
from tests.render.tables import PLAYERS, lobby, opened, seat_counts

HEADER = ["Game", "Played", "Won", "Streak", "Best"]


@pytest.mark.parametrize("game", GAMES)
def test_a_lobby_shows_each_seat_being_taken(game):
    seats = max(seat_counts(game))
    banners = [
        lobby(game, [*PLAYERS[:taken], *[None] * (seats - taken)]) for taken in range(seats + 1)
    ]
    assert len(set(banners)) == seats + 1
    assert opened(banners[-1]).size == (1100, 580 if seats <= 4 else 700)


def test_the_sheet_of_backs_marks_the_chosen_one():
    assert BACKS[0] == Look().back
    assert len({draw_backs(back, Look()) for back in BACKS}) == 12
    assert draw_backs("tartan", Look()) == draw_backs(BACKS[0], Look())


def test_the_sheet_of_portraits_marks_the_chosen_one():
    portraits = [(animal.symbol, animal.name) for animal in DECKS["animals"][:24]]
    sheets = {draw_portraits(portraits, chosen, Look()) for chosen in ("🐶", "🐳", "none")}
    assert len(sheets) == 3


def test_a_players_card_grows_with_their_record_up_to_a_limit():
    rows, facts = [["War", "12", "3", "1", "4"]] * 6, [("v Hard", "3 of 7")] * 4
    newcomer = opened(draw_stats(PLAYERS[0], [HEADER], [], Look()))
    regular = opened(draw_stats(PLAYERS[0], [HEADER, *rows], facts, Look()))
    assert newcomer.size == (1100, 700)
    assert newcomer.height < regular.height
    collector = opened(draw_stats(PLAYERS[0], [HEADER, *rows[:1] * 25], facts, Look()))
    assert regular.height < collector.height
    with pytest.raises(ValueError, match="up to 26 rows and 4 facts"):
        draw_stats(PLAYERS[0], [HEADER, *rows * 5], facts, Look())


@pytest.mark.parametrize("draw", [draw_standings, draw_podium])
def test_short_standings_are_no_wider_than_discords_frame(draw):
    lines = [Line(place, PLAYERS[place], 3 - place) for place in (1, 2)]
    assert opened(draw(lines, 2, Look())).size == (1100, 700)
