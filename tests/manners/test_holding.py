"""Nobody strands a lobby, forces their way into one, or holds or floods a channel."""

from bot.table.model import Phase
from tests.manners.server import invitation

AWAY = "The host is away"


async def unseat(room, table, friend):
    setup = await room.alice.press(table, "Setup")
    await room.alice.send(setup, f"do:{(await room.saved()).id}:free:{friend.id}")


async def test_a_removed_player_stays_out_until_the_host_invites_them(room):
    alice, bob, carol = room.alice, room.bob, room.carol
    table = await alice.slash("play crazy-eights")
    for friend in (bob, carol):
        await friend.press(table, "Join")
    await unseat(room, table, bob)

    assert "You were removed" in (await bob.press(table, "Join")).text
    assert "Only the host" in (await carol.slash("invite", friend=bob)).text
    await bob.press(await bob.slash("forget-me"), "Erase everything")
    assert "by invitation" in (await bob.press(table, "Join")).text
    await alice.slash("invite", friend=bob)
    await bob.press(invitation(room), "Accept")
    assert len((await room.saved()).people) == 3


async def test_a_removed_player_stays_out_of_the_game_and_its_rematch(room):
    table = await room.alice.slash("play crazy-eights", players=2, winning_score=1)
    await room.bob.press(table, "Join")
    await unseat(room, table, room.bob)
    await room.alice.press(table, "Start")
    assert "You were removed" in (await room.bob.press(table, "Join")).text

    await room.play({room.alice: room.alice.panel})
    await room.alice.press(table, "Rematch")
    assert "You were removed" in (await room.bob.press(room.table, "Join")).text


async def test_after_five_minutes_without_the_host_a_guest_can_start(room):
    table = await room.alice.slash("play crazy-eights")
    await room.wait(200)
    await room.bob.press(table, "Join")
    assert "Only the host" in (await room.bob.press(table, "Start")).text
    await room.wait(101)
    assert AWAY in table.text

    await room.alice.pick(table, "Ways to play", "Just us")
    assert AWAY not in table.text
    await room.wait(301)
    assert "Only the host" in (await room.carol.press(table, "Start")).text
    await room.bob.press(table, "Start")
    assert (await room.saved()).phase is Phase.PLAYING


async def test_bystanders_move_the_table_once_and_then_get_a_link(room):
    await room.alice.slash("play war")
    await room.bob.slash("table")
    table = room.table

    assert (await room.carol.slash("table")).links[0].endswith(str(table.id))
    assert table.exists
    await room.alice.slash("table")
    assert not table.exists


async def test_threads_and_lobbies_have_limits(room):
    await room.alice.slash("play war")
    for _ in range(5):
        offer = await room.bob.slash("play war")
        refusal = await room.bob.press(offer, "Play in a new thread")
    assert len(room.channel.threads) == 4
    assert "Try again <t:" in refusal.text

    for _ in range(10):
        await room.alice.slash("end")
        answer = await room.alice.slash("play war")
    assert answer.is_private and "Try again <t:" in answer.text


async def test_a_game_that_nobody_plays_gives_way_and_is_not_lost(room):
    await room.start(turn_time=3000)
    assert "already here" in (await room.bob.slash("play war")).text
    await room.wait(601)

    assert not (await room.bob.slash("play war")).is_private
    await room.wait(601)
    await room.alice.slash("resume")
    saved = await room.saved()
    assert (saved.phase, saved.host_id) == (Phase.PLAYING, room.alice.id)


async def test_a_game_in_play_keeps_its_channel_while_its_player_has_time(room):
    await room.start(turn_time=3000)
    await room.alice.move(room.alice.panel)
    await room.wait(2900)
    assert "already here" in (await room.bob.slash("play war")).text
