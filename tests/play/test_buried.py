"""A table that chat has pushed out of sight."""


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
