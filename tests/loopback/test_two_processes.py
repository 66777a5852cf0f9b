"""Two processes on PostgreSQL. The table is on shard 1, and clicks in DMs reach only shard 0."""

import asyncio

from tests.loopback.club import open_club
from tests.loopback.faults import Fault
from tests.loopback.games import ENDLESS
from tests.loopback.waiting import until


def own_moves(club, player):
    return [move.notation for move in club.saved[player.memory.table_id].moves if move.user_id]


def pressed(player):
    return [offer.choice for offer in player.memory.pressed]


async def test_a_game_on_shard_1_is_played_wholly_by_dm(postgres_location):
    async with open_club(processes=2, database=postgres_location) as club:
        ann = await club.start_with("old-maid", {"players": 2}, shard=1, by_dm=True)
        while not ann.finished:
            await ann.play_a_round()
        await club.settle()

        assert await club.audit() == []
        assert own_moves(club, ann) == pressed(ann)
        assert all(click.interaction.channel.recipient for click in ann.clicks if click.move)
        shown = [(await bot.metrics())["cardnight_frames_shown_total"] for bot in club.bots]
        assert shown[0] == 0 < shown[1]
        assert [bot.errors for bot in club.bots] == [[], []]


async def test_the_tables_process_answers_a_dm_click_through_that_clicks_token(postgres_location):
    async with open_club(processes=2, database=postgres_location) as club:
        ann = await club.start_with(*ENDLESS, shard=1, by_dm=True)
        await ann.play_a_round()
        by_channel = club.discord.inject(Fault(500, path=f"channels/{ann.panel.channel.id}/"))

        await ann.play_a_round()
        assert not by_channel.spent

        for click in ann.clicks:
            click.interaction.revoked = True
        await ann.play_a_round()
        assert await club.audit() == []
        assert not any(c.interaction.token in bot.log for c in ann.clicks for bot in club.bots)


async def test_either_process_is_killed_and_restarted_mid_game(postgres_location):
    async with open_club(processes=2, database=postgres_location) as club:
        takes_dms, runs_table = club.bots
        ann = await club.start_with(*ENDLESS, shard=1, by_dm=True, patience=0.5)

        # Her move is saved with nobody there to hear of it.
        await runs_table.kill()
        await ann.move()
        await until(club.stalled, "her move to be saved")
        await runs_table.start()
        await ann.wait_for_turn()

        # The AI players need only the process that runs the table.
        await ann.move()
        await until(lambda: ann.clicks[-1].pictured_at, "her move to be shown")
        await takes_dms.kill()
        await ann.wait_for_turn()
        await takes_dms.start()
        await ann.play_a_round()

        assert await club.audit() == []
        assert own_moves(club, ann) == pressed(ann)
        assert [bot.errors for bot in club.bots] == [[], []]


async def test_postgresql_is_restarted_mid_game(own_postgres):
    async with open_club(processes=2, database=own_postgres.url, ai_pause=0.1) as club:
        ann = await club.start_with(*ENDLESS, shard=1, by_dm=True)
        await ann.move()
        await asyncio.to_thread(own_postgres.stop)
        await until(lambda: "WARNING bot." in club.bots[1].log, "the bot to miss its database")
        await asyncio.to_thread(own_postgres.start)

        await ann.wait_for_turn()
        await until(club.bots[0].healthy, "the other process to reconnect")
        await ann.play_a_round()

        assert await club.audit() == []
        assert own_moves(club, ann) == pressed(ann)
        assert club.discord.gateway.logins == {0: 1, 1: 1}
        assert all("database" in one for bot in club.bots for one in bot.errors)


async def test_cards_picked_by_dm_outlast_both_processes(postgres_location):
    async with open_club(processes=2, database=postgres_location) as club:
        ann = await club.start_with("hearts", {}, shard=1, by_dm=True)
        await ann.move()
        await ann.move()
        for bot in club.bots:
            await bot.kill()
        await club.start()
        await ann.play_a_round()

        assert await club.audit() == []
        picked = {choice.split()[-1] for choice in pressed(ann) if choice.startswith("step pick")}
        assert len(picked) == 3
        assert {*own_moves(club, ann)} == {f"pass {card}" for card in picked}
