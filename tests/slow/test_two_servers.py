"""`/games` for someone who plays in two servers."""

from tests.harness.friend import Friend


async def test_a_dm_lists_the_games_of_both_and_a_server_only_its_own(room):
    abroad = room.env.create_guild("Abroad")
    channel = abroad.create_text_channel("cards")
    alice_abroad = Friend(room, room.alice.user, abroad.add_member(room.alice.user))
    for one in (channel, room.channel):
        room.deny_bot(one, "attach_files")
    await alice_abroad.slash("play war", channel)
    await room.start()

    everywhere = await room.alice.slash("games", room.alice.user.dm_channel)
    there = await alice_abroad.slash("games", channel)

    assert everywhere.text.index("Crazy 8's") < everywhere.text.index("War")
    assert f"/{abroad.id}/{channel.id}/" in everywhere.links[1]
    assert "War" in there.text and "Crazy 8's" not in there.text
