"""Concentration at the table."""

import pytest

from bot.table.moves.play import hold
from render.scenes.concentration import columns
from rules.games.concentration import BOARD_SIZES, Flipped
from rules.pictures import DECKS
from tests.games.playing import alts, frames, grid, start, whose_turn
from tests.games.tables import choices, page_of, positions, seated, text_of
from tests.harness.room import SLOW_BEAT


def a_pair(match):
    first = match.view(None).on_board[0]
    return [
        at for at, one in enumerate(match.state.board, 1) if one == match.state.board[first - 1]
    ]


def a_miss(match):
    pair = a_pair(match)
    return [pair[0], next(at for at in match.view(None).on_board if at not in pair)]


async def flip(friend, table, numbers):
    for number in numbers:
        await friend.press(table, str(number))


async def alice_to_move(room):
    while (saved := await room.saved()).turn != 0:
        await room.wait(SLOW_BEAT)
    return saved


@pytest.mark.parametrize("pairs", BOARD_SIZES)
def test_every_legal_flip_can_be_reached_and_no_other(pairs):
    for match in list(positions("concentration", pairs=pairs))[:-1:7]:
        offered = choices(page_of(seated(match))).values()
        assert [*offered] == [str(move) for move in match.legal_moves()]


@pytest.mark.parametrize("pairs", [6, 8, 10, 12])
async def test_the_buttons_lie_in_the_pictures_grid(room, pairs):
    table, _ = await start(room, "concentration", friends=[room.bob], pairs=pairs)

    rows = [[button["label"] for button in row] for row in grid(table)]

    assert {len(row) for row in rows[:-1]} == {columns(pairs)}
    assert [label for row in rows for label in row] == [str(at + 1) for at in range(2 * pairs)]


async def test_face_up_and_taken_cards_are_disabled_where_they_lie(room):
    table, _ = await start(room, "concentration", friends=[room.bob])
    mover, _ = await whose_turn(room)
    match = (await room.saved()).match
    pair = a_pair(match)
    third = next(at for at in range(1, 17) if at not in pair)

    await flip(mover, table, [*pair, third])

    buttons = dict(enumerate((button for row in grid(table) for button in row), 1))
    disabled = {at: button["label"] for at, button in buttons.items() if button.get("disabled")}
    assert len(buttons) == 16
    assert disabled == dict.fromkeys(pair, "✓") | {third: match.state.board[third - 1].symbol}


async def test_the_biggest_board_is_played_from_menus(room):
    table, _ = await start(room, "concentration", friends=[room.bob], pairs=26)
    mover, _ = await whose_turn(room)

    await mover.pick(table, "Flip a card from 37 to 52", "Card 52")

    assert (await room.saved()).match.view(None).first == 52
    assert [len(menu["options"]) for menu in table.moves] == [18, 18, 15]


async def test_two_quick_taps_both_count_and_both_are_shown(room):
    table, _ = await start(room, "concentration", friends=[room.bob])
    mover, _ = await whose_turn(room)
    miss, before = a_miss((await room.saved()).match), len(room.requests)

    for number in miss:
        mover.tap(table, table.control(str(number))["custom_id"])
    await room.settle()

    assert [*(await room.saved()).match.view(None).face_up] == miss
    shown = frames(room.requests[before:])
    assert "Find the other" in shown[0]
    assert "missed" in table.alt


async def test_a_double_tap_on_one_card_flips_it_once_without_a_fuss(room):
    table, _ = await start(room, "concentration", friends=[room.bob])
    mover, _ = await whose_turn(room)
    card = table.control("3")["custom_id"]

    replies = [await mover.send(table, card), await mover.send(table, card)]

    assert replies == [None, None]
    assert (await room.saved()).revision == 1


async def test_a_third_quick_tap_does_not_count(room):
    table, _ = await start(room, "concentration", friends=[room.bob])
    mover, _ = await whose_turn(room)
    pair = a_pair((await room.saved()).match)
    third = next(at for at in range(1, 17) if at not in pair)

    for custom_id in [table.control(str(at))["custom_id"] for at in (*pair, third)]:
        await mover.send(table, custom_id)

    assert (await room.saved()).revision == 2


async def test_an_ai_waits_two_and_a_half_beats_after_a_miss(slow_room):
    table, _ = await start(slow_room, "concentration")
    saved = await alice_to_move(slow_room)

    await flip(slow_room.alice, table, a_miss(saved.match))
    await slow_room.wait(2.4 * SLOW_BEAT)

    assert (await slow_room.saved()).revision == saved.revision + 2
    assert [len(row) for row in grid(table)] == [4] * 4
    assert not table.moves

    await slow_room.wait(0.2 * SLOW_BEAT)

    assert (await slow_room.saved()).revision == saved.revision + 3


async def test_every_flip_of_a_game_gets_a_frame_of_its_own(room):
    _, panels = await start(room, "concentration", pairs=6, skill="easy")
    await room.play(panels)
    saved = await room.saved()
    flips = [event for event in saved.match.view(None).events if isinstance(event, Flipped)]

    boards = [alt for alt in alts(room.requests) if "Face down" in alt]
    _deal, *shown = [alt for at, alt in enumerate(boards) if not at or alt != boards[at - 1]]

    # The last flip is told by the result.
    assert len(shown) == len(flips) - 1
    assert all(flip.picture.name in alt for flip, alt in zip(flips, shown, strict=False))


def test_every_flip_is_held():
    _, *played, _ = positions("concentration", pairs=6)
    assert {hold(seated(match)) for match in played} == {1, 1.5, 2.5}


@pytest.mark.parametrize("deck", DECKS)
def test_the_table_forgets_a_card_after_a_round(deck):
    match = next(positions("concentration", deck=deck, pairs=8))
    early = match.state.board[0]
    others = [at for at, picture in enumerate(match.state.board, 1) if picture != early]
    miss = [
        others[0],
        next(at for at in others if match.state.board[at - 1] != match.state.board[others[0] - 1]),
    ]
    match = match.replay(f"flip {at}" for at in [1, others[0], *miss])
    assert f"{early.name} at 1 " in text_of(page_of(seated(match, text_only=True)))

    match = match.replay(f"flip {at}" for at in miss)

    for seat in (None, 0, 1):
        assert f"{early.name} at" not in text_of(page_of(seated(match, text_only=True), seat))
