"""What is picked, who may see it, and whose moves it becomes."""

from itertools import permutations

import pytest

from bot.conformance.picking import check_picking
from bot.games.hearts.controls import HeartsControls
from bot.pages.game.viewpoint import Viewpoint
from bot.store.games.saved import decode, encode
from bot.table import arranged
from bot.table.moves import play
from bot.table.moves.pace import Picks
from bot.table.refusal import Refusal, Why
from bot.table.seats import seating
from render.paint.legibility import faults
from render.pictures import compose
from rules.games.hearts import Passed
from tests.choosing.passing import confirm, dealt, pick, played, press
from tests.games.tables import NAMES, move_controls, page_of, text_of
from tests.packs import PACKS, WORDS


def hand(table, at):
    return table.dealt.view(at).hand


def passed(table, at):
    return [(one.notation, one.user_id) for one in table.new_moves if one.seat == at]


def why(table, at, choice, revision=0):
    with pytest.raises(Refusal) as refused:
        play.choose(table, 0, at + 1, revision, choice)
    return refused.value.why


def test_the_order_of_choosing_changes_nothing_and_each_move_is_its_persons():
    games = set()
    for order in permutations(range(4)):
        table = dealt()
        for at in order:
            assert table.revision == 0 and play.waits_for_person(table)
            table = confirm(table, at)
        games.add(played(table).new_moves)

    [moves] = games
    first = dealt().turn
    assert [one.seat for one in moves] == [(first + n // 3) % 4 for n in range(12)]
    for at in range(4):
        theirs = [(one.notation, one.user_id) for one in moves if one.seat == at]
        assert theirs == [(f"pass {card}", at + 1) for card in hand(dealt(), at)[:3]]


def test_nothing_of_a_pass_is_left_for_the_play():
    table = dealt()
    for at in range(4):
        table = confirm(table, at)
    table = played(table)

    assert {(seat.picked, seat.has_chosen, seat.clock) for seat in table.seats} == {
        ((), False, None)
    }
    assert table.awaited == [table.turn]


@pytest.mark.parametrize("text_only", [False, True])
def test_nobody_else_sees_a_pick_or_which_cards_were_confirmed(text_only):
    table = dealt(text_only=text_only)
    low, high = hand(table, 1)[:3], hand(table, 1)[-3:]
    for viewer in (None, 0, 2, 3):
        assert page_of(pick(table, 1, low), viewer) == page_of(table, viewer)
        assert page_of(confirm(table, 1, low), viewer) == page_of(confirm(table, 1, high), viewer)


@pytest.mark.parametrize("text_only", [False, True])
def test_no_button_moves_and_no_line_changes_while_cards_are_picked(text_only):
    def shape(table):
        page = page_of(table, 2)
        return text_of(page), [one.label for one in move_controls(page)]

    table = start = dealt(text_only=text_only)
    for other, card in zip((0, 1, 3), hand(table, 2), strict=False):
        assert move_controls(page_of(table, 2))[-1].disabled
        table = confirm(pick(table, 2, [card]), other)
        assert shape(table) == shape(start)
    enabled = [not one.disabled for one in move_controls(page_of(table, 2))]
    assert enabled == [True] * 3 + [False] * 10 + [True]


def test_pages_say_who_is_still_choosing_whoever_the_rules_wait_for():
    table = dealt()
    first, *others = [(table.turn + n) % 4 for n in range(4)]
    table = confirm(table, first)
    names = [table.seats[at].person.name for at in sorted(others)]

    for viewer in (None, first):
        page = page_of(table, viewer)
        assert "Still choosing: {}, {} and {}.".format(*names) in text_of(page)
        assert not (move_controls(page) or page.highlighted)
        assert [one.is_choosing for one in page.picture.args[1]] == [n != first for n in range(4)]
    for at in others:
        page = page_of(table, at)
        assert text_of(page).startswith("**Your turn.**") and page.highlighted


@pytest.mark.spread(3)
@pytest.mark.parametrize("language", WORDS.languages)
def test_the_picks_and_the_rail_can_be_read_on_a_phone(language):
    pack, table = PACKS["hearts"], confirm(dealt(), 0)
    for seen in (table, confirm(confirm(confirm(table, 1), 2), 3)):
        viewpoint = Viewpoint(PACKS.words(language), pack, seen, 0)
        cloth = compose([viewpoint.view], viewpoint.players, viewpoint.look, pack.scene)
        assert faults(cloth, NAMES) == []


def test_a_repeated_tap_changes_nothing():
    table = dealt()
    card, *rest = cards = hand(table, 0)[:3]
    table = pick(table, 0, cards)
    assert press(table, 0, f"pick {card}") is table
    fewer = press(table, 0, f"unpick {card}")
    assert press(fewer, 0, f"unpick {card}") is fewer
    assert fewer.seats[0].picked == tuple(map(str, rest))
    done = confirm(table, 0, cards)
    assert press(done, 0, "confirm {} {} {}".format(*cards)) is done


def test_forged_and_stale_controls_get_a_true_refusal():
    table = dealt()
    at = table.turn
    (a, b, c, d, *_), other = hand(table, at), hand(table, (at + 1) % 4)[0]
    table = pick(table, at, [a, b, c])
    forged = [f"pass {a}", "order draw", "step", "step pick", f"step pick {other}", f"step x {a}"]
    forged += [f"step confirm {a} {b} {last}" for last in ("", a, other, f"{c} {d}")]

    assert {why(table, at, one) for one in forged} == {Why.ILLEGAL_MOVE}
    assert why(table, at, f"step pick {d}") is Why.ENOUGH_PICKED
    assert why(table, at, f"step confirm {a} {b} {d}") is Why.PICKS_CHANGED
    assert why(table, at, f"step unpick {a}", revision=1) is Why.OUTDATED
    assert why(confirm(table, at), at, f"step unpick {a}") is Why.ALREADY_CHOSEN


def test_a_choice_goes_with_its_person_and_a_newcomer_makes_their_own():
    table = dealt()
    leaver, cards = table.seats[1].person, hand(table, 1)
    table = seating.leave(confirm(table, 1), 0, leaver.id)
    assert table.awaited == [0, 2, 3] and not table.seats[1].picked
    assert seating.take_seat(table, 0, leaver, 1).awaited == [0, 1, 2, 3]

    for at in table.awaited:
        table = confirm(table, at)
    assert passed(played(table), 1) == [(f"pass {card}", None) for card in cards[:-4:-1]]


def test_an_ai_that_covers_a_seat_keeps_what_was_picked():
    table = dealt()
    cards = hand(table, 1)
    table = seating.cover(pick(table, 1, cards[:2]), 0, 1)
    for at in table.awaited:
        table = confirm(table, at)

    expected = [(f"pass {card}", None) for card in (*cards[:2], cards[-1])]
    assert passed(played(table), 1) == expected


def test_a_night_that_is_played_out_keeps_a_confirmed_choice():
    table = played(arranged.left_to_ai(confirm(dealt(), 2)))
    seen = [one.card for one in table.dealt.view(2).events if isinstance(one, Passed) and one.card]
    assert seen == [*hand(dealt(), 2)[:3]]


def test_picks_are_saved():
    table = confirm(pick(dealt(), 0, hand(dealt(), 0)[:2]), 1)
    table = table.with_fresh_clock_for(2, 50)
    assert decode(encode(table), PACKS).with_moves([]).seats == table.seats


def test_conformance_finds_picks_that_the_rules_do_not_take():
    class TooMany(HeartsControls):
        def picks(self, view):
            picks = super().picks(view)
            return picks and Picks(picks.count + 1, picks.among)

    with pytest.raises(AssertionError, match="the picks ended early"):
        check_picking(TooMany(), dealt().dealt)
