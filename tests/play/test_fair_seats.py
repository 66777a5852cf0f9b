"""Nobody enters a solo game unasked, comes to rule a game, sees two hands, or stalls."""

from contextlib import suppress

import pytest

from bot.table.clocks.deadlines import catch_up, turn_ends_at
from bot.table.model import Person, Phase
from bot.table.refusal import Refusal, Why
from bot.table.seats import joining, seating
from bot.table.seats.joining import MOST_IN_ALL, REQUEST_SECONDS
from tests.harness.room import open_room
from tests.play.turns import start_at_bobs_turn
from tests.records.club import ANN, BEN, CAT, open_club
from tests.records.test_privacy import forget


@pytest.fixture
def room(room):
    room.deny_bot(room.channel, "attach_files")
    return room


@pytest.fixture
async def slow_room(tmp_path, errors, luck):
    """An AI takes half a minute over each move, which leaves room to come back before it."""
    async with open_room(tmp_path / "slow.db", ai_pause=30) as room:
        yield room


@pytest.fixture
async def club(tmp_path):
    async with open_club(str(tmp_path / "club.db")) as club:
        yield club


async def join(friend, table):
    question = await friend.press(table, "Join")
    await friend.press(question, question.labels[0])
    return question


def requests(messages):
    return [one for one in messages if "asks to join" in one.text]


async def seated(room):
    return [person.name for person in (await room.saved()).people]


async def test_a_lone_player_is_asked_without_a_ping_and_can_ignore_it(room):
    table = await room.start()
    before = await room.saved()

    assert "I've asked" in (await join(room.bob, table)).text

    [request] = requests(room.messages())
    assert not request.pinged
    assert "to answer" in (await room.bob.press(request, "Accept")).text
    assert "asked already" in (await room.bob.send(table, f"do:{before.id}:take:2")).text
    await room.wait(REQUEST_SECONDS + 1)
    assert not request.exists
    after = await room.saved()
    assert (after.seats, after.clock_at) == (before.seats, before.clock_at)


async def test_a_declined_stranger_cannot_ask_again(room):
    table = await room.start("war")
    await join(room.bob, table)
    [request] = requests(room.messages())

    await room.alice.press(request, "Decline")

    assert "isn't taking requests" in (await room.bob.send(table, take(await room.saved()))).text
    assert room.messages() == [table]
    assert await seated(room) == ["Alice"]


def take(saved, seat=1):
    return f"do:{saved.id}:take:{seat}"


async def test_someone_playing_by_dm_is_asked_there_even_across_a_restart(room):
    table = await room.start()
    await room.alice.more(room.alice.dms[0], "Rules")
    await join(room.bob, table)
    await room.restart()

    [request] = requests(room.alice.dms)
    await room.alice.press(request, "Accept")

    assert await seated(room) == ["Alice", "Bob"]
    assert not request.exists


async def test_a_crowd_cannot_keep_asking(club):
    table = await club.start(ANN)
    crowd = [Person(id=at + 1, name="X", handle="x", portrait="🦊") for at in range(20)]
    for person in crowd:
        with suppress(Refusal):
            table = joining.take_or_ask(table, club.now, person, 1)

    assert len(table.requests) == MOST_IN_ALL


async def test_a_guest_cannot_end_resume_or_play_out_the_game_of_a_host_who_is_away(room):
    table = await room.start("war")
    await join(room.bob, table)
    await room.alice.press(requests(room.messages())[0], "Accept")
    await room.play({room.bob: table, room.alice: table}, until=lambda saved: saved.turn == 0)

    await room.wait(121)

    assert "from the start" in (await room.bob.slash("end")).text
    assert "from the start" in (await room.bob.press(table, "Resume")).text
    await room.alice.press(table, "Resume")
    saved = await room.saved()
    assert (saved.phase, saved.host_id) == (Phase.PLAYING, room.alice.id)


async def test_a_latecomer_is_passed_over_as_host_and_the_host_gets_the_table_back(club):
    table = await club.start(ANN, BEN, players=3)
    table = seating.cover(seating.take_seat(table, 0, CAT, 2), 0, 0)
    assert table.host_id == BEN.id
    assert seating.come_back(table, 0, ANN.id).host_id == ANN.id

    table = seating.leave(table, 0, BEN.id)

    assert (table.host_id, table.phase) == (ANN.id, Phase.PUT_AWAY)


async def test_a_latecomer_left_as_host_has_no_power_over_the_others(club):
    table = seating.leave(await club.start(ANN, BEN, players=3), 0, BEN.id)
    table = seating.take_seat(seating.take_seat(table, 0, CAT, 2), 0, BEN, 1)
    table = seating.cover(seating.leave(table, 0, ANN.id), 0, 1)
    assert table.host_id == CAT.id

    with pytest.raises(Refusal, match=Why.JOINED_LATE.name):
        seating.hand_to_ai(table, 0, CAT.id, BEN.id)
    with pytest.raises(Refusal, match=Why.JOINED_LATE.name):
        seating.end(table, 0, CAT, is_moderator=False)


async def test_erasing_does_not_open_another_hand_of_the_deal(room):
    table = await room.start("frogs", friends=[room.bob])
    await join(room.carol, table)

    for _ in range(2):
        await forget(room.carol)
        saved = await room.saved()
        assert "seen another hand" in (await room.carol.send(table, take(saved, 3))).text
        await room.carol.send(table, take(saved, 2))
        assert "Carol" in await seated(room)


@pytest.mark.spread(1)
@pytest.mark.parametrize("trick", ["back", "old move", "leave and retake"])
async def test_nothing_but_a_move_buys_time_for_long(slow_room, trick):
    room = slow_room
    room.deny_bot(room.channel, "attach_files")
    table = await room.start("concentration", friends=[room.bob])
    before = await room.saved()
    staller = room.alice if before.turn == 0 else room.bob

    for _ in range(2):
        if trick == "leave and retake":
            await room.wait(100)
            await staller.slash("leave")
            await staller.send(table, take(before, before.turn))
        else:
            await room.wait(121)
            press = f"do:{before.id}:back:" if trick == "back" else f"move:{before.id}:99:x"
            await staller.send(table, press)
    await room.wait(31)

    assert (await room.saved()).revision > before.revision


async def test_another_s_joining_and_leaving_leaves_the_clock_alone(club):
    table = await club.start(ANN, BEN, players=3)
    assert table.turn != 2

    later = seating.leave(seating.take_seat(table, club.now + 100, CAT, 2), club.now + 101, CAT.id)

    assert turn_ends_at(later) == turn_ends_at(table)


async def test_putting_a_game_away_and_resuming_it_cannot_keep_a_guest_waiting(club):
    table = await club.start(ANN)
    table = await club.play(table, lambda table: table.turn == 0)
    table = catch_up(seating.take_seat(table, club.now, BEN, 1), club.now + 120)
    assert table.phase is Phase.PUT_AWAY

    table = catch_up(seating.resume(table, club.now + 121, ANN.id, 1), club.now + 241)

    assert (table.phase, table.present) == (Phase.PLAYING, [BEN])
    back = seating.come_back(table, club.now + 242, ANN.id)
    assert turn_ends_at(back) == club.now + 242 + 30


async def test_someone_who_left_an_invitation_only_game_finds_join_and_a_stranger_is_not_sent_to_it(
    room,
):
    table = await room.alice.slash("play frogs", invite_only=True, invite=room.bob)
    await room.bob.press(table, "Join")
    await room.alice.press(table, "Start")
    await room.bob.slash("leave")

    assert "Join" not in (await room.carol.press(table, "My hand")).text
    assert "**Join**" in (await room.bob.press(table, "My hand")).text
    await join(room.bob, table)
    assert await seated(room) == ["Alice", "Bob"]
    assert "Join" not in table.labels


async def test_a_game_that_is_put_away_can_be_left_and_ended(room):
    table, _ = await start_at_bobs_turn(room)
    await room.wait(300)
    assert "Resume" in table.labels
    lobby = await room.carol.slash("play war")

    await room.bob.slash("leave")
    await room.alice.slash("end")

    assert "Alice ended this table" in table.text
    assert "Start" in lobby.labels


async def test_a_partner_s_seat_is_for_the_partner_to_give(room):
    table = await room.start("frogs", friends=[room.bob], teams=True)

    await room.carol.send(table, take(await room.saved(), 3))

    [request] = requests(room.messages() + room.bob.dms)
    assert room.bob.mention in request.text
    accept = request.control("Accept")["custom_id"]
    assert "to answer" in (await room.alice.send(table, accept)).text
    await room.bob.press(request, "Accept")
    assert await seated(room) == ["Alice", "Bob", "Carol"]
