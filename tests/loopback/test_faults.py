"""The real process keeps a game going, whatever Discord or the host does to it."""

import asyncio

import pytest

from tests.loopback import screen
from tests.loopback.club import open_club
from tests.loopback.faults import Fault
from tests.loopback.games import ENDLESS
from tests.loopback.waiting import until


@pytest.fixture
async def club():
    async with open_club() as club:
        yield club


async def assert_each_click_made_one_move(club, player):
    assert await club.audit() == []
    saved = club.saved[player.memory.table_id]
    own_moves = [move.notation for move in saved.moves if move.user_id]
    assert own_moves == [offer.choice for offer in player.memory.pressed]


async def test_a_whole_game_is_played_in_the_channel(club):
    ann = await club.start_with("old-maid", {"players": 2})
    await asyncio.wait_for(ann.finish(), 60)
    await club.settle()

    await assert_each_click_made_one_move(club, ann)
    assert club.saved[ann.memory.table_id].phase == "finished"
    assert [m for m in ann.channel.messages.values() if not m.only_for] == [ann.memory.table]
    assert ann.memory.table.uploads[0].size > 1000
    assert club.bots[0].errors == []


async def test_games_go_on_through_a_hung_request_429s_and_server_errors(club):
    """One test, because the bot waits long on a hung request, and Ben can play meanwhile."""
    inject = club.discord.inject
    ben = club.add_player(*ENDLESS, by_dm=True, stale_start=True, patience=40)
    ann = await club.start_with(*ENDLESS, by_dm=True)
    ann.patience = 0
    await ann.move()
    hang = inject(Fault(None, path=ann.clicks[-1].interaction.token, times=-1))
    await until(lambda: hang.times < -1, "Ann's next frame to hang")
    frozen = ann.panel.components

    # Ben's DM is posted, but the bot is told that it was not.
    lost_answer = inject(Fault(503, "POST", "/messages", carried_out=True))
    await ben.start()
    await ben.wait_for_turn()
    assert lost_answer.spent
    assert list(club.discord.world.dms[ben.user.id].messages.values()) == [ben.panel]
    assert ann.panel.components == frozen
    hang.times = 0  # until now every try has hung, however long Ben took

    # His DM is edited through the token of each click, and his table through its channel.
    for status in (429, 500, 503):
        faults = [inject(Fault(status, path=path)) for path in ("/webhooks", "/channels")]
        await ben.play_a_round()
        await until(lambda faults=faults: all(f.spent for f in faults), "both faults to strike")

    await ann.wait_for_turn()
    await assert_each_click_made_one_move(club, ann)
    await assert_each_click_made_one_move(club, ben)
    assert club.bots[0].errors == []


async def test_a_move_made_while_the_gateway_is_down_counts_once(club):
    ann = await club.start_with(*ENDLESS, pace=0)
    gateway = club.discord.gateway
    gateway.drop()
    await ann.play_a_round()
    await ann.play_a_round()

    assert (gateway.logins[0], gateway.resumes[0]) == (1, 1)
    await assert_each_click_made_one_move(club, ann)


@pytest.mark.thorough
async def test_after_sigterm_in_an_ai_turn_the_next_start_goes_on():
    async with open_club(ai_pause=0.2) as club:
        [bot] = club.bots
        ann = await club.start_with(*ENDLESS, by_dm=True)
        while screen.offers(ann.panel):
            await ann.move()
        assert await bot.stop() == 0

        await bot.start()
        await ann.wait_for_turn()
        await assert_each_click_made_one_move(club, ann)
        assert bot.errors == []
