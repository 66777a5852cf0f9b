"""Tables, seats and points, for every number of people and every game."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image

from bot.night import rounds
from bot.night.draw import table_sizes
from bot.night.games import NightRound, options_of
from bot.night.model import MOST_PEOPLE, Round, Sitting, Stage
from bot.night.points import FIRST, LAST, LEVEL, by_place, earned, standings, winners
from bot.pages.night.page import night_page
from bot.table.arranged import dealt_table
from bot.table.model import MadeMove, Phase
from rules import BadOption
from rules.options import Options
from tests.nights.crowds import BIG_ID, scored, signed_up
from tests.packs import PACKS, WORDS


def played(count, length=3, **fields):
    night = rounds.start(signed_up(count, length=length, **fields), 0, PACKS)
    while (night := scored(night)).stage is Stage.BREAK:
        night = rounds.next_round(night, 0, PACKS, unable=())
    return night


def dealt(game, people, seed=b"night", **values):
    place = {"tag": "test", "table_id": "0" * 12, "guild_id": 1, "channel_id": 1}
    persons = [one.person for one in signed_up(people).entrants]
    return dealt_table(0, PACKS[game], persons, values, seed=seed, **place)


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", PACKS.games, ids=lambda game: game.id)
def test_tables_are_even_and_have_ai_players_only_where_the_game_needs_them(game):
    [players] = [one for one in game.options.declared() if one.name == "players"]
    allowed = [*filter(players.accepts, range(1, 13))]
    reachable = {0}
    for total in range(1, MOST_PEOPLE + 13):
        reachable |= {total for size in allowed if total - size in reachable}
    for count in range(2, MOST_PEOPLE + 1):
        people, seats = zip(*table_sizes(game.options(), count), strict=True)
        assert sum(people) == count and max(people) - min(people) <= 1
        assert {*seats} <= {*allowed}
        assert sum(seats) == min(total for total in reachable if total >= count)


@pytest.mark.parametrize("game", PACKS)
def test_a_game_s_options_for_a_night_suit_each_size_of_table(game):
    pack = PACKS[game]
    options = options_of(pack)
    for people, seats in {one for count in (2, 3, 5, 100) for one in table_sizes(options, count)}:
        assert len(dealt(game, people, **rounds.table_values(pack, seats)).people) == people


def test_a_pack_that_says_nothing_of_nights_is_played_with_its_short_options():
    pack = replace(PACKS["frogs"], night=NightRound())
    assert rounds.table_values(pack, 4).items() >= pack.short.items()


def test_a_game_that_is_played_in_pairs_gets_only_tables_of_pairs():
    class InPairs(Options):
        def __post_init__(self):
            super().__post_init__()
            if self.players % 2:
                raise BadOption("players must be even")

    assert table_sizes(InPairs(), 5) == [(2, 2), (2, 2), (1, 2)]


def test_each_round_has_another_game_and_games_of_skill_come_first():
    games = [one.game for one in played(9, length=len(PACKS) + 1).rounds]
    assert {*games[:3]} == {"concentration", "crazy-eights", "go-fish"}
    assert {*games[:-1]} == {*PACKS} and games[-1] != games[-2]


@pytest.mark.parametrize(
    ("game", "count"), [("war", 4), ("war", 9), ("frogs", 32), ("go-fish", 100), ("war", 99)]
)
def test_everyone_has_one_seat_a_round_and_meets_nobody_twice(game, count):
    night, met = played(count, game=game), Counter()
    for one in night.rounds:
        assert sorted(who for at in one.sittings for who in at.people) == night.playing
        for at in one.sittings:
            met.update(combinations(sorted(at.people + (0,) * (at.seats > len(at.people))), 2))
    assert max(met.values()) == 1


def test_winners_meet_winners():
    first, second = played(16, length=2, game="war").rounds
    won = {one.people[0] for one in first.sittings}
    assert all({*one.people} <= won or not {*one.people} & won for one in second.sittings)


@pytest.mark.parametrize("size", range(2, 9))
def test_no_size_of_table_is_worth_more_and_a_better_score_never_earns_less(size):
    for scores in product(range(min(size, 4)), repeat=size):
        points = by_place([(score,) for score in scores])
        assert sum(points) / size == pytest.approx(LEVEL, abs=0.5)
        for (score, got), (other, theirs) in combinations(zip(scores, points, strict=True), 2):
            assert (score > other, score == other) == (got > theirs, got == theirs)
    clear = by_place([(score,) for score in range(size)])
    assert (clear[0], clear[-1]) == (LAST, FIRST)


def test_partners_share_their_team_s_place():
    table, moves = dealt("frogs", 4, teams=True), []
    match = table.match
    while len({*match.scores}) == 1:
        moves.append(MadeMove(match.turn, "", BIG_ID + match.turn))
        match = match.play(match.legal_moves()[0])
    points = earned(replace(table, match=match), [one.id for one in table.people], moves)
    assert points in ((100, 40, 100, 40), (40, 100, 40, 100))


def test_a_game_that_is_over_at_the_deal_is_scored_like_any_other():
    tables = (dealt("go-fish", 4, bytes([n]), match_pairs=True, books_to_win=1) for n in range(9))
    table = next(one for one in tables if one.phase is Phase.FINISHED)
    points = earned(table, [one.id for one in table.people], [])
    assert sum(points) == 4 * LEVEL and points[table.match.winners[0]] == max(points)


def test_a_tie_goes_to_whoever_met_stronger_opponents():
    night = signed_up(4, stage=Stage.FINISHED)
    a, b, c, d = night.playing
    tables = (Sitting((a, b), 2, points=(100, 0)), Sitting((c, d), 2, points=(100, 40)))
    night = replace(night, rounds=(Round("war", tables, 0),))
    assert [(rank.place, rank.person.id) for rank in standings(night)] == [
        *enumerate((c, a, d, b), 1)
    ]
    assert [person.id for person in winners(night)] == [c]


@pytest.mark.parametrize("count", [2, 100])
def test_the_standings_and_the_podium_are_drawn_and_told_for_any_crowd(count):
    finished = played(count, length=1, game="war")
    for night in (replace(finished, stage=Stage.BREAK), finished):
        picture = night_page(WORDS, PACKS, night, can_draw=True).picture
        image = Image.open(BytesIO(picture.draw(*picture.args)))
        assert image.height <= 1.1 * image.width
        assert picture.alt.startswith("Place 1: Ann") and "100 points" in picture.alt
