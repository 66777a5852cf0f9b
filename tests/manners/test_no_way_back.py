"""Someone who was put out does not come back by erasing themselves, nor by a ping of ours."""

from tests.manners.server import finished, pings
from tests.manners.test_holding import unseat
from tests.records.test_privacy import forget


async def test_a_removed_player_who_erases_themselves_is_kept_from_that_evenings_rematches(room):
    await room.spare_pictures()
    alice, bob, carol = room.alice, room.bob, room.carol
    table = await alice.slash("play crazy-eights", players=3, winning_score=1)
    for friend in (bob, carol):
        await friend.press(table, "Join")
    await unseat(room, table, bob)
    await alice.press(table, "Start")
    await room.play({alice: alice.panel, carol: carol.dms[0]})
    await forget(bob)

    await alice.press(table, "Rematch")
    assert "by invitation" in (await bob.press(room.table, "Join")).text
    await carol.press(room.messages()[-1], "Decline")
    await carol.press(table, "Rematch")
    assert [person.name for person in (await room.saved()).people] == ["Alice", "Carol"]

    await room.wait(13 * 60 * 60)
    await alice.press(table, "Rematch")
    assert await room.add_friend("Dan").press(room.table, "Join") is None


async def test_no_reminder_pings_someone_back_into_a_private_thread(room):
    """Discord adds whoever is mentioned in one."""
    with room.env._bot_scope():
        made = await room.bot.get_channel(room.channel.id).create_thread(name="ours")
        for friend in (room.alice, room.bob):
            await made.add_user(friend)
    [room.channel] = room.channel.threads
    table = await room.start(friends=[room.bob], players=2)
    await room.play({room.alice: room.alice.panel}, until=lambda table: table.turn == 1)
    await room.bob.press(table, "My hand")
    with room.env._bot_scope():
        await made.remove_user(room.bob)

    await room.wait(90)

    assert pings(room, room.bob) == 0
    assert (await room.saved()).seat_of(room.bob.id) is None


async def test_a_leaderboard_keeps_to_the_rule_on_nicknames(room):
    await finished(room)
    await room.bob.slash("profile", name="Rude")
    morgan = room.add_friend("Morgan", manage_guild=True)
    assert "Rude" in (await morgan.slash("leaderboard", game="crazy-eights")).text

    await morgan.press(await morgan.slash("moderate"), "Server nicknames only: off")

    board = await morgan.slash("leaderboard", game="crazy-eights")
    card = await morgan.slash("stats", member=room.bob)
    assert "Bob" in board.text and "Bob" in card.text
    assert "Rude" not in board.text + card.text
