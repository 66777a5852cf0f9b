"""One person cannot ping another over and over."""

from bot.store.people.invitations import FROM_ONE_PERSON, TO_ONE_GUEST
from tests.manners.server import bobs_turn, finished, invitation, pings, time_out

UNWANTED = "I can't invite"


async def invite_and_end(room, guest):
    await room.alice.slash("play war", invite=guest)
    await room.alice.slash("end")


async def test_every_route_counts_and_neither_a_restart_nor_erasing_clears_it(room):
    alice, bob = room.alice, room.bob
    table = await alice.slash("play war", invite=bob)
    await bob.press(invitation(room), "Decline")
    await alice.pick(table, "Invite a friend", bob)
    await room.wait(11 * 60)
    await alice.slash("invite", friend=bob)
    await alice.press(await alice.slash("forget-me"), "Erase everything")
    await room.restart()

    elsewhere = room.add_channel("other", bot_lacks=["attach_files"])
    await alice.slash("play war", elsewhere)
    assert UNWANTED in (await alice.slash("invite", elsewhere, friend=bob)).text
    assert pings(room, bob) == TO_ONE_GUEST

    await room.wait(24 * 60 * 60)
    await invite_and_end(room, bob)
    assert pings(room, bob) == TO_ONE_GUEST + 1


async def test_accepted_invitations_cost_nothing(room):
    table = await room.alice.slash("play war")
    for _ in range(TO_ONE_GUEST + 2):
        await room.alice.slash("invite", friend=room.bob)
        await room.bob.press(invitation(room), "Accept")
        await room.bob.press(table, "Leave")
    assert pings(room, room.bob) == TO_ONE_GUEST + 2


async def test_rematches_stop_pinging_but_the_friend_can_still_come(room):
    await finished(room)
    result, before = room.table, pings(room, room.bob)
    for _ in range(TO_ONE_GUEST + 1):
        await room.alice.press(result, "Rematch")
        await room.alice.slash("end")
    await room.alice.press(result, "Rematch")
    assert pings(room, room.bob) == before + TO_ONE_GUEST

    await room.bob.press(result, "Rematch")
    assert len((await room.saved()).people) == 2


async def test_one_person_cannot_work_through_the_member_list(room):
    await room.alice.slash("play war")
    for number in range(FROM_ONE_PERSON):
        guest = room.add_friend(str(number))
        await room.alice.slash("invite", friend=guest)
        await guest.press(invitation(room), "Decline")
    assert "Many of your" in (await room.alice.slash("invite", friend=room.bob)).text


async def test_invitations_can_be_turned_off_and_the_refusal_does_not_say_why(room):
    alice, bob, carol = room.alice, room.bob, room.carol
    await alice.slash("play war", invite=bob)
    assert "is for" in (await carol.press(invitation(room), "Turn invitations off")).text
    await bob.press(invitation(room), "Turn invitations off")
    await time_out(room, carol)

    told = [(await alice.slash("invite", friend=one)).text for one in (bob, carol)]
    assert UNWANTED in told[0]
    assert told[0].replace(bob.mention, carol.mention) == told[1]

    await bob.press(await bob.slash("profile"), "Invitations: off")
    await alice.slash("invite", friend=bob)
    assert pings(room, bob) == 2


async def test_a_deleted_invitation_does_not_ping_again(room):
    await room.alice.slash("play crazy-eights", invite=room.bob)
    await room.delete(invitation(room))
    await room.restart()
    await room.alice.slash("table")
    assert invitation(room).exists
    assert pings(room, room.bob) == 1


async def test_coming_and_going_does_not_ping_whoever_is_to_move_again(room):
    await bobs_turn(room)
    await room.wait(25)
    assert pings(room, room.bob) == 1
    for _ in range(3):
        await room.alice.slash("leave")
        question = await room.alice.press(room.table, "Join")
        await room.alice.press(question, question.labels[0])
        await room.wait(25)
    assert len((await room.saved()).present) == 2
    assert pings(room, room.bob) == 1
