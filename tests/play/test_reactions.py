"""Reactions show at a seat for a while, and change nothing else."""

from dataclasses import replace


async def test_a_reaction_is_drawn_and_told_and_then_fades(room):
    table = await room.start("concentration", friends=[room.bob], pairs=6)
    await room.wait(1)
    before, picture, controls = await room.saved(), table.file, table.controls
    posted = len(room.messages())

    assert not (await room.bob.more(table, "😂")).exists

    assert "Bob laughs." in table.alt
    assert table.file != picture
    assert table.controls == controls
    assert len(room.messages()) == posted
    assert not room.alice.dms + room.bob.dms
    reacted = (await room.saved()).with_seat(1, reaction=None)
    assert replace(reacted, version=before.version) == before

    await room.restart()
    await room.wait(16)
    assert "laughs" not in table.alt
    assert table.file == picture


async def test_more_presses_change_nothing_until_it_has_faded(room):
    room.deny_bot(room.channel, "attach_files")
    await room.bob.slash("profile", text_only=True)
    table = await room.start("frogs", friends=[room.bob])
    [hand] = room.bob.dms
    await room.bob.more(hand, "Clap")
    version = (await room.saved()).version

    for _ in range(3):
        await room.bob.more(hand, "Groan")

    assert (await room.saved()).version == version
    assert "You clap." in hand.text
    assert "Bob claps." in table.text
    await room.wait(16)
    await room.bob.more(hand, "Groan")
    assert "Bob groans." in table.text


async def test_they_are_for_players_alone(room):
    table = await room.start("concentration", friends=[room.bob])
    gasp = (await room.bob.press(table, "More")).control("😮")["custom_id"]

    assert "😮" not in (await room.carol.press(table, "More")).labels
    assert "no seat" in (await room.carol.send(table, gasp)).text
