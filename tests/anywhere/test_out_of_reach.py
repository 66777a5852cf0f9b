"""Limits that no permission tells of: a private thread, and replies that are made private."""

from discord import ChannelType
from simcord.builders import ChannelHandle
from simcord.http.client import FakeWebhookAdapter

from tests.anywhere.conftest import by_the_bot

EPHEMERAL = 1 << 6
THINKING = 5  # the response that promises a message


def private_thread(room):
    """Discord tells the bot nothing of one that it is not in."""
    room.deny_bot(room.channel, "manage_threads", "attach_files")
    backend, kind = room.env.backend, ChannelType.private_thread.value
    thread = backend.create_thread(room.channel.id, "Us", room.alice.id, type=kind, broadcast=False)
    thread.thread_members[room.bob.id] = backend.now_iso()
    return ChannelHandle(room.env, room.guild, thread)


async def test_a_private_thread_without_the_bot_is_played_in_on_tokens(room):
    thread = private_thread(room)

    table = await room.alice.slash("play go-fish", thread, players=2)
    await room.bob.press(table, "Join")
    await room.alice.press(table, "Start")

    hands = {one: one.sees(thread)[-1] for one in (room.alice, room.bob)}
    assert all(hand.is_private for hand in hands.values())
    before = await room.saved(thread)
    mover = next(one for one, hand in hands.items() if hand.moves)
    assert await mover.move(hands[mover]) is None
    assert (await room.saved(thread)).revision > before.revision
    assert by_the_bot(room) == []


async def test_an_answer_that_turns_out_private_becomes_a_game_against_the_ai(group, monkeypatch):
    request = FakeWebhookAdapter.request

    def made_private(self, route, session, **how):
        if route.path.endswith("/callback") and how["payload"]["type"] == THINKING:
            how["payload"]["data"] = {"flags": EPHEMERAL}
        return request(self, route, session, **how)

    monkeypatch.setattr(FakeWebhookAdapter, "request", made_private)

    table = await group.alice.slash("play go-fish", players=2)

    assert "friends can't join" in table.text and "Join" not in table.labels
    await group.alice.press(table, "Start")
    assert table.moves
    assert group.messages() == [] and len(group.alice.private) == 1
