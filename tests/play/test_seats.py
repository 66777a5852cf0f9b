"""People leave, take over a seat, or end the game."""

from bot.table.model import Phase
from tests.play.turns import start_at_bobs_turn


async def test_the_hosts_role_passes_on_and_the_host_can_give_an_absent_seat_away(room):
    table, panels = await start_at_bobs_turn(room)
    await room.play(panels, until=lambda saved: saved.turn == 0)
    await room.wait(121)
    assert (await room.saved()).host_id == room.bob.id
    assert "Give seat to AI" not in (await room.alice.press(table, "More")).labels
    give = (await room.bob.press(table, "More")).control("Give seat to AI")["custom_id"]
    assert "Only the host" in (await room.alice.send(table, give)).text

    question = await room.bob.more(table, "Give seat to AI")
    await room.bob.press(question, "Alice (AI covering)")

    assert [person.name for person in (await room.saved()).people] == ["Bob"]
    assert "no longer at this table" in room.alice.dms[0].text
    assert room.alice.dms[0].alt is None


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
    table = await room.start(friends=[room.bob])

    question = await room.carol.press(table, "Join")
    assert len(question.labels) == 2
    await room.carol.press(question, question.labels[0])

    assert "Your hand" in question.alt
    assert question.file == room.carol.dms[0].file
    panels = {room.alice: room.alice.panel, room.bob: room.bob.dms[0]}
    await room.play(panels, until=lambda saved: saved.turn == 2)
    assert question.moves


async def test_whoever_has_seen_one_hand_of_a_deal_cannot_take_another(room):
    await room.spare_pictures()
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
