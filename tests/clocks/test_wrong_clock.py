"""The machine's clock is wrong, and no response says what the time is."""

import pytest

from bot.chat.api.clock import DiscordClock
from bot.night.model import Stage
from bot.table.model import Phase
from bot.table.options import DAY, HOUR
from tests.clocks.games import YEAR, finished, now, phase_of, put_away, rows_in, start
from tests.nights.evening import Evening


@pytest.mark.spread(1)
@pytest.mark.parametrize("error", [YEAR, -YEAR])
async def test_starts_with_a_wrong_clock_change_nothing(room, machine, error):
    done, away = await finished(room), await put_away(room)
    evening = await Evening.held(room, starts="in 5h")
    daily = await room.alice.slash("daily")

    machine.ahead = error
    for _ in range(2):
        await room.restart()
        await room.wait(2 * HOUR)
    machine.ahead = 0
    await room.restart()

    assert await phase_of(room, done) == Phase.FINISHED
    assert await phase_of(room, away) == Phase.PUT_AWAY
    assert await rows_in(room, "results") == 2
    assert (await evening.night()).stage is Stage.SIGN_UP
    assert (await room.alice.slash("daily")).text == daily.text


async def test_a_clock_that_is_a_few_days_ahead_ends_nothing_early(room, machine):
    room.settings = room.settings.model_copy(update={"keep_days": 3})
    done, away = await finished(room), await put_away(room)
    machine.ahead = 5 * DAY
    await room.restart()
    assert await phase_of(room, done) == Phase.FINISHED

    await room.carol.slash("help")
    await room.wait(3 * DAY - 60)
    assert await phase_of(room, away) == Phase.PUT_AWAY
    await room.wait(120)
    assert await phase_of(room, away) == Phase.CLOSED


@pytest.mark.parametrize("jump", [-YEAR, HOUR])
async def test_a_jump_while_running_moves_no_deadline(room, machine, jump):
    await start(room)
    await room.wait(30)
    machine.ahead = jump
    await room.wait(80)
    assert len((await room.saved()).present) == 2
    await room.wait(20)
    assert len((await room.saved()).present) == 1


async def test_the_first_command_sets_the_clock(room, machine, caplog):
    machine.ahead = -YEAR
    await room.restart(down_for=DAY)
    await start(room)
    assert (await room.saved()).clock_at == pytest.approx(now(room), abs=1)
    assert "clock is behind by 365 days" in caplog.text


@pytest.fixture
def as_an_earlier_release(room, machine, monkeypatch):
    """Which believed the machine, and noted no downtime. Call what this gives to upgrade."""
    with monkeypatch.context() as patch:
        patch.setattr(DiscordClock, "check", lambda *_: None)
        patch.setattr(DiscordClock, "go_on_from", lambda *_: None)
        machine.ahead = YEAR

        async def upgrade():
            patch.undo()
            machine.ahead = 0
            patch.setattr(room.bot.parts.downtime._store, "_shard", 99)
            async with room.bot.database.transaction() as transaction:
                await transaction.run("DELETE FROM downtime")
            await room.restart()
            await room.carol.slash("help")

        yield upgrade


@pytest.mark.thorough
async def test_games_that_were_saved_in_the_future_go_on_and_end_on_time(
    room, as_an_earlier_release
):
    await room.restart()
    room.settings = room.settings.model_copy(update={"keep_days": 3})
    done, away = await finished(room), await put_away(room)
    await start(room)
    await as_an_earlier_release()

    await room.wait(110)
    assert len((await room.saved()).present) == 2
    await room.wait(20)
    assert len((await room.saved()).present) == 1
    await room.wait(2 * DAY)
    assert [await phase_of(room, one) for one in (done, away)] == [Phase.FINISHED, Phase.PUT_AWAY]
    await room.wait(2 * DAY)
    assert [await phase_of(room, one) for one in (done, away)] == [None, Phase.CLOSED]


async def test_a_deal_and_a_night_from_the_future_hold_up_nothing(room, as_an_earlier_release):
    await room.restart()
    await room.alice.press(await room.alice.slash("daily"), "Play")
    evening = await Evening.held(room, starts="in 1h")
    await as_an_earlier_release()

    assert "Play" in (await room.alice.slash("daily")).labels
    [(ends_at,)] = await room.bot.database.rows("SELECT ends_at FROM daily_deals")
    assert 0 < ends_at - now(room) <= DAY
    assert await room.bot.database.rows("SELECT phase FROM tables") == [(Phase.CLOSED,)]
    await room.wait(HOUR + 1)
    assert (await evening.night()).stage is Stage.ROUND
