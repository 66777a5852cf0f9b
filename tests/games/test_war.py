"""War at the table."""

from itertools import pairwise

from bot.table.model import Phase
from render.paint.canvas import Box
from rules.games.war import Tied
from tests.games.playing import alts, frames, grid, start, story
from tests.games.tables import page_of, positions, seated, text_of
from tests.harness.room import SLOW_BEAT
from tests.render.tables import read


def ties(saved):
    return sum(isinstance(event, Tied) for event in saved.match.view(None).events)


async def test_a_run_stops_at_each_war(room):
    table, _ = await start(room, "war")

    for wars in (1, 2):
        await room.alice.press(table, "Run to next war")

        assert ties(await room.saved()) == wars
        assert "Flip to fight the war!" in table.text
        assert "war!" in table.alt.lower()
        assert "Flip" in table.labels
        assert "running" not in table.text


async def test_with_no_pauses_running_to_the_end_takes_few_edits(room):
    table, _ = await start(room, "war")
    before = len(room.requests)

    await room.alice.press(table, "Run to the end")

    saved = await room.saved()
    assert saved.phase is Phase.FINISHED
    assert saved.revision > 200
    assert len(frames(room.requests[before:])) <= 10
    assert "took every card" in table.text


async def test_the_run_is_the_main_button_and_plays_out_on_the_table(slow_room):
    table, _ = await start(slow_room, "war")
    assert [one["label"] for one in table.moves if one["style"] == 1] == ["Run to the end"]
    before = len(slow_room.requests)

    await slow_room.alice.press(table, "Run to the end")
    await slow_room.wait(10 * SLOW_BEAT)

    assert "Rematch" not in table.labels
    assert 5 < len(set(alts(slow_room.requests[before:]))) <= 11


async def test_starting_a_run_moves_no_button_so_a_second_tap_cannot_stop_it(slow_room):
    def shape():
        return table.text.count("\n"), [[one["label"] for one in row] for row in grid(table)]

    await slow_room.alice.slash("profile", tips=False)
    table, _ = await start(slow_room, "war")
    before, others = shape(), table.labels[3:]

    await slow_room.alice.press(table, "Run to the end")

    assert shape() == before
    assert table.labels[2:] == [*others, "Stop"]


async def test_an_order_can_be_given_out_of_turn_and_runs_only_that_side(room):
    table, _ = await start(room, "war", friends=[room.bob])
    from_the_first_frame = table.control("Run to the end")["custom_id"]

    assert await room.bob.press(table, "Run to the end") is None
    assert "Bob is running to the end." in table.text
    assert (await room.saved()).revision == 0

    await room.alice.press(table, "Flip")
    assert (await room.saved()).match.view(None).battles == 1

    assert await room.alice.send(table, from_the_first_frame) is None
    assert "Rematch" in table.labels


async def test_neither_a_stranger_nor_a_made_up_order_runs_anything(room):
    table, _ = await start(room, "war", friends=[room.bob])
    made_up = table.control("Run to the end")["custom_id"].replace("end", "away")

    assert (await room.carol.press(table, "Run to the end")).is_private
    assert (await room.alice.send(table, made_up)).is_private

    saved = await room.saved()
    assert (saved.revision, [seat.order for seat in saved.seats]) == (0, [None, None])


async def test_a_result_stays_before_the_ai_leads_again(slow_room):
    table, _ = await start(slow_room, "war")
    while "(AI) took" not in table.alt:
        await slow_room.alice.press(table, "Flip")
        await slow_room.wait(SLOW_BEAT)
    result = table.alt

    await slow_room.wait(1.9 * SLOW_BEAT)
    assert table.alt == result
    assert "Flip" not in table.labels

    await slow_room.wait(0.2 * SLOW_BEAT)
    assert "(AI) flipped" in table.alt
    assert "(AI) flipped" not in result


def test_halfway_through_a_war_the_new_card_does_not_face_the_old_one():
    def facing(match):
        between_the_piles = Box(360, 190, 380, 270)
        return read(match.view(None), within=between_the_piles)

    tie, halfway = next(pair for pair in pairwise(positions("war")) if pair[0].state.wars)

    assert len(facing(tie)) == 4
    card = halfway.view(None).table[0][-1].card
    assert facing(halfway) == [str(card.rank), card.suit.name.lower()]


def test_a_double_war_is_told_tie_by_tie():
    match = next(one for seed in range(9) for one in positions("war", seed) if one.state.wars == 2)

    *_, first, second = story(text_of(page_of(seated(match, text_only=True))))

    assert first.endswith("**War!**")
    assert second.count("laid 3 down") == 2
    assert second.endswith("**Double war!**")


async def at_a_tie(room):
    table, _ = await start(room, "war", friends=[room.bob])
    await room.bob.press(table, "Run to next war")
    await room.alice.press(table, "Run to next war")
    assert ties(await room.saved()) == 1
    return table


async def test_a_tie_ends_both_runs_at_once(room):
    table = await at_a_tie(room)

    assert "running" not in table.text
    assert "Stop" not in table.labels


async def test_the_second_seats_run_given_at_a_tie_goes_on_to_the_next_war(room):
    table = await at_a_tie(room)

    await room.bob.press(table, "Run to next war")
    await room.restart()
    await room.alice.press(table, "Flip")

    assert (await room.saved()).match.view(None).wars == 0
    assert "Bob is running to the next war." in table.text

    await room.alice.press(table, "Run to next war")

    assert ties(await room.saved()) == 2


async def test_one_tap_on_an_old_frame_stops_a_run(slow_room):
    room = slow_room
    table, _ = await start(room, "war")
    await room.alice.press(table, "Run to the end")
    stop = table.control("Stop")["custom_id"]
    await room.wait(SLOW_BEAT)
    raced_to = (await room.saved()).revision
    assert raced_to > 2

    replies = [await room.alice.send(table, stop), await room.alice.send(table, stop)]
    await room.wait(9 * SLOW_BEAT)

    assert replies == [None, None]
    assert (await room.saved()).revision <= raced_to + 2
    assert "Flip" in table.labels
    assert "Stop" not in table.labels


async def test_nobody_stops_anothers_run(room):
    table, _ = await start(room, "war", friends=[room.bob])
    await room.bob.press(table, "Run to the end")

    assert "Your side isn't running" in (await room.alice.press(table, "Stop")).text
    assert (await room.carol.press(table, "Stop")).is_private
    assert "Bob is running to the end." in table.text
