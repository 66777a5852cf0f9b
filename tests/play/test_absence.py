"""People wander off, leave, come back, and take over."""

from bot.table.deadlines import IDLE_SECONDS, QUIET_SECONDS, RESUME_DAYS, catch_up
from bot.table.model import Phase, Reminder
from bot.table.options import DAY
from bot.table.play import play_unasked, put_sheet_down, unasked_move


async def start_at_bobs_turn(room, **options):
    """Alice and Bob play in the channel, and Bob is to move."""
    table = await room.start(friends=[room.bob], **{"players": 2, **options})
    panels = {room.alice: room.alice.panel, room.bob: await room.bob.press(table, "My hand")}
    await room.play(panels, until=lambda saved: saved.turn == 1)
    return table, panels


def pings(room, friend):
    return [message for message in room.messages() if message.pinged == [friend.id]]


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
    await room.bob.press(dm, "Rules")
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
    assert "An AI steps in" in warning.text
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
    [call] = await room.house.tables.store.moves(saved.id, saved.revision - 1, saved.revision)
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


async def test_the_hosts_role_passes_on_and_the_host_can_give_an_absent_seat_away(room):
    table, panels = await start_at_bobs_turn(room)
    await room.play(panels, until=lambda saved: saved.turn == 0)
    await room.wait(121)
    assert (await room.saved()).host_id == room.bob.id
    assert "Only the host" in (await room.alice.press(table, "Give seat to AI")).text

    question = await room.bob.press(table, "Give seat to AI")
    await room.bob.press(question, "Alice (AI covering)")

    assert [person.name for person in (await room.saved()).people] == ["Bob"]
    assert "no longer at this table" in room.alice.dms[0].text
    assert room.alice.dms[0].alt is None


async def test_someone_alone_is_never_hurried_but_in_the_end_the_game_is_put_away(room):
    table = await room.start()
    before = await room.saved()

    await room.wait(IDLE_SECONDS - 1)
    assert await room.saved() == before
    assert room.messages() == [table]

    await room.wait(2)
    assert "put away" in table.text
    assert "for the players" in (await room.bob.press(table, "Resume")).text

    await room.alice.press(table, "Resume")
    assert (await room.saved()).match == before.match
    assert room.alice.dms[-1].moves


async def test_when_everyone_has_gone_the_ais_do_not_play_on(room):
    table, _ = await start_at_bobs_turn(room, players=4)
    await room.wait(121)
    before = await room.saved()

    await room.wait(121)

    after = await room.saved()
    assert (after.phase, after.match) == (Phase.PUT_AWAY, before.match)
    assert room.messages() == [table]
    assert not (await room.carol.slash("play war")).is_private


async def test_a_game_can_be_resumed_in_another_channel_for_thirty_days(room):
    old, other = await room.start(), room.add_channel("other")
    await room.wait(IDLE_SECONDS + 1)
    await room.carol.slash("play war")
    assert "another table" in (await room.alice.press(old, "Resume")).text
    await room.wait(RESUME_DAYS * DAY - 60)

    await room.alice.slash("resume", where=other)

    assert not old.exists
    assert (await room.alice.press(room.table_in(other), "My hand")).moves

    await room.wait(IDLE_SECONDS + RESUME_DAYS * DAY + 1)
    assert "no game put away" in (await room.alice.slash("resume")).text


async def test_with_several_games_put_away_the_player_picks_one(room):
    await room.start()
    await room.wait(IDLE_SECONDS + 1)
    await room.start("war")
    await room.wait(IDLE_SECONDS + 1)

    question = await room.alice.slash("resume")
    await room.alice.press(question, "Crazy 8's, hand 1")

    assert (await room.saved()).game.id == "crazy-eights"
    assert "My hand" in room.messages()[-1].labels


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


async def test_leaving_hands_the_seat_to_an_ai_and_the_last_to_leave_closes_the_table(room):
    table, panels = await start_at_bobs_turn(room)

    await room.bob.slash("leave", where=room.bob.user.dm_channel)
    assert panels[room.alice].moves
    assert "Bob" not in table.alt

    await room.alice.slash("leave")
    assert (await room.saved()).phase is Phase.CLOSED
    assert not table.controls


async def test_end_is_for_the_host_or_a_moderator(room):
    moderator = room.add_friend("Mo", manage_messages=True)
    assert "no table here" in (await room.alice.slash("end")).text
    table = await room.start(friends=[room.bob])

    assert "Only the host" in (await room.bob.slash("end")).text
    await moderator.slash("end")

    for message in (table, room.bob.dms[0]):
        assert "Mo ended this table" in message.text
        assert not message.controls

    lobby = await room.bob.slash("play war")
    await room.bob.slash("end")
    assert "Bob ended this table" in lobby.text


async def test_a_watcher_takes_over_an_ai_seat(room):
    table = await room.start()

    question = await room.carol.press(table, "Join")
    assert len(question.labels) == 3
    await room.carol.press(question, question.labels[0])

    assert "Your hand" in question.alt
    assert question.file == room.carol.dms[0].file
    await room.play({room.alice: room.alice.panel}, until=lambda saved: saved.turn == 1)
    assert question.moves


async def test_whoever_has_seen_one_hand_of_a_deal_cannot_take_another(room):
    table = await room.start(friends=[room.bob])
    saved = await room.saved()
    await room.bob.slash("leave")

    question = await room.bob.press(table, "Join")
    assert [control["custom_id"] for control in question.controls] == [f"do:{saved.id}:take:1"]
    assert "seen another hand" in (await room.bob.send(question, f"do:{saved.id}:take:2")).text

    await room.play(
        {room.alice: room.alice.panel}, until=lambda saved: saved.match.hand_number == 2
    )
    assert len((await room.bob.press(table, "Join")).labels) == 3


async def test_a_buried_table_moves_down_but_sparingly(room):
    table = await room.start()
    hand = room.alice.panel

    async def finish_a_turn():
        played = len((await room.saved()).match.view(0).steps)
        await room.play(
            {room.alice: hand},
            until=lambda saved: any(step.seat for step in saved.match.view(0).steps[played:]),
        )

    for _ in range(8):
        await room.carol.say("chat")
    await finish_a_turn()
    assert table.exists

    await room.wait(61)
    await room.alice.press(hand, "Draw")
    assert table.exists
    await finish_a_turn()
    assert not table.exists
    assert room.messages()[-1] == room.table


async def test_the_table_command_brings_it_down_at_once(room):
    table = await room.start()
    await room.carol.say("chat")

    await room.carol.slash("table")

    assert not table.exists
    assert room.messages()[-1] == room.table
    assert room.alice.dms[0].links[0].endswith(str(room.table.id))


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


async def test_a_game_is_not_resumed_where_one_of_its_players_cannot_follow(room):
    await room.start("concentration", friends=[room.bob])
    await room.wait(IDLE_SECONDS)
    secret = room.add_channel("secret", hidden_from=[room.bob])

    refusal = await room.alice.slash("resume", where=secret)

    assert f"{room.bob.mention} can't see this channel" in refusal.text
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
    assert catch_up(table, 1001, online_since=0).reminded is None
    asked = play_unasked(table, 1000, forced)
    assert catch_up(asked, 1001, online_since=0).reminded is Reminder.NOTICE
