"""Private messages go once they are of no use, however the table reaches its players."""

import pytest

from bot.chat.replies import TOKEN_SECONDS
from tests.anywhere.conftest import Elsewhere
from tests.games.playing import whose_turn


@pytest.fixture(params=["server", "group DM"])
def here(request, room):
    room.deny_bot(room.channel, "attach_files")
    if request.param == "group DM":
        Elsewhere(room)
    return room


async def test_a_hint_goes_with_its_turn_and_a_second_one_ends_the_first(here):
    await here.start("frogs")
    hand = here.alice.panel
    first = await here.alice.press(hand, "Hint")
    second = await here.alice.press(hand, "Hint")
    assert (first.exists, second.exists) == (False, True)

    await here.alice.move(hand)

    assert here.alice.private == [hand]


async def test_a_hint_that_has_outlived_its_token_is_left_alone(here):
    await here.start("frogs")
    hint = await here.alice.press(here.alice.panel, "Hint")
    await here.wait(TOKEN_SECONDS + 60)

    await here.alice.move(here.alice.panel)

    assert hint.exists
    assert (await here.saved()).seats[0].has_moved


async def test_more_goes_with_the_next_move_and_rules_stay(here):
    await here.start("frogs")
    hand = here.alice.panel
    rules = await here.alice.more(hand, "Rules")
    more = await here.alice.press(hand, "More")

    await here.alice.move(hand)

    assert not more.exists
    assert here.alice.private == [hand, rules]
    assert "pond" in rules.text


async def test_more_goes_with_a_reaction(here):
    table = await here.start("war", friends=[here.bob])

    await here.bob.press(await here.bob.press(table, "More"), "😂")

    assert (await here.saved()).seats[1].reaction.name == "laugh"
    assert not here.bob.private


@pytest.mark.parametrize("answer", ["Accept", "Decline"])
async def test_still_waiting_goes_when_they_answer(here, answer):
    table = await here.alice.slash("play war", invite=here.bob)
    waiting = await here.alice.press(table, "Start")
    assert "Still waiting" in waiting.text
    invitation = next(one for one in here.bob.sees() if "Accept" in one.labels)

    await here.bob.press(invitation, answer)

    assert not waiting.exists


async def test_still_waiting_becomes_the_hand_of_a_host_who_starts_anyway(here):
    table = await here.alice.slash("play frogs", invite=here.bob)
    waiting = await here.alice.press(table, "Start")

    await here.alice.press(waiting, "Start without them")
    await here.alice.move(waiting)

    assert here.alice.private == [waiting]
    assert waiting.moves


@pytest.mark.parametrize("is_used", [False, True])
async def test_setup_goes_when_the_game_starts(here, is_used):
    table = await here.alice.slash("play war")
    panel = await here.alice.press(table, "Setup")
    if is_used:
        await here.alice.press(panel, "Seats")
    assert panel.exists

    await here.alice.press(table, "Start")

    assert not here.alice.private


async def test_the_choice_of_another_game_goes_when_its_lobby_opens_here(here):
    table = await here.start("war")
    await here.alice.press(table, "Run to the end")
    choice = await here.alice.press(table, "Another game")

    await here.alice.pick(choice, "Pick a game", "Old Maid")

    assert not here.alice.private
    assert "Old Maid" in here.table.text


async def test_a_second_watch_ends_the_first_and_so_does_a_seat(here):
    table = await here.start("concentration", friends=[here.bob], players=3)
    first = await here.carol.more(table, "Watch")
    second = await here.carol.more(table, "Watch")
    assert not first.exists
    assert "You're watching" in second.text

    question = await here.carol.press(table, "Join")
    await here.carol.press(question, question.labels[0])
    for asked in [one for one in here.alice.sees() if "Accept" in one.labels]:
        await here.alice.press(asked, "Accept")

    assert (await here.saved()).seat_of(here.carol.id) == 2
    assert not second.exists
    assert not any("I've asked" in one.text for one in here.carol.private)


async def test_not_your_turn_goes_when_it_is(here):
    table = await here.start("war", friends=[here.bob])
    mover, other = await whose_turn(here)
    refusal = await other.move(table)
    assert "turn" in refusal.text

    await mover.move(table)

    assert not refusal.exists


async def test_word_that_the_table_has_moved_goes_with_the_next_move(here):
    await here.start("war")
    told = await here.alice.slash("table")
    assert "bottom" in told.text

    await here.alice.move(here.table)

    assert not told.exists


async def test_word_that_you_have_a_seat_already_goes_when_the_game_starts(room):
    lobby = await room.alice.slash("play war")
    await room.bob.press(lobby, "Join")
    told = await room.bob.press(lobby, "Join")
    assert "already have a seat" in told.text

    await room.alice.press(lobby, "Start")

    assert not told.exists
