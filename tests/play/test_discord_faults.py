"""Discord refuses, forgets or fails, and the game goes on or is put away."""

import re

import pytest

from bot.runtime.allowance import PRESSES_AT_ONCE
from bot.runtime.games.tables import MAX_HOSTED
from bot.table.clocks.deadlines import IDLE_SECONDS
from bot.table.model import Phase


async def draw(room, panel):
    """Alice draws, and the table must end up showing it."""
    before = await room.saved()
    await room.alice.press(panel, "Draw")
    assert (await room.saved()).revision == before.revision + 1


def shows_her_draw(message):
    return any(words in (message.alt or message.text) for words in ("Alice drew", "You drew"))


async def test_after_its_token_expires_the_table_is_edited_through_the_channel(room):
    table = await room.start()
    await room.wait(20 * 60)
    sent = len(room.requests)

    await draw(room, room.alice.dms[0])

    assert shows_her_draw(table)
    assert sum("/webhooks/" in request.path for request in room.requests[sent:]) == 1
    await room.alice.press(room.alice.panel, "Refresh")
    assert shows_her_draw(room.alice.panel)


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_a_token_that_dies_early_is_given_up(room, status, code):
    table = await room.start()
    room.fail("PATCH", "/webhooks/*", status=status, code=code, times=None)

    await draw(room, room.alice.dms[0])

    assert shows_her_draw(table)
    assert shows_her_draw(room.alice.dms[0])


async def test_a_click_that_could_not_be_acknowledged_counts_once(room):
    await room.start()
    dm, before = room.alice.dms[0], await room.saved()
    custom_id = dm.control("Draw")["custom_id"]
    room.fail("POST", "/interactions/*", status=404, code=10062)

    room.alice.tap(dm, custom_id)
    await room.settle()
    assert shows_her_draw(dm)
    await room.alice.send(dm, custom_id)

    assert (await room.saved()).revision == before.revision + 1


async def test_a_table_over_an_hour_old_is_posted_anew(room):
    table = await room.start()
    await room.wait(61 * 60)

    await draw(room, room.alice.dms[0])

    assert not table.exists
    assert shows_her_draw(room.table)


@pytest.mark.parametrize("code", [30046, 50083])
async def test_a_message_beyond_editing_or_in_an_archived_thread_is_posted_anew(room, code):
    table = await room.start()
    await room.wait(20 * 60)
    room.fail("PATCH", f"/channels/*/messages/{table.id}", status=400, code=code, times=None)

    await draw(room, room.alice.dms[0])

    assert room.table != table
    assert shows_her_draw(room.table)


async def test_a_deleted_table_comes_back(room):
    await room.delete(await room.start())

    assert "My hand" in room.table.labels
    assert len(room.messages()) == 1


async def test_a_deleted_dm_comes_back(room):
    await room.start()
    await room.delete(room.alice.dms[0])

    await draw(room, room.alice.panel)

    [dm] = room.alice.dms
    assert shows_her_draw(dm)


async def test_a_deleted_channel_puts_the_game_away_and_it_resumes_elsewhere(room):
    await room.start()
    before, other = await room.saved(), room.add_channel("other")

    room.env.backend.delete_channel(room.channel.id)
    await room.settle()

    assert "channel is gone" in room.alice.dms[0].text
    refusal = await room.alice.press(room.alice.dms[0], "Resume")
    assert re.search(r"</resume:\d+> in another", refusal.text)
    await room.alice.slash("resume", where=other)
    assert (await room.saved(other)).match == before.match
    assert room.alice.dms[0].moves


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    ("status", "code", "words"),
    [(404, 10003, "channel is gone"), (403, 160005, "locked"), (403, 50001, "View Channel")],
)
async def test_a_channel_that_is_shut_unnoticed_puts_the_game_away(room, status, code, words):
    await room.start()
    await room.wait(20 * 60)
    room.fail("*", f"/channels/{room.channel.id}/*", status=status, code=code, times=None)
    sent = len(room.requests)

    await draw(room, room.alice.dms[0])

    assert (await room.saved()).phase is Phase.PUT_AWAY
    assert words in room.alice.dms[0].text
    assert len(room.requests) - sent < 10


async def test_locking_a_thread_puts_its_game_away(room):
    await room.alice.slash("play war")
    await room.bob.press(await room.bob.slash("play crazy-eights"), "Play in a new thread")
    [thread] = room.channel.threads
    await room.bob.press(room.table_in(thread), "Start")

    await room.lock(thread)

    assert (await room.saved(thread)).phase is Phase.PUT_AWAY
    assert "thread is locked" in room.bob.dms[0].text


async def test_removing_the_bot_puts_the_servers_games_away(room):
    await room.start()

    room.env.backend.remove_guild(room.guild.id)
    await room.settle()

    assert (await room.saved()).phase is Phase.PUT_AWAY
    assert "removed from the server" in room.alice.dms[0].text


async def test_dms_closed_mid_game_fall_back_to_the_channel_once(room):
    await room.start(friends=[room.bob], players=2)
    panels = {room.alice: room.alice.panel, room.bob: room.bob.dms[0]}
    await room.play(panels, until=lambda saved: saved.turn == 0)
    await room.restart()
    room.bob.close_dms()

    await draw(room, room.alice.panel)
    await draw(room, room.alice.panel)

    [explanation] = [message for message in room.bob.sees() if "DMs." in message.text]
    assert explanation.pinged == [room.bob.id]
    assert "Your hand" in (await room.bob.press(explanation, "My hand")).alt


async def test_a_missing_permission_is_named(room):
    mute = room.add_channel("mute", bot_lacks=["send_messages"])
    refusal = await room.alice.slash("play crazy-eights", where=mute)
    assert refusal.is_private
    assert "Send Messages" in refusal.text

    await room.alice.slash("play war")
    room.deny_bot(room.channel, "create_public_threads")
    offer = await room.bob.slash("play war")
    assert "Create Public Threads" in (await room.bob.press(offer, "Play in a new thread")).text


@pytest.mark.thorough
async def test_without_attach_files_the_game_is_played_in_text(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.start(winning_score=1)
    hand = room.alice.panel

    assert "Attach Files" in table.text
    assert "Your hand:" in hand.text
    assert room.alice.dms[0].picture
    await room.play({room.alice: hand})
    assert table.file is hand.file is None
    assert "Rematch" in table.labels


async def test_an_upload_refused_mid_game_turns_the_table_to_text(room):
    table = await room.start()
    await room.wait(20 * 60)
    room.fail("PATCH", f"/channels/*/messages/{table.id}", status=403, code=50013)

    await draw(room, room.alice.dms[0])

    assert shows_her_draw(table)
    assert table.file is None


@pytest.mark.spread(1)
@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_failed_edit_is_tried_again_and_never_undoes_the_move(room, status):
    table = await room.start()
    room.fail("PATCH", "*", status=status, times=4)

    await draw(room, room.alice.panel)

    assert all(map(shows_her_draw, (table, room.alice.panel, room.alice.dms[0])))


async def test_hammering_is_refused_for_a_while_and_only_for_the_hammerer(room):
    table = await room.start()
    rules = f"do:{(await room.saved()).id}:rules:"
    for _ in range(PRESSES_AT_ONCE):
        room.carol.tap(table, rules)
    await room.settle()

    assert "a lot of taps" in (await room.carol.send(table, rules)).text
    assert "a lot of taps" in (await room.carol.slash("play war")).text
    await draw(room, room.alice.panel)
    await room.wait(5)
    assert "Be the first" in (await room.carol.send(table, rules)).text


async def test_one_person_can_host_only_so_many_tables(room):
    room.deny_bot(room.channel, "attach_files")
    for number in range(MAX_HOSTED):
        await room.alice.slash("play war", where=room.add_channel(f"table-{number}"))

    refusal = await room.alice.slash("play war")

    assert refusal.is_private
    assert f"hosting {MAX_HOSTED} tables" in refusal.text
    assert not room.messages()


async def test_an_old_dm_can_still_be_played_on_after_dms_are_closed(room):
    await room.start()
    dm = room.alice.dms[0]
    await room.wait(61 * 60)
    room.alice.close_dms()
    await draw(room, room.alice.panel)
    outdated = dm.moves

    await room.alice.press(dm, "Draw")

    assert dm.moves != outdated
    await draw(room, dm)


async def test_a_table_put_away_in_an_archived_thread_offers_resume_when_pressed(room):
    table = await room.start("war")
    room.fail("PATCH", "/channels/*", status=400, code=50083)
    await room.wait(IDLE_SECONDS + 1)

    assert "put away" in (await room.alice.press(table, "Flip")).text

    assert table.labels == ["Resume"]
