"""A party of Crazy 8's reads at a glance, with any names and at every number of seats."""

from dataclasses import replace

import pytest

from bot.conformance.reading import PLAYERS
from render import Look, Player
from render.paint.cloth import MOST_BYTES
from render.paint.legibility import faults
from render.pictures import compose
from render.pieces.ring import ring
from tests.games.party import dealt, hoard, party
from tests.languages.catalogue import LOCALES
from tests.packs import PACKS
from tests.render.tables import SCENES, all_views, read

FRIENDS = tuple(
    Player(name, "🐸") for name in ("Ann", "Sam", "Joy", "Max", "Eve", "Tom", "Kim", "Lee")
)
NAMES = [player.name for player in PLAYERS]


def at_seat(view, seat):
    return read(view, FRIENDS, ring(view.players, view.seat, len(view.hand)).seats[seat])


def in_middle(view, players=FRIENDS):
    return read(view, players, ring(view.players, view.seat, len(view.hand)).middle)


def moments(players):
    """A stack that grows and is taken, a forgotten call and its swap, and a call that is made."""
    twos = dealt("2H 5C 6C", "2S 10D", players=players).replay(["play 2H", "play 2S"])
    drawn = dealt("7H 10H", "KH", players=players).replay(["play 7H"])
    called = dealt("8H 3S", "KH", players=players).play("last")
    return [twos, twos.play("draw"), drawn, drawn.play("swap 1"), called, called.play("play 8H")]


def check_can_be_read(views, look=Look(), smallest=24):  # noqa: B008
    cloth = compose(views, PLAYERS[: views[0].players], look, SCENES["crazy-eights"])
    assert faults(cloth, NAMES, smallest) == []
    assert len(cloth.png()) <= MOST_BYTES


@pytest.mark.parametrize("viewer", [None, 0, 5])
def test_eight_seats_show_who_is_next_and_who_is_down_to_one_card(viewer):
    match = dealt("KH 5C 6C", "3D 4D", "5D")
    before, after = match.view(viewer), match.play("play KH").view(viewer)

    assert [seat for seat in range(8) if "Next" in at_seat(before, seat)] == [1]
    assert [seat for seat in range(8) if "Next" in at_seat(after, seat)] == [6]
    assert [seat for seat in range(8) if "Last card!" in at_seat(after, seat)] == [2]
    assert [at_seat(before, seat)[-1] for seat in (1, 2, 3)] == ["2", "1", "3"]


def test_the_arrows_turn_with_the_play():
    def middle(direction):
        view = replace(dealt("5C").view(None), direction=direction)
        box, cloth = ring(8, None).middle, compose([view], FRIENDS, Look(), SCENES[view.game])
        return cloth.image.crop((box.x, box.y, box.right, box.bottom)).tobytes()

    assert middle(1) != middle(-1)


def test_with_two_players_nobody_is_marked_as_next():
    assert "Next" not in read(dealt("5C", players=2).view(0), FRIENDS)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_middle_shows_the_stack_and_each_moment(players):
    stack, taken, forgot, swap, *_ = (one.view(None) for one in moments(players))

    assert "+4" in in_middle(stack)
    assert {"+4", "Ouch!"} <= set(in_middle(taken))
    assert {"+2", "Forgot to call!"} <= set(in_middle(forgot))
    assert "Swap!" in in_middle(swap)
    assert "Swapped with Ann" in at_seat(swap, 1)


def test_a_single_two_is_no_moment_and_a_newcomer_is_not_laughed_at():
    small = dealt("2H 5C 6C", "9D 10D").replay(["play 2H", "draw"])
    assert "Ouch!" not in in_middle(small.view(None))
    newcomer = (replace(FRIENDS[0], since=2), *FRIENDS[1:])
    assert "Forgot to call!" not in read(moments(8)[2].view(None), newcomer)


def test_a_crowded_table_tags_the_latest_turns_and_still_tells_you_of_a_swap():
    hands = ("7H 3C 4C", "10H 3S 4S", "6H 6C 6D", "5H 5C 5D", "QH QC QD", "JC JD JS", "KC KD")
    match = dealt(*hands).replay(["play 7H", "swap 6"])
    match = match.replay(["play 10H", "play 6H", "play 5H", "play QH"])

    assert [at for at in range(8) if "Played" in at_seat(match.view(None), at)] == [2, 3, 4]
    assert "Swapped with Ann" in at_seat(match.view(6), 6)


def test_the_pile_shows_no_card_that_was_shuffled_away():
    match = dealt("5H 3C 4C", "6H 3S 4S", "KD KC", stock=1).replay(["play 5H", "play 6H"])
    assert "5" in in_middle(match.view(None))
    assert "5" not in in_middle(match.play("draw").view(None))


@pytest.mark.spread(3)
@pytest.mark.parametrize("players", range(2, 9))
def test_each_moment_and_the_largest_hand_can_be_read(players):
    for match in (*moments(players), hoard(players)):
        for views in ([match.view(None)], [match.view(0)], [match.view(1)], all_views(match)):
            check_can_be_read(views)


@pytest.mark.thorough
@pytest.mark.parametrize("players", range(2, 9))
def test_a_whole_party_can_be_read(players):
    for number, match in enumerate(party(players)[-40:]):
        check_can_be_read([all_views(match)[number % (players + 1)]])


@pytest.mark.spread(12)
@pytest.mark.parametrize("locale", LOCALES)
def test_the_moments_fit_in_every_language(locale):
    for match in moments(8):
        check_can_be_read([match.view(3)], Look(words=PACKS.words(locale)))


@pytest.mark.parametrize("players", [7, 8])
def test_a_crowded_sheet_can_be_read_even_with_the_largest_hand(players):
    view, hands = party(players)[-1].view(None), hoard(players).state.hands
    check_can_be_read([view])
    check_can_be_read([replace(view, result=replace(view.result, hands=hands, out=None))])
