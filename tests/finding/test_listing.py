"""`/tables` lists the games under way that its reader could join."""

from tests.finding.server import add_channel, overwrite


async def listed(friend):
    return (await friend.slash("tables")).text.partition("Games under way")[2]


async def test_a_game_is_listed_while_it_has_a_seat_for_them(room):
    dan = room.add_friend("Dan")
    table = await room.start(friends=[room.bob], players=3)

    assert f"<#{room.channel.id}> with {room.alice.mention} · 1 AI seat\n" in await listed(dan)
    assert not await listed(room.bob)

    question = await room.carol.press(table, "Join")
    await room.carol.press(question, question.labels[0])
    assert not await listed(dan)
    await room.add_friend("Morgan", manage_messages=True).slash("remove", member=room.carol)
    assert await listed(dan) and not await listed(room.carol)


async def test_no_game_is_listed_that_they_cannot_see_or_play_at(room):
    hidden, read_only = add_channel(room, "a", hidden_from=[room.bob]), add_channel(room, "b")
    overwrite(room, read_only, room.bob, send_messages=False)
    for where in (hidden, read_only):
        await room.alice.press(await room.alice.slash("play war", where=where), "Start")
    await room.start("war", invite_only=True)

    assert not await listed(room.bob)
    assert (await listed(room.carol)).count("War") == 2


async def test_someone_alone_is_asked_first_and_their_no_holds(room):
    table = await room.start("war")
    assert "on request" in await listed(room.bob)

    await room.bob.send(table, f"do:{(await room.saved()).id}:take:1")
    await room.alice.send(table, f"do:{(await room.saved()).id}:keep-out:{room.bob.id}")

    assert not await listed(room.bob) and await listed(room.carol)
