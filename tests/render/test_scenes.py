"""What each game's own scene must show, and must not."""

from dataclasses import replace
from itertools import groupby

import pytest

from render.scenes.concentration import columns
from rules import Card, Match, Rank, Suit
from rules.games.concentration import BOARD_SIZES
from rules.games.war import BattleEnded, Flipped
from rules.pictures import DECKS
from tests.render.tables import opened, picture, played


def in_grey(view):
    return opened(picture(view)).convert("L").resize((320, 204)).tobytes()


def test_the_called_suit_and_the_direction_show_small_and_in_grey():
    view = played("crazy-eights", kings_reverse=True)[0].view(None)
    view = replace(view, top=Card(Rank.EIGHT, Suit.CLUBS))
    views = [replace(view, suit=suit, direction=way) for suit in (*Suit, None) for way in (1, -1)]
    assert len(set(map(in_grey, views))) == 10


def test_a_blocked_hand_has_its_own_score_sheet():
    sheet = played("crazy-eights")[-1].view(None).last_hand
    blocked = replace(sheet, result=replace(sheet.result, out=None))
    assert picture(blocked) != picture(sheet)


@pytest.mark.parametrize("pairs", [6, 8, 10, 12])
def test_a_small_board_has_the_shape_of_its_buttons(pairs):
    assert columns(pairs) <= 5
    assert 2 * pairs <= 5 * columns(pairs)


@pytest.mark.parametrize(("pairs", "deck"), list(zip(BOARD_SIZES, DECKS, strict=True)))
def test_each_board_shows_which_card_was_turned(pairs, deck):
    match = Match.start("concentration", seed=b"board", pairs=pairs, deck=deck)
    flips = (f"flip {position}" for position in (1, 2, 2 * pairs))
    assert len({picture(match.play(flip).view(None)) for flip in flips}) == 3


@pytest.mark.parametrize("game", ["concentration", "go-fish"])
def test_memory_stays_the_players_job(game):
    for match in played(game)[12:60:6]:
        view = match.view(0)
        turns = [[*steps] for _, steps in groupby(view.steps[1:], lambda step: step.seat)]
        last_round = [step for turn in turns[-view.players :] for step in turn]
        assert picture(replace(view, steps=(view.steps[0], *last_round))) == picture(view)


def test_partners_are_marked():
    view = played("frogs")[0].view(None)
    assert in_grey(replace(view, options=replace(view.options, teams=True))) != in_grey(view)


def test_go_fish_can_be_won_at_the_deal():
    options = {"match_pairs": True, "books_to_win": 1}
    deals = (Match.start("go-fish", seed=bytes([seed]), **options) for seed in range(20))
    over = next(match for match in deals if match.winners)
    assert picture(over.view(over.winners[0])) != picture(over.view(None))


def test_a_war_of_the_whole_deck_is_drawn_and_so_is_its_draw():
    def side(seat, suit):
        return tuple(Flipped(seat, int(rank > Rank.TWO), Card(rank, suit)) for rank in Rank)

    table = (side(0, Suit.CLUBS), side(1, Suit.HEARTS))
    fought = replace(played("war")[0].view(None), table=table, wars=12, piles=(1, 1))
    drawn = replace(
        played("war")[-1].view(None),
        winners=(0, 1),
        scores=(0, 0),
        last_battle=BattleEnded(None, table, 52, (0, 0)),
    )
    assert len({picture(fought), picture(drawn), picture(played("war")[-1].view(None))}) == 3
