import re
from datetime import UTC, datetime

import pytest

from bot.store.people.preferences import HOUSE_RULES
from bot.table.clocks.deadlines import wait_ends_at
from bot.table.model import Phase
from bot.table.options import DAY, HOUR
from bot.table.preferences.house_rules import HouseRules


@pytest.fixture
def here(room):
    """The room's channel becomes one in which no thread can be made, and no picture is drawn."""
    room.deny_bot(room.channel, "create_public_threads", "attach_files")
    return room


def thread_named_in(room, reply):
    return room.env.backend.get_channel(int(re.search(r"<#(\d+)>", reply.text)[1]))


def notices(room, friend):
    everywhere = [*room.messages(), *friend.dms]
    return [
        one for one in everywhere if "it's your turn" in one.text and friend.mention in one.text
    ]


def now(room):
    return datetime.fromisoformat(room.env.backend.now_iso()).timestamp()


def hours_from_now(room, start, end):
    hour = datetime.fromtimestamp(now(room), UTC).hour
    return f"{(hour + start) % 24}-{(hour + end) % 24} UTC"


async def open_lobby(room, **options):
    await room.alice.slash("play concentration", **options)
    return room.table


async def start(room, turn_time=DAY):
    """Returns whoever is to move."""
    lobby = await open_lobby(room, turn_time=turn_time, players=2)
    await room.bob.press(lobby, "Join")
    await room.alice.press(lobby, "Start")
    return (room.alice, room.bob)[(await room.saved()).turn]


async def test_a_slow_game_opens_in_a_thread_that_stays_open(room):
    thread = thread_named_in(room, await room.alice.slash("play war", turn_time=HOUR))
    await room.bob.press(room.table_in(thread), "Join")

    assert thread.thread_metadata.auto_archive_duration == 10080
    added = [one.path for one in room.requests if "thread-members" in one.path]
    assert {int(path.rpartition("/")[2]) for path in added} == {room.alice.id, room.bob.id}
    assert not (await room.carol.slash("play war")).is_private


async def test_the_preset_moves_the_lobby_and_its_invitation_lasts(room):
    room.deny_bot(room.channel, "attach_files")
    lobby = await open_lobby(room, invite=room.bob)
    [invitation] = [one for one in room.messages() if "Accept" in one.labels]
    assert "host" in (await room.carol.pick(lobby, "Ways to play", "Slow game")).text

    thread = thread_named_in(room, await room.alice.pick(lobby, "Ways to play", "Slow game"))
    await room.wait(DAY - HOUR)
    await room.bob.press(invitation, "Accept")

    assert not lobby.exists and "Slow game: move when" in room.table_in(thread).text
    assert len((await room.saved(thread)).people) == 2


async def test_setup_moves_it_too(room):
    panel = await room.alice.press(await open_lobby(room), "Setup")
    table = await room.saved()
    await room.alice.send(panel, f"do:{table.id}:set:turn_time", ["7200"])
    assert (await room.saved(thread_named_in(room, panel))).id == table.id


async def test_without_a_thread_it_says_so_and_keeps_its_channel(here):
    assert "couldn't start a thread" in (await here.alice.slash("play war", turn_time=DAY)).text
    await here.bob.press(here.table, "Join")
    await here.wait(DAY - HOUR)

    assert "already here" in (await here.carol.slash("play war")).text
    assert "host" in (await here.bob.press(here.table, "Start")).text
    await here.wait(2 * HOUR)
    await here.bob.press(here.table, "Start")
    assert (await here.saved()).match


async def test_a_turn_has_one_notice_whatever_the_restarts(here):
    mover = await start(here)
    await here.wait(30)
    [notice] = notices(here, mover)
    ends_at = wait_ends_at(await here.saved())
    assert f"<t:{round(ends_at)}:f>" in notice.text and notice.links

    for _ in range(2):
        await here.restart(down_for=60)
        await here.wait(11 * HOUR)
        assert notices(here, mover) == [notice]
    assert wait_ends_at(await here.saved()) == ends_at
    await here.wait(2 * HOUR)
    assert "I'm back" in notice.labels


async def test_half_a_turn_brings_no_second_notice(here):
    mover = await start(here)
    await here.wait(30)
    before = await here.saved()
    while (await here.saved()).revision == before.revision:
        await mover.move(here.table)
    await here.wait(HOUR)
    assert (await here.saved()).turn == before.turn and not notices(here, mover)


async def test_a_turn_lost_to_an_outage_starts_again_only_once(here):
    await start(here)
    for left in (DAY, HOUR):
        await here.wait(DAY - 1800)
        await here.restart(down_for=2 * DAY)
        table = await here.saved()
        assert len(table.present) == 2
        assert wait_ends_at(table) - now(here) == pytest.approx(left, abs=60)


async def test_quiet_hours_hold_the_notice_and_stop_the_clock(here):
    for friend in (here.alice, here.bob):
        await friend.slash("profile", quiet_hours=hours_from_now(here, -1, 6))
    mover = await start(here, HOUR)
    ends_at = wait_ends_at(await here.saved())
    assert f"<t:{round(ends_at)}:R>" in here.table.text

    await here.wait(ends_at - HOUR - 60 - now(here))
    assert not notices(here, mover)
    await here.wait(120)
    assert notices(here, mover)
    await here.wait(HOUR)
    assert len((await here.saved()).present) == 1


async def test_moving_quiet_hours_along_buys_no_endless_turn(here):
    mover = await start(here, 2 * HOUR)
    for _ in range(3):
        await mover.slash("profile", quiet_hours=hours_from_now(here, 0, 10))
        await here.wait(5 * HOUR)
    assert mover.id not in [one.id for one in (await here.saved()).present]


async def test_a_solo_game_waits_for_as_long_as_its_player_has_time(here):
    await here.alice.slash("profile", quiet_hours=hours_from_now(here, 2, 10))
    await here.alice.press(await open_lobby(here, turn_time=DAY), "Start")
    await here.wait(DAY + HOUR)
    assert "already here" in (await here.bob.slash("play war")).text
    await here.wait(DAY)
    assert (await here.saved()).phase is Phase.PUT_AWAY


async def test_a_server_default_takes_a_thread_even_from_a_busy_channel(room):
    rules = HouseRules(defaults={"war": {"turn_time": DAY}})
    await HOUSE_RULES.change(room.bot.database, room.guild.id, lambda _: rules)
    await open_lobby(room)
    thread = thread_named_in(room, await room.bob.slash("play war"))
    assert (await room.saved(thread)).is_slow


@pytest.mark.thorough
async def test_a_rematch_days_later_keeps_the_score_and_takes_one_thread(here):
    lobby = await open_lobby(here, turn_time=DAY, players=2, pairs=6)
    await here.bob.press(lobby, "Join")
    await here.alice.press(lobby, "Start")
    await here.play({here.alice: lobby, here.bob: lobby})
    here.deny_bot(here.channel, "attach_files")
    await here.wait(2 * DAY)

    thread = thread_named_in(here, await here.alice.press(lobby, "Rematch"))
    await here.wait(DAY - HOUR)
    assert (await here.saved(thread)).invited
    assert thread_named_in(here, await here.bob.press(lobby, "Rematch")) == thread
    table = await here.saved(thread)
    assert (len(table.people), table.series.games) == (2, 1)


async def test_a_resumed_game_takes_a_thread(here):
    await here.alice.press(await open_lobby(here, turn_time=HOUR), "Start")
    await here.wait(3 * HOUR)
    here.deny_bot(here.channel, "attach_files")
    thread = thread_named_in(here, await here.alice.slash("resume"))
    assert here.table_in(thread).moves and not any(one.moves for one in here.messages())
