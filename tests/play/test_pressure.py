"""A process that is behind skips what nobody need see, and nothing else."""

import re

import pytest

from bot.chat.delivery.live_message import Urgency
from bot.chat.delivery.table_messages import TableMessages
from bot.pages.messages import TABLE, Kind, MessageKey
from bot.runtime.games.auto_play import SHORTEST_RUN, AutoPlay
from bot.runtime.games.table_cache import TableCache
from bot.runtime.renderer import Renderer
from bot.store.games.messages import Address
from bot.table.clocks.deadlines import IDLE_SECONDS
from bot.table.moves.play import hold
from tests.harness.room import SLOW_BEAT


@pytest.fixture(params=[0, 1], ids=["quiet", "behind"])
def is_behind(request, monkeypatch):
    monkeypatch.setattr(AutoPlay, "pressure", lambda _: request.param)
    return bool(request.param)


async def one_round(room, game, **options):
    """Each position that was saved, from Alice's move until she is to move again."""
    await room.start(game, players=4, **options)
    await room.alice.press(room.table, "My hand")
    positions = []

    async def watch(old, new):
        positions.append(new)

    room.bot.tables.watchers.append(watch)
    while len(positions) < 2 or positions[-2].turn == 0:
        positions.clear()
        await room.alice.move(room.alice.panel)
    return positions


def revisions_drawn(room):
    return {int(one) for one in re.findall(r"table-(\d+)\.png", str(room.requests))}


async def test_ai_turns_share_a_frame_only_under_pressure(room, is_behind):
    positions = await one_round(room, "crazy-eights")

    assert [one.turn for one in positions] == ([1, 0] if is_behind else [1, 2, 3, 0])
    assert room.alice.panel.moves


async def test_what_must_be_seen_is_seen_under_pressure_too(room, is_behind):
    positions = await one_round(room, "old-maid")

    assert [one.turn for one in positions] == [1, 2, 3, 0]
    assert all(map(hold, positions))
    assert {one.revision for one in positions} <= revisions_drawn(room)


async def test_play_waits_out_a_long_queue_only_under_pressure_and_not_for_ever(room, is_behind):
    [must_be_seen, *_] = await one_round(room, "old-maid")
    waits = []

    async def never_seen(table, seconds):
        waits.append(seconds)
        return False

    playing = AutoPlay(room.bot.tables, None, beat=0, seen=never_seen, drawing=None)
    with room.env._bot_scope():
        await playing.watch(None, must_be_seen)
    await room.settle()

    assert sum(waits) == (630 if is_behind else 10)
    assert sum(waits) < IDLE_SECONDS


def urgency_of_dm(table):
    """For someone whose last press was on a private panel in the channel."""
    user_id = table.host_id
    messages = TableMessages(table, {}, start_writer=lambda *_: None)
    messages.note_focus(user_id, MessageKey(Kind.PANEL, user_id))
    messages.show(table)
    return messages[MessageKey(Kind.DM, user_id)].urgency


async def test_a_dm_can_wait_only_once_its_owner_has_moved_elsewhere(room):
    await room.start("crazy-eights", players=4)
    first = await room.saved()
    await room.alice.press(room.table, "My hand")
    await room.alice.move(room.alice.panel)
    later = await room.saved()

    assert first.turn == later.turn == 0
    assert (urgency_of_dm(first), urgency_of_dm(later)) == (Urgency.TURN, Urgency.CATCH_UP)


async def test_a_lobby_that_is_not_yet_posted_goes_as_soon_as_a_click(room):
    await room.alice.slash("play war")
    lobby = await room.saved()

    def urgency(addresses):
        messages = TableMessages(lobby, addresses, start_writer=lambda *_: None)
        messages.show(lobby)
        return messages[TABLE].urgency

    assert (urgency({}), urgency({TABLE: Address(1, 2)})) == (Urgency.CLICK, Urgency.TURN)


@pytest.mark.parametrize(("in_use", "kept"), [(0, 20), (200, 50), (4000, 1000)])
def test_more_results_are_kept_for_a_rematch_among_more_tables(in_use, kept):
    cache = TableCache(60, lambda: 0, fewest_stopped=20)
    for number in range(in_use):
        cache.keep(f"live {number}", "table", is_in_use=True)

    for number in range(2000):
        cache.keep(str(number), "result", is_in_use=False)

    assert [one for one in range(2000) if cache.get(str(one))] == [*range(2000 - kept, 2000)]


def test_a_table_is_let_go_only_when_it_has_been_unused_for_the_whole_time():
    now = 0
    cache = TableCache(60, lambda: now, fewest_stopped=20)
    for now, name in [(0, "used"), (1, "unused"), (59, "used"), (61, "new")]:
        cache.keep(name, f"kept at {now}", is_in_use=True)

    assert [*map(cache.get, ["used", "unused", "new"])] == ["kept at 59", None, "kept at 61"]


async def test_only_the_picture_that_answers_a_click_is_in_a_hurry(room, monkeypatch):
    await room.start("old-maid", players=4)
    await room.alice.press(room.table, "My hand")
    await room.alice.move(room.alice.panel)
    before, hurried, draw = (await room.saved()).revision, {}, Renderer.draw

    async def noted(renderer, picture, *, can_wait=False):
        hurried.setdefault(picture.filename, not can_wait)
        return await draw(renderer, picture, can_wait=can_wait)

    monkeypatch.setattr(Renderer, "draw", noted)
    await room.alice.move(room.alice.panel)

    assert [name for name in hurried if hurried[name]] == [f"table-{before + 1}.png"]
    assert hurried[f"table-{before + 2}.png"] is False


async def test_a_run_is_a_show_only_while_there_is_time_for_one(slow_room, is_behind):
    room = slow_room
    table = await room.start("war")
    await room.alice.press(table, "Run to the end")
    before = (await room.saved()).revision

    await room.wait(2 * SLOW_BEAT)

    after = await room.saved()
    assert (after.revision - before >= SHORTEST_RUN or after.turn is None) == is_behind
