"""Old Maid at the table."""

from dataclasses import replace

import pytest

from render import Player
from rules.games.old_maid import Took, WentOut
from rules.pictures import OLD_MAID
from tests.games.playing import start, story
from tests.games.tables import NAMES, choices, page_of, positions, seated, text_of
from tests.render.tables import read
from tests.rules.stacking import with_state

DECKS = ("animals", "transportation", "household", "music")


@pytest.mark.parametrize("deck", DECKS)
def test_there_is_a_button_for_each_card_on_offer(deck):
    for match in list(positions("old-maid", deck=deck, players=2))[:-1]:
        offered = range(1, len(match.state.hands[match.state.giver]) + 1)
        assert choices(page_of(seated(match), match.turn)) == {
            str(at): f"take {at}" for at in offered
        }


def test_the_page_is_the_same_wherever_the_old_maid_lies():
    match = next(
        one for one in positions("old-maid") if OLD_MAID in one.state.hands[one.state.giver]
    )
    giver, hands = match.state.giver, list(match.state.hands)
    others = [card for card in hands[giver] if card != OLD_MAID]
    assert len(others) > 2

    for at in range(len(others) + 1):
        hands[giver] = (*others[:at], OLD_MAID, *others[at:])
        moved = with_state(match, hands=tuple(hands))
        for seat in (None, match.turn):
            assert page_of(seated(moved), seat) == page_of(seated(match), seat)


def test_only_the_two_involved_are_told_which_card_moved():
    for match in list(positions("old-maid"))[1:-1]:
        events = match.view(None).steps[-1].events
        if not isinstance(events[-1], Took):
            continue
        took = match.view(events[0].seat).steps[-1].events[0]
        table = seated(match, text_only=True)
        told = {
            seat
            for seat in (None, *range(4))
            if took.card.name in story(text_of(page_of(table, seat)))[-1]
        }
        assert told == {took.seat, took.giver}


def test_a_score_sheet_names_the_old_maid_and_keeps_the_tally():
    match = next(one for one in positions("old-maid", maids_to_end=2) if one.hand_number == 2)
    loser = NAMES[match.scores.index(1)]

    text = text_of(page_of(replace(seated(match, text_only=True), sheet=True)))

    assert f"{loser} was left with the Old Maid!" in text
    assert f"{loser}: 1 Old Maid" in text
    assert text.count(": 0 Old Maids") == 3


def test_the_result_shows_the_loser_apart_and_the_others_as_they_got_out():
    view = [*positions("old-maid", players=5)][-1].view(None)
    safe = [NAMES[one.seat] for one in view.events if isinstance(one, WentOut)]

    drawn = read(view, [Player(name, "🙂") for name in NAMES])

    assert [one for one in drawn if one in NAMES] == [NAMES[view.loser], *safe]
    assert drawn.count("Safe!") == 1


async def test_the_result_names_the_old_maid(room):
    table, panels = await start(room, "old-maid", friends=[room.bob], players=2)
    await room.play(panels)
    loser, winner = sorted(panels, key=lambda one: "You were left" not in panels[one].text)

    assert "You were left with the Old Maid!" in panels[loser].text
    assert "You win!" in panels[winner].text
    assert f"{'Alice' if loser is room.alice else 'Bob'} was left with the Old Maid!" in table.text
