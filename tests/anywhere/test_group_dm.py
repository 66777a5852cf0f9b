"""Friends play in their group DM. The fixture fails any request that needs the bot to be there."""

import pytest

from bot.table.clocks.deadlines import RESUME_DAYS
from bot.table.model import Phase
from bot.table.options import DAY
from tests.packs import SHORT

MINUTE = 60


def tables(room):
    return [one for one in room.messages() if {"Start", "More"} & {*one.labels}]


def panel(friend):
    return [one for one in friend.private if "Refresh" in one.labels][-1]


async def mover(room):
    table = await room.saved()
    return next(one for one in (room.alice, room.bob) if table.seat_of(one.id) == table.turn)


async def deal(room, **options):
    return await room.start("go-fish", friends=[room.bob], players=2, **options)


async def take_a_turn(room):
    friend = await mover(room)
    while await mover(room) is friend:
        await friend.move(panel(friend))
    return friend


async def test_everyone_is_dealt_a_private_panel_and_the_table_shows_no_hand(group):
    table = await group.alice.slash("play go-fish", players=2)
    assert "Hands are private panels" in table.text
    await group.bob.press(table, "Join")
    await group.alice.press(table, "Start")

    assert [len(one.private) for one in (group.alice, group.bob, group.carol)] == [1, 1, 0]
    assert panel(await mover(group)).moves
    assert not table.moves
    assert group.alice.dms == group.bob.dms == []


async def test_a_quiet_player_is_pinged_and_the_notice_goes_when_they_move(group):
    await deal(group)
    await take_a_turn(group)
    await group.wait(25)

    notice = group.messages()[-1]
    assert notice.pinged == [(await mover(group)).id]
    await take_a_turn(group)
    assert not notice.exists


async def test_a_long_game_keeps_one_table_and_seldom_posts_it_again(group):
    await deal(group, turn_time=30 * MINUTE)
    seen = set()
    for _ in range(8):
        await group.wait(3 * MINUTE)
        friend = await mover(group)
        await friend.move(panel(friend))
        [table] = tables(group)
        seen.add(table)
    assert len(seen) == 3


async def test_a_table_says_that_it_rests_and_an_old_button_wakes_it(group):
    table = await deal(group, turn_time=30 * MINUTE)
    await group.wait(16 * MINUTE)
    assert "may fall behind" in table.text

    await group.bob.press(table, "My hand")

    assert tables(group) == [table]
    assert "may fall behind" not in table.text


async def test_an_old_copy_of_the_table_is_disarmed_when_it_is_pressed(group):
    old = await deal(group, turn_time=30 * MINUTE)
    await group.wait(16 * MINUTE)
    await group.bob.slash("table")

    await group.alice.press(old, "My hand")

    assert old.labels == []
    assert len(tables(group)) == 1
    assert len(group.alice.private) == 2


async def test_a_turn_that_could_not_be_shown_has_no_clock_until_it_is(group):
    table = await deal(group)
    slow = await mover(group)
    other = group.bob if slow is group.alice else group.alice
    await group.restart()
    await group.wait(30 * MINUTE)
    assert len((await group.saved()).present) == 2

    await other.press(table, "More")
    await group.wait(MINUTE)
    assert group.messages()[-1].pinged == [slow.id]
    await group.wait(MINUTE + 5)
    assert [one.id for one in (await group.saved()).present] == [other.id]


async def test_a_turn_that_was_shown_runs_out_even_after_the_tokens_have(group):
    await deal(group, turn_time=50 * MINUTE)
    slow = await mover(group)
    await group.wait(51 * MINUTE)
    assert slow.id not in [one.id for one in (await group.saved()).present]

    await group.wait(60 * MINUTE)
    assert len((await group.saved()).present) == 1  # nobody could tell the other of their turn


@pytest.mark.waits_weeks
async def test_a_game_that_could_not_be_shown_frees_its_channel_and_is_nobodys_loss(group):
    await deal(group)
    await take_a_turn(group)
    await group.restart()
    await group.wait(11 * MINUTE)

    lobby = await group.carol.slash("play war")
    assert "Start" in lobby.labels

    await group.wait((RESUME_DAYS + 1) * DAY)
    assert await group.bot.database.rows("SELECT DISTINCT phase FROM tables") == [("closed",)]
    assert await group.bot.database.rows("SELECT * FROM results") == []


async def test_a_game_that_was_put_away_is_resumed_where_it_was(group):
    table = await deal(group)
    await group.wait(20 * MINUTE)
    assert (await group.saved()).phase is Phase.PUT_AWAY

    await group.bob.slash("resume")

    assert (await group.saved()).phase is Phase.PLAYING
    assert "My hand" in tables(group)[-1].labels
    assert tables(group)[-1] != table
    assert "Refresh" in group.bob.private[-1].labels


async def test_the_table_command_shows_a_game_that_was_put_away_unseen(group):
    await deal(group)
    await group.restart()
    await group.wait(3 * 60 * MINUTE)

    await group.bob.slash("table")
    table = group.messages()[-1]
    await group.bob.press(table, "Resume")

    assert "My hand" in table.labels
    assert not (await group.saved()).is_unseen


@pytest.mark.thorough
async def test_a_full_tables_invitations_wait_for_more_follow_ups(group):
    guests = [group.add_friend(name) for name in ("Dana", "Eli", "Fay", "Gus", "Hal")]
    table = await group.start("old-maid", friends=guests, players=6)
    await group.play({one: panel(one) for one in (group.alice, *guests)})
    await group.restart()

    def invitations():
        return [one for one in group.messages() if "Accept" in one.labels]

    await group.alice.press(table, "Rematch")
    assert len(invitations()) == 3  # after the lobby, and with one follow-up kept for it

    await guests[0].press(tables(group)[-1], "Join")
    assert len(invitations()) == 4


async def test_a_friend_is_invited_by_a_follow_up(group):
    table = await group.alice.slash("play old-maid", invite=group.bob)
    invitation = group.messages()[-1]
    assert invitation.pinged == [group.bob.id]
    assert "DM" not in invitation.text

    await group.bob.press(invitation, "Accept")

    assert not invitation.exists
    assert "Bob" in table.text


async def test_a_rematch_is_posted_for_all_and_results_are_no_servers(group):
    table = await group.start("old-maid", friends=[group.bob], players=2)
    await group.play({one: panel(one) for one in (group.alice, group.bob)})
    assert "Rematch" in table.labels
    await group.wait(20 * MINUTE)

    await group.bob.press(table, "Rematch")

    lobby, invitation = group.messages()[-2:]
    assert "Start" in lobby.labels
    assert invitation.pinged == [group.alice.id]
    server = group.add_channel("server")
    assert "no results" in (await group.bob.slash("stats", server)).text
    assert "no results" not in (await group.bob.slash("stats")).text
    assert "only your own" in (await group.bob.slash("stats", member=group.alice)).text


async def test_forgetting_the_host_leaves_the_others_their_game(group):
    await group.start("war", friends=[group.bob], **SHORT["war"])
    await group.wait(1)
    game = await group.saved()
    await group.bob.slash("leave")
    await group.alice.slash("end")

    await group.alice.press(await group.alice.slash("forget-me"), "Erase everything")

    assert await group.bot.tables.store.load(game.id)


async def test_a_watcher_follows_the_game_and_setup_closes_with_the_lobby(group):
    table = await group.alice.slash("play go-fish", players=2)
    await group.bob.press(table, "Join")
    setup = await group.alice.press(table, "Setup")
    await group.alice.press(table, "Start")
    assert not setup.exists

    view = await group.carol.more(table, "Watch")
    before = view.text
    await take_a_turn(group)
    assert view.text != before


async def test_the_daily_deal_is_played_on_a_private_panel_across_a_restart(group):
    page = await group.alice.slash("daily")
    await group.alice.send(page, page.controls[0]["custom_id"])
    await group.alice.move(page)
    await group.restart(down_for=16 * MINUTE)
    for _ in range(500):
        if page.moves:
            await group.alice.move(page)

    assert await group.bot.database.rows("SELECT DISTINCT phase FROM tables") == [("finished",)]
    assert group.messages() == []
