"""A glance at the table tells what each player just did, and no more than they may know."""

from dataclasses import replace

import pytest

from render import Player
from render.compass import LAST_TRICK
from render.pieces.ring import ring
from render.pieces.seats import TEAMS
from render.pieces.tags import last_action
from rules import GAMES, Match
from rules.games import crazy_eights, go_fish, old_maid
from tests.render.tables import picture, played, read

FRIENDS = tuple(
    Player(name, "🐸") for name in ("Ann", "Sam", "Joy", "Max", "Eve", "Tom", "Kim", "Lee")
)
EVERY_RULE = {"twos_draw": True, "jacks_skip": True, "kings_reverse": True}


def at_seat(view, seat, players=FRIENDS):
    return read(view, players, ring(view.players, view.seat, len(view.hand)).seats[seat])


def just_after(matches, kind, is_wanted=lambda event: True):
    """The first position that an event of this kind led to, and that event."""
    return next(
        (match, event)
        for match in matches[1:-1]
        for steps in [match.view(None).steps]
        for event in steps[-1].events
        if len(steps) > 1 and isinstance(event, kind) and is_wanted(event)
    )


def test_crazy_eights_tells_of_a_skip_and_of_a_two():
    matches = played("crazy-eights", **EVERY_RULE)
    match, skipped = just_after(matches, crazy_eights.Skipped)
    assert "Skipped" in at_seat(match.view(None), skipped.seat)
    match, drew = just_after(matches, crazy_eights.Drew, lambda event: event.penalty)
    assert "Drew 2" in at_seat(match.view(None), drew.seat)


def test_crazy_eights_fans_the_last_four_cards():
    views = (match.view(None) for match in played("crazy-eights"))
    for view in views:
        cards = [one.card for one in view.events if isinstance(one, crazy_eights.Played)]
        if len(cards) == 6:
            break
    middle = read(view, FRIENDS, ring(4, None).middle)
    suits = [one for one in middle if one in ("clubs", "diamonds", "hearts", "spades")]
    assert suits[:4] == [card.suit.name.lower() for card in cards[-4:]]


def test_crazy_eights_sums_each_hand_on_its_sheet():
    view = played("crazy-eights")[-1].view(None)

    sums = [int(one[2:]) for one in read(view, FRIENDS) if one.startswith("= ")]

    hands = [sum(map(crazy_eights.value, hand)) for hand in view.result.hands if hand]
    assert sorted(sums) == sorted(hands)
    assert sum(sums) == view.result.points[view.result.out]


def test_last_card_is_called_at_the_seat_that_has_it():
    view = replace(played("crazy-eights")[0].view(None), hand_sizes=(5, 1, 2, 5))
    assert ["Last card!" in at_seat(view, seat) for seat in range(4)] == [False, True, False, False]


def test_go_fish_says_who_asked_whom_for_what():
    def is_for_sevens(ask):
        return ask.rank == 7 and not ask.given

    match, ask = just_after(played("go-fish"), go_fish.Asked, is_for_sevens)
    assert f"Asked {FRIENDS[ask.opponent].name} for 7s" in at_seat(match.view(None), ask.seat)


def test_a_game_of_memory_forgets_a_seat_that_sat_out_the_last_round():
    view = played("go-fish")[0].view(None)
    steps = [replace(view.steps[0], seat=seat, events=(seat,)) for seat in (2, 0, 1, 0)]
    view = replace(view, steps=(view.steps[0], *steps))

    def tell(events):
        return "Asked" if 2 in events else ""

    assert last_action(view, FRIENDS[2], tell) == ("Asked", False)
    assert last_action(view, FRIENDS[2], tell, last_round_only=True) is None


def test_only_the_two_who_saw_it_are_shown_the_card_taken_in_old_maid():
    def is_kept(match):
        return len(match.view(None).steps[-1].events) == 1

    match, took = just_after([*filter(is_kept, played("old-maid"))], old_maid.Took)
    card = match.view(took.seat).steps[-1].events[0].card.symbol
    assert at_seat(match.view(took.seat), took.seat)[2:4] == ["Took", card]
    assert at_seat(match.view(took.giver), took.seat)[2:4] == ["Took your", card]
    assert f"Took from {FRIENDS[took.giver].name}" in at_seat(match.view(None), took.seat)


def test_the_tally_of_old_maids_stays_when_a_player_is_safe():
    match, out = just_after(played("old-maid"), old_maid.WentOut)
    assert {"Safe!", "👵 × 0"} <= set(at_seat(match.view(out.seat), out.seat))


def test_frogs_keeps_the_whole_last_trick_in_sight_and_marks_the_partners():
    view = played("frogs", teams=True)[6].view(0)
    trick = view.last_trick
    cards = [*trick.cards[trick.leader :], *trick.cards[: trick.leader], trick.frog]
    shown = [part for card in cards for part in (str(card.rank), card.suit.name.lower())]
    assert read(view, FRIENDS, LAST_TRICK) == [f"{trick.points:+}", "Last trick", *shown]
    signs = [text[0] for text in read(view, FRIENDS) if text.endswith(" pts")]
    assert signs == [TEAMS[0], TEAMS[0], TEAMS[1], TEAMS[1]]
    other = replace(view, last_trick=replace(trick, winner=(trick.winner + 1) % 4))
    assert picture(other, FRIENDS[:4]) != picture(view, FRIENDS[:4])


def test_concentration_tells_of_a_miss_without_its_cards():
    match = Match.start("concentration", seed=b"board").replay(["flip 1", "flip 2", "flip 3"])
    assert {"No match", "Flipped 3"} <= set(read(match.view(None), FRIENDS))


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_not_credited_with_the_seats_past(game):
    view = played(game)[1].view(None)
    mover = view.steps[-1].seat

    def seen(since):
        players = [replace(one, since=since * (at == mover)) for at, one in enumerate(FRIENDS)]
        return read(view, players)

    assert seen(1) == seen(0)
    assert len(seen(2)) < len(seen(1))


@pytest.mark.parametrize("game", GAMES)
def test_a_reaction_shows_during_play_and_on_the_result(game):
    laughing = (replace(FRIENDS[0], reaction="😂"), *FRIENDS[1:])
    for match in (played(game)[0], played(game)[-1]):
        assert "😂" in read(match.view(None), laughing)
        assert "😂" not in read(match.view(None), FRIENDS)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Sam 🚀", ["Took from Sam", "🚀"]),
        ("👩‍🚀", ["Took from 👩‍🚀"]),
        ("👵🏽", ["Took from 👵🏽"]),
    ],
)
def test_a_picture_in_an_action_is_drawn_apart_but_no_longer_emoji_is_cut_up(name, drawn):
    match, took = just_after(played("old-maid"), old_maid.Took)
    players = [*FRIENDS]
    players[took.giver] = Player(name, "🐸")
    view = match.view(None)
    view = replace(view, steps=(*view.steps[:-1], replace(view.steps[-1], events=(took,))))

    assert set(drawn) <= set(at_seat(view, took.seat, players))
