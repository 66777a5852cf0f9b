"""One process answers a click in a DM, and the one that runs the table deletes the answer."""

from tests.loopback.club import open_club
from tests.loopback.waiting import until


async def test_a_hint_by_dm_goes_with_its_turn(postgres_location):
    async with open_club(processes=2, database=postgres_location) as club:
        ann = await club.start_with("frogs", {}, shard=1, by_dm=True)
        await ann.wait_for_turn()
        hand = ann.panel

        def hints():
            return [one for one in hand.channel.messages.values() if one.only_for]

        club.discord.press(ann.user, hand, hand.button("Hint"))
        await until(hints, "the hint")
        await ann.move()

        await until(lambda: not hints(), "the hint to go")
        assert [bot.errors for bot in club.bots] == [[], []]
