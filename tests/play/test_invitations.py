"""Invitations, and the rematch that is made of them."""

from bot.table.seats.lobby import INVITATION_SECONDS


async def test_an_invitation_mentions_the_friend_and_holds_their_seat(room):
    table = await room.alice.slash("play crazy-eights", players=2, invite=room.bob)
    invitation = room.messages()[-1]

    assert invitation.pinged == [room.bob.id]
    assert "Bob · invited" in table.alt
    assert "Every seat is taken" in (await room.carol.press(table, "Join")).text
    assert room.bob.mention in (await room.carol.press(invitation, "Accept")).text
    assert not room.bob.dms

    await room.bob.press(invitation, "Accept")

    assert table.alt.endswith("2. Bob")
    assert not invitation.exists


async def test_declining_frees_the_seat(room):
    table = await room.alice.slash("play crazy-eights", players=2)
    await room.alice.slash("invite", friend=room.bob)

    await room.bob.press(room.messages()[-1], "Decline")

    assert "Bob can't make it" in table.text
    assert "2. Open seat" in table.alt


async def test_an_invitation_expires_even_across_a_restart(room):
    table = await room.alice.slash("play crazy-eights")
    await room.alice.pick(table, "Invite a friend", room.bob)
    invitation = room.messages()[-1]
    accept = invitation.control("Accept")["custom_id"]
    await room.restart()

    await room.wait(INVITATION_SECONDS + 1)

    assert not invitation.exists
    assert "invitation to Bob has expired" in table.text
    assert "invitation is closed" in (await room.bob.send(table, accept)).text


async def test_whoever_cannot_be_invited_gets_a_clear_answer(room):
    robot, dave = room.add_friend("Robot", bot=True), room.add_friend("Dave")
    channel = room.add_channel("ours", hidden_from=[dave])
    table = await room.alice.slash("play crazy-eights", where=channel, invite=room.carol)
    await room.bob.press(table, "Join")
    answers = {
        room.alice: "Pick a friend",
        robot: "Bots can't play",
        room.bob: "already has a seat",
        room.carol: "already invited",
        dave: "can't see this channel",
    }

    for guest, words in answers.items():
        assert words in (await room.alice.slash("invite", where=channel, friend=guest)).text
        assert words in (await room.alice.pick(table, "Invite a friend", guest)).text

    assert "4. Open seat" in table.alt


async def test_a_bad_invite_on_play_still_opens_the_lobby(room):
    table = await room.alice.slash("play crazy-eights", invite=room.alice)

    assert "Start" in table.labels
    assert "Pick a friend" in room.alice.told


async def test_an_invitation_only_lobby(room):
    table = await room.alice.slash("play crazy-eights", invite_only=True, invite=room.bob)

    assert "by invitation" in (await room.carol.press(table, "Join")).text
    assert await room.bob.press(table, "Join") is None
    assert "Only the host" in (await room.bob.slash("invite", friend=room.carol)).text


async def test_start_asks_first_while_an_invitation_is_open(room):
    table = await room.alice.slash("play crazy-eights", invite=room.bob)

    await room.alice.pick(table, "Ways to play", "Quick game to 100")
    question = await room.alice.press(table, "Start")
    assert room.bob.mention in question.text
    assert "Start" in table.labels

    await room.alice.press(question, "Start without them")
    assert question.moves
    assert (await room.saved()).dealt.options.winning_score == 100
    assert room.messages() == [table]
    assert not room.bob.dms


async def test_a_rematch_has_the_same_options_and_asks_the_others(room):
    old = await room.start(friends=[room.bob], winning_score=1, kings_reverse=True, skill="easy")
    await room.play({room.alice: room.alice.panel, room.bob: room.bob.dms[0]})
    before = await room.saved()
    assert "for the players" in (await room.carol.press(old, "Rematch")).text

    await room.bob.press(room.bob.dms[0], "Rematch")

    new = await room.saved()
    assert new.values == before.values
    assert new.seed != before.seed
    assert "Alice · invited" in room.table.alt
    assert "Bob · host" in room.table.alt
    assert room.messages()[-1].pinged == [room.alice.id]

    await room.alice.press(old, "Rematch")
    assert len((await room.saved()).people) == 2
    assert room.messages() == [old, room.table]
