"""A request goes unanswered or a message goes missing, and everyone still sees the right thing."""

import discord
import pytest

from bot.chat.delivery.by_bot import deleted
from bot.chat.delivery.by_bot.leftovers import WAITS


@pytest.fixture(autouse=True)
def in_text_and_in_a_hurry(room, monkeypatch):
    room.deny_bot(room.channel, "attach_files")
    monkeypatch.setattr("bot.chat.api.timeouts.backoff", lambda: iter([0] * 9))


def first_responses(room):
    return sum(request.path.endswith("/callback") for request in room.requests)


def lose_the_answer_to(monkeypatch, method):
    """Discord gets the request, and the bot never hears back."""
    real = getattr(discord.InteractionResponse, method)

    async def unanswered(*args, **values):
        await real(*args, **values)
        raise TimeoutError

    monkeypatch.setattr(discord.InteractionResponse, method, unanswered)


def live_tables(room):
    return [message for message in room.messages() if "Start" in message.labels]


async def test_an_acknowledgement_that_may_have_arrived_is_not_repeated(room, monkeypatch):
    lose_the_answer_to(monkeypatch, "defer")

    table = await room.alice.slash("play war")

    assert "War" in (await room.bob.press(table, "Rules")).text
    assert "/play" in (await room.bob.slash("help")).text
    assert first_responses(room) == 3


async def test_an_acknowledgement_known_to_be_lost_is_made_again(room):
    room.fail("POST", "/interactions/*", status=503)

    assert "/play" in (await room.bob.slash("help")).text

    methods = [one.method for one in room.requests[-4:]]
    assert methods == ["POST", "GET", "POST", "PATCH"]


async def test_a_form_that_may_not_have_opened_says_what_to_do(room, monkeypatch):
    panel = await room.alice.slash("profile")
    lose_the_answer_to(monkeypatch, "send_modal")

    assert "press the button again" in (await room.alice.press(panel, "Change name")).text
    assert first_responses(room) == 2


async def test_an_answer_outlasts_a_server_error(room):
    table = await room.alice.slash("play war")
    room.fail("POST", "/webhooks/*", status=503, times=2)

    assert "War" in (await room.bob.press(table, "Rules")).text


async def test_a_lookup_that_fails_is_answered_truly(room):
    await room.start()
    await room.alice.slash("end")
    await room.alice.slash("play war")
    room.fail("GET", "/guilds/*", status=503, times=None)

    assert "Discord" in (await room.alice.slash("invite", friend=room.bob)).text


async def test_a_table_that_cannot_be_deleted_is_disarmed_and_deleted_later(room):
    old = await room.alice.slash("play war")
    room.fail("DELETE", "/channels/*", status=503, times=None)

    await room.alice.slash("table")
    assert "out of date" in old.text
    assert len(live_tables(room)) == 1

    room.heal()
    await room.wait(WAITS[0])
    assert not old.exists


async def test_a_failed_delete_is_taken_up_after_a_restart(room):
    old = await room.alice.slash("play war")
    room.fail("*", f"/channels/*/messages/{old.id}", status=503, times=None)
    await room.alice.slash("table")
    room.heal()

    await room.restart()

    assert not old.exists
    assert len(live_tables(room)) == 1


async def test_a_press_on_an_old_copy_counts_and_leads_to_the_table(room):
    old = await room.alice.slash("play war")
    room.fail("*", f"/channels/*/messages/{old.id}", status=403, code=50001, times=None)
    await room.alice.slash("table")

    await room.bob.press(old, "Join")

    [table] = live_tables(room)
    assert "Bob" in table.text
    assert old.links[0].endswith(str(table.id))


async def test_a_table_deleted_after_it_left_memory_comes_back(room):
    table = await room.start("war")
    await room.wait(31 * 60)
    await room.alice.slash("play war", where=room.add_channel("other", bot_lacks=["attach_files"]))

    await room.delete(table)

    assert room.table.moves


@pytest.mark.parametrize("lacks", [(), ("read_message_history",)])
async def test_what_was_deleted_while_the_bot_was_down_comes_back(room, monkeypatch, lacks):
    monkeypatch.setattr(deleted, "AT_A_TIME", 1)
    room.deny_bot(room.channel, "attach_files", *lacks)
    table = await room.start()
    await room.bot.close()
    await room.delete(table)
    await room.delete(room.alice.dms[0])

    await room.restart()
    await room.wait(deleted.PAUSE_SECONDS)

    assert "My hand" in room.table.labels
    [dm] = room.alice.dms
    assert dm.moves


async def test_after_a_restart_tables_are_looked_for_a_few_at_a_time(room, monkeypatch):
    monkeypatch.setattr(deleted, "AT_A_TIME", 2)
    for name in "abc":
        await room.alice.slash("play war", where=room.add_channel(name, bot_lacks=["attach_files"]))

    def looks():
        return [one.method for one in room.requests[sent:] if "/messages" in one.path]

    sent = len(room.requests)
    await room.restart()
    assert looks() == ["GET"] * 2
    await room.wait(deleted.PAUSE_SECONDS)
    assert looks() == ["GET"] * 3
