"""A second tap never makes a different move, and a quick one on purpose still works."""

from itertools import islice

import pytest

from bot.conformance import second_taps
from bot.layout import Button, Style, page
from bot.pages.controls.actions import NextHand
from bot.pages.game.second_tap import guarded, press_on
from bot.table.moves import play
from rules import Rank
from rules.games.crazy_eights import Call, Play
from tests.anywhere.conftest import Elsewhere
from tests.games.playing import grid
from tests.games.tables import page_of, positions, seated


def place_of(message, is_wanted):
    rows = enumerate(grid(message))
    found = ((at, place) for at, row in rows for place, one in enumerate(row) if is_wanted(one))
    return next(found, None)


def is_an_eight(button):
    return ":play 8" in button["custom_id"] and not button.get("disabled")


@pytest.mark.spread(2)
@pytest.mark.parametrize("where", ["channel", "DM", "group DM", "after a restart"])
async def test_a_double_tap_on_an_eight_calls_no_suit(room, where):
    await room.spare_pictures()
    room.deny_bot(room.channel, "attach_files")
    if where == "group DM":
        Elsewhere(room)
    await room.start(players=2)
    hand = room.alice.dms[0] if where == "DM" else room.alice.panel
    while not (found := place_of(hand, is_an_eight)):
        await room.alice.move(hand)
    if where == "after a restart":
        await room.restart()
    row, place = found

    await room.alice.send(hand, grid(hand)[row][place]["custom_id"])

    assert all(one["disabled"] for one in grid(hand)[row][place : place + 1])
    saved = await room.saved()
    assert all(isinstance(move, Call) for move in saved.match.legal_moves())
    assert await room.alice.move(hand) is None
    assert (await room.saved()).revision > saved.revision


def after_an_eight(offered):
    """The page that follows an eight, in a game whose suits would stand in these rows."""
    match, eight = next(
        (match, move)
        for match in positions("crazy-eights")
        for move in match.legal_moves()
        if isinstance(move, Play) and move.card.rank == Rank.EIGHT
    )
    table, user_id = seated(match), match.turn + 1

    def rows(revision, *labels):
        prefix = f"move:{table.id}:{revision}:"
        return [tuple(Button(one, prefix + one, Style.MAIN) for one in row) for row in labels]

    before = rows(table.revision, ["5H", "8S"], ["Draw"])
    press = press_on(before, before[0][1].id, table, user_id)
    after = play.choose(table, 0, user_id, table.revision, str(eight))
    shown = guarded(page(*rows(after.revision, *offered)), after, press)
    return [[one.label for one in row] if type(row) is tuple else "gap" for row in shown.blocks]


@pytest.mark.parametrize(
    ("offered", "shown"),
    [
        ([["C", "D", "H", "S"]], [["·", "✓ 8S"], ["C", "D", "H", "S"]]),
        ([["C", "D"], ["H", "S"]], [["·", "✓ 8S"], ["C", "D"], "gap", ["H", "S"]]),
        ([["5H", "8S"], ["C", "D"]], [["5H", "8S"], ["C", "D"]]),
        ([["step a", "step b"], ["C"]], [["step a", "step b"], ["C"]]),
        ([["A much wider", "8S"], ["C"]], [["·", "✓ 8S"], ["A much wider", "8S"], "gap", ["C"]]),
    ],
)
def test_the_row_under_the_finger_is_harmless_from_the_top_and_from_the_foot(offered, shown):
    assert after_an_eight(offered) == shown


def test_the_check_of_every_game_fails_without_the_guard(monkeypatch):
    monkeypatch.setattr(second_taps, "guarded", lambda shown, table, press: shown)

    with pytest.raises(AssertionError, match="a second tap on"):
        for match in islice(positions("go-fish", players=2), 40):
            second_taps.check_second_taps(
                seated(match), lambda table, step, at=match.turn: page_of(table, at, step)
            )


def test_a_double_tap_on_next_hand_plays_no_card():
    match = next(
        one
        for one in positions("frogs", winning_score=500)
        if one.view(None).hand_number > 1 and len(one.view(None).steps) == 1
    )
    table, seat = seated(match), match.turn
    next_hand = Button("Next hand", NextHand().id(table))
    press = press_on([(next_hand,)], next_hand.id, table, seat + 1)

    shown = guarded(page_of(table, seat), table, press)

    under_finger, cards, *_ = (block for block in shown.blocks if isinstance(block, tuple))
    assert all(one.disabled for one in under_finger)
    assert not any(one.disabled for one in cards)
