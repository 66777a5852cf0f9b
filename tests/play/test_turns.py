"""Taking turns: panels, pace, frames, and presses that must not count."""

import re

import pytest

from bot.table.moves.play import SHEET_BEATS
from rules import Rank
from tests.harness.room import SLOW_BEAT


def is_hers(saved):
    return saved.turn == 0


def choices(panel):
    return [control["custom_id"].split(":")[3] for control in panel.moves]


async def wait_for_her_turn(room):
    while not is_hers(await room.saved()):
        await room.wait(SLOW_BEAT)


async def end_her_turn(room, panel):
    while is_hers(await room.saved()):
        await room.alice.move(panel)


async def test_the_buttons_are_exactly_the_legal_moves(room):
    await room.start(winning_score=50, draw_one=True)
    hand, seen = room.alice.panel, set()

    def check(saved):
        assert choices(hand) == [str(move) for move in saved.match.legal_moves()]
        seen.update(choice.split()[0] for choice in choices(hand))

    await room.play({room.alice: hand}, until=check)

    assert {"play", "draw", "pass"} <= seen


async def test_after_an_eight_the_buttons_are_the_suits(room):
    await room.start(players=2)
    hand = room.alice.panel
    while not (eights := [label for label in hand.labels if label.startswith("8")]):
        await room.alice.press(hand, "Draw")

    await room.alice.press(hand, eights[0])

    assert choices(hand) == ["call C", "call D", "call H", "call S"]
    assert (await room.saved()).match.view(0).top.rank == Rank.EIGHT


async def test_draw_until_playable_stops_at_the_first_card_that_fits(room):
    await room.start(players=2)
    hand = room.alice.panel
    while "Draw until playable" not in hand.labels:
        await room.alice.move(hand)
    before = await room.saved()

    await room.alice.press(hand, "Draw until playable")

    after = await room.saved()
    drawn = after.revision - before.revision
    assert [str(move) for move in before.match.replay(["draw"] * (drawn - 1)).legal_moves()] == [
        "draw"
    ]
    assert after.match == before.match.replay(["draw"] * drawn)
    assert choices(hand)[0].startswith("play")
    assert after.version == before.version + 1


async def test_my_hand_and_the_hand_command_give_the_dms_panel(room):
    table = await room.start(friends=[room.bob])

    pressed, typed = await room.bob.press(table, "My hand"), await room.bob.slash("hand")

    assert pressed.is_private and typed.is_private
    assert pressed.file == typed.file == room.bob.dms[0].file != table.file
    assert "no seat" in (await room.carol.press(table, "My hand")).text


async def test_nobody_else_is_shown_a_players_cards(room):
    table = await room.start(friends=[room.bob])
    await room.play({room.alice: room.alice.panel, room.bob: room.bob.dms[0]}, until=is_hers)

    await room.alice.press(room.alice.panel, "Draw")

    assert re.search(r"You drew (the )?\w+ of \w+", room.alice.panel.alt)
    for message in (table, room.bob.dms[0]):
        assert "Alice drew 1" in message.alt
    assert "Your hand" not in table.alt


async def test_a_double_tap_is_one_move(room):
    await room.start()
    hand, before = room.alice.panel, await room.saved()
    draw = hand.control("Draw")["custom_id"]

    room.alice.tap(hand, draw)
    room.alice.tap(hand, draw)
    await room.settle()

    assert (await room.saved()).revision == before.revision + 1
    assert room.alice.private == [hand]


async def test_an_outdated_panel_refreshes_itself_and_makes_no_move(room):
    table = await room.start()
    old, new = room.alice.panel, await room.alice.press(table, "My hand")
    await room.alice.press(new, "Draw")
    assert old.moves == new.moves
    await room.restart()  # which cuts off private panels until they are pressed
    await room.alice.press(new, "Draw")
    before = await room.saved()
    assert old.moves != new.moves

    await room.alice.press(old, "Draw")

    assert (await room.saved()).revision == before.revision
    assert old.moves == new.moves


async def test_a_bystander_or_a_player_out_of_turn_cannot_move(room):
    table = await room.start(friends=[room.bob])
    await room.play({room.alice: room.alice.panel, room.bob: room.bob.dms[0]}, until=is_hers)
    before, draw = await room.saved(), room.alice.panel.control("Draw")["custom_id"]

    assert "no seat" in (await room.carol.send(table, draw)).text
    assert "not your turn" in (await room.bob.send(table, draw)).text
    assert await room.saved() == before


async def test_malformed_ids_and_values_get_a_private_answer_and_change_nothing(room):
    await room.start()
    hand, before = room.alice.panel, await room.saved()
    move, do = f"move:{before.id}:{before.revision}", f"do:{before.id}"
    unheld = next(move for move in before.game.moves if move not in before.match.legal_moves())
    ids = [
        *(
            "",
            "move:",
            "move:::",
            "nonsense",
            f"move:{before.id}:-1:draw",
            f"move:{before.id}:٣:draw",
        ),
        *(f"move:{before.id}:{'9' * 40}:draw", "move:000000000000:0:draw", f"{move}:{unheld}"),
        *(
            f"{move}:play 11X",
            f"{move}:order",
            f"{move}:order fly",
            f"{do}:move:draw",
            f"{do}:fly:",
        ),
        *(
            f"{do}:take:99",
            f"{do}:replace:x",
            f"{do}:accept:{'9' * 30}",
            "do::hand:",
            f"{do}:start:",
        ),
    ]
    for custom_id in ids:
        assert (await room.alice.send(hand, custom_id)).is_private, custom_id
    for value in ("", "play", "\x00", "draw; draw", "9" * 100):
        assert (await room.alice.send(hand, f"{move}:menu", [value])).is_private, value

    assert await room.saved() == before


@pytest.mark.parametrize(
    "action", ["set:players", "seat:", "character:1", "level:9", "partner:", "invite:"]
)
async def test_malformed_values_in_the_lobby_change_nothing(room, action):
    table = await room.alice.slash("play crazy-eights")
    before = await room.saved()

    for values in (["-1"], ["x" * 100], ["{}"], ["1e3"]):
        assert (await room.alice.send(table, f"do:{before.id}:{action}", values)).is_private

    assert await room.saved() == before


async def test_a_button_from_another_table_or_a_finished_game_does_nothing(room):
    await room.start(winning_score=1)
    hand, before = room.alice.panel, await room.saved()
    draw = hand.control("Draw")["custom_id"]
    other = await room.alice.slash("play war", where=room.add_channel("other"))

    assert "somewhere else" in (await room.alice.send(other, draw)).text
    assert await room.saved() == before

    await room.play({room.alice: hand})
    assert "closed" in (await room.alice.send(hand, draw)).text


async def test_ai_turns_come_a_beat_apart_and_only_on_the_message_being_pressed(slow_room):
    room = slow_room
    table = await room.start()
    hand, dm = room.alice.panel, room.alice.dms[0]
    await wait_for_her_turn(room)
    await end_her_turn(room, hand)
    unwatched = (table.text, dm.text)

    for seat in (1, 2, 3):
        assert (await room.saved()).turn == seat
        assert "(AI)'s turn" in hand.text
        assert (table.text, dm.text) == unwatched
        await room.wait(SLOW_BEAT)

    assert "Alice's turn" in table.text
    assert dm.text == hand.text
    assert len({*re.findall(r"(\w+) \(AI\) (?:played|drew)", hand.alt)}) == 3


async def test_the_score_sheet_stays_up_and_then_is_a_press_away(slow_room):
    room = slow_room
    table = await room.start(players=2)
    hand = room.alice.panel
    while not (await room.saved()).sheet:
        await (room.alice.move(hand) if hand.moves else room.wait(SLOW_BEAT))

    await room.wait((SHEET_BEATS - 1) * SLOW_BEAT)
    for message in (table, hand, room.alice.dms[0]):
        assert "next hand is dealt in a moment" in message.text
        assert "went out" in message.text
        assert not message.moves

    await room.wait(SLOW_BEAT)
    assert "Hand 2" in hand.alt
    assert "went out" not in hand.text
    sheet = await room.alice.more(hand, "Last hand")
    assert "Hand 1" in sheet.text
    assert "went out" in sheet.text
    assert sheet.picture


async def test_someone_alone_can_skip_the_score_sheet(slow_room):
    room = slow_room
    await room.start(players=2)
    hand = room.alice.panel
    while not (await room.saved()).sheet:
        await (room.alice.move(hand) if hand.moves else room.wait(SLOW_BEAT))

    await room.alice.press(hand, "Next hand")

    assert "Hand 2" in hand.alt


async def test_an_ai_turn_that_a_restart_interrupted_is_played_once(slow_room):
    room = slow_room
    await room.start(players=2)
    dm = room.alice.dms[0]
    await wait_for_her_turn(room)
    await end_her_turn(room, dm)
    before = await room.saved()

    await room.restart()
    assert await room.saved() == before
    await room.wait(SLOW_BEAT)

    assert (await room.saved()).version == before.version + 1
    assert dm.moves


async def test_rules_show_this_tables_options(room):
    table = await room.start(jacks_skip=True, winning_score=42)

    rules = await room.carol.more(table, "Rules")

    assert rules.is_private
    assert "jack" in rules.text and "loses their turn" in rules.text and "42 points" in rules.text
    assert "reverses" not in rules.text
