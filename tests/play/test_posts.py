"""Messages that ping, and those that features post for themselves."""

from dataclasses import replace

import pytest

from bot.chat.delivery import Undelivered
from bot.layout import page
from tests.harness.refusing import refuse_word
from tests.packs import WORDS


async def test_an_invitation_reads_well_in_a_notification(room):
    room.deny_bot(room.channel, "attach_files")
    await room.alice.slash("play war", invite=room.bob)

    [invitation] = [one for one in room.messages() if one.pinged]
    for part in (room.bob.mention, room.alice.mention, "War", f"<#{room.channel.id}>"):
        assert part in invitation.stored.content
    assert invitation.labels[:2] == ["Accept", "Decline"]


async def test_a_post_is_kept_current_stays_plain_and_comes_back_without_a_ping(room):
    posts, ping = room.bot.parts.posts, page(f"{room.bob.mention}, come", pings=[room.bob.id])
    at = await posts.keep(WORDS, room.channel.id, None, ping, occasion="night")

    await posts.keep(WORDS, room.channel.id, at, page("Begun", plain=True), occasion="night")
    [message] = room.messages()
    assert message.stored.content == "Begun"

    await room.delete(message)
    again = await posts.keep(WORDS, room.channel.id, at, ping, occasion="night")
    assert [(one.id, one.pinged) for one in room.messages()] == [(again.message_id, [])]


async def test_a_notice_that_an_older_version_posted_as_v2_can_still_be_edited(room):
    notice = page("Your turn", plain=True)
    old = replace(notice, is_plain=False, blocks=("Earlier",))
    at = await room.bot.parts.posts.post(WORDS, room.channel.id, old, occasion="notice")

    await room.bot.parts.posts.edit(WORDS, at, notice)

    assert [one.text for one in room.messages()] == ["Your turn"]


async def test_closed_dms_are_asked_once_and_a_refused_name_closes_none(room):
    room.bob.close_dms()
    refuse_word(room, "rudeword", 403, 200000)
    posts, news = room.bot.parts.posts, page("Rudeword won", names=["Rudeword"])

    assert await posts.dm(WORDS, room.bob.id, news, occasion="one") is None
    sent = len(room.requests)
    assert await posts.dm(WORDS, room.bob.id, news, occasion="two") is None
    assert len(room.requests) == sent

    await posts.dm(WORDS, room.alice.id, news, occasion="one")
    assert room.alice.dms[0].text.startswith("Player 1 won")


async def test_a_post_in_a_shut_channel_is_undelivered_for_good(room):
    room.deny_bot(room.channel, "send_messages")

    with pytest.raises(Undelivered) as failure:
        await room.bot.parts.posts.post(WORDS, room.channel.id, page("Hello"), occasion="hello")

    assert not failure.value.is_passing
