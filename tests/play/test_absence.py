"""A turn finds its player, and an AI covers for one who stays away."""

from bot.table.clocks.deadlines import IDLE_SECONDS, QUIET_SECONDS, catch_up
from bot.table.model import Phase, Reminder
from bot.table.moves.play import play_unasked, put_sheet_down, unasked_move
from tests.play.turns import pings, start_at_bobs_turn


async def test_a_quiet_players_turn_finds_them_once_and_the_notice_goes_when_they_move(room):
    table, panels = await start_at_bobs_turn(room)
    await room.wait(QUIET_SECONDS - 1)
    assert not pings(room, room.bob)

    await room.wait(40)

    [notice] = pings(room, room.bob)
    assert "your turn" in notice.text
    assert (await room.bob.press(notice, "My hand")).moves
    await room.bob.move(panels[room.bob])
    assert room.messages() == [table]


async def test_someone_playing_by_dm_is_fetched_by_dm(room):
    await room.start(friends=[room.bob], players=2)
    dm = room.bob.dms[0]
    await room.bob.more(dm, "Rules")
    await room.play(
        {room.alice: room.alice.panel, room.bob: dm}, until=lambda saved: saved.turn == 1
    )

    await room.wait(QUIET_SECONDS + 1)

    assert "it's your turn" in room.bob.dms[-1].text
    assert not pings(room, room.bob)


async def test_one_warning_then_an_ai_covers_and_one_tap_takes_the_seat_back(room):
    table, _ = await start_at_bobs_turn(room)
    before = await room.saved()

    await room.wait(119)
    [warning] = pings(room, room.bob)
    assert "An AI takes over" in warning.text
    assert (await room.saved()).revision == before.revision

    await room.wait(2)
    assert (await room.saved()).turn == 0
    assert "Bob (AI covering)" in table.alt
    assert "An AI is playing for you" in room.bob.dms[0].text

    await room.bob.press(warning, "I'm back")
    assert (await room.saved()).seats[1].is_present
    assert not warning.exists


async def test_the_clock_runs_between_an_eight_and_its_suit(room):
    _, panels = await start_at_bobs_turn(room, turn_time=30)
    hand = panels[room.bob]
    while not (eights := [label for label in hand.labels if label.startswith("8")]):
        await room.bob.press(hand, "Draw")
    await room.bob.press(hand, eights[0])

    await room.wait(31)

    saved = await room.saved()
    [call] = await room.bot.tables.store.moves(saved.id, saved.revision - 1, saved.revision)
    assert (call.seat, call.notation[:4], call.user_id) == (1, "call", None)


async def test_a_click_that_loses_the_race_with_the_deadline_takes_the_seat_back(room):
    _, panels = await start_at_bobs_turn(room)
    draw = panels[room.bob].control("Draw")["custom_id"]
    await room.wait(121)
    before = await room.saved()

    await room.bob.send(panels[room.bob], draw)

    after = await room.saved()
    assert after.match == before.match
    assert after.seats[1].is_present


async def test_a_click_between_the_deadline_and_the_ais_move_counts_instead_of_it(slow_room):
    room = slow_room
    _, panels = await start_at_bobs_turn(room)
    draw, before = panels[room.bob].control("Draw")["custom_id"], await room.saved()
    await room.wait(121)

    await room.bob.send(panels[room.bob], draw)
    await room.wait(15)

    assert (await room.saved()).match == before.match.play("draw")


async def test_after_downtime_everyone_gets_a_fresh_turn_clock(room):
    await start_at_bobs_turn(room)
    await room.wait(100)

    await room.restart(down_for=3 * IDLE_SECONDS)
    await room.wait(119)
    assert (await room.saved()).seats[1].is_present

    await room.wait(2)
    assert not (await room.saved()).seats[1].is_present


async def test_nobodys_time_runs_out_while_the_gateway_is_down(room):
    await start_at_bobs_turn(room)

    await room.gateway("shard_disconnect")
    await room.wait(600)
    await room.gateway("shard_resumed")
    await room.wait(119)

    assert (await room.saved()).seats[1].is_present
    await room.wait(2)
    assert not (await room.saved()).seats[1].is_present


async def test_a_long_downtime_costs_an_idle_table_no_frame(room):
    await room.start()
    before = await room.saved()

    await room.restart(down_for=3 * IDLE_SECONDS)
    sent = len(room.requests)
    await room.wait(IDLE_SECONDS - 1)

    assert await room.saved() == before
    assert len(room.requests) == sent
    await room.wait(2)
    assert (await room.saved()).phase is Phase.PUT_AWAY


async def test_a_hand_opened_in_the_dm_keeps_notices_in_the_dm(room):
    await start_at_bobs_turn(room)
    await room.bob.slash("hand", where=room.bob.user.dm_channel)

    await room.wait(QUIET_SECONDS + 1)

    assert "it's your turn" in room.bob.dms[-1].text
    assert not pings(room, room.bob)


async def test_a_pass_that_plays_itself_fetches_nobody(room):
    await room.start(friends=[room.bob], players=2, winning_score=9999)
    table = (await room.saved()).with_seat(0, active_at=0).with_seat(1, active_at=0)
    while not (forced := unasked_move(table)):
        last = table.match.legal_moves()[-1]  # drawing empties the stock soonest
        table = put_sheet_down(play_unasked(table, 1000, last), 1000)

    assert str(forced) == "pass"
    assert catch_up(table, 1001).reminded is None
    asked = play_unasked(table, 1000, forced)
    assert catch_up(asked, 1001).reminded is Reminder.NOTICE
