"""Review, as players press it."""

import re

import pytest

from bot.runtime.games import reviews
from bot.tools.child import WorkerError
from tests.anywhere.conftest import group  # noqa: F401
from tests.daily import test_playing as daily
from tests.daily.test_playing import same_deals  # noqa: F401
from tests.harness.message import walk
from tests.harness.room import open_room
from tests.in_process import InProcess
from tests.packs import WORDS
from tests.review.games import REVIEWED, play_on


class Counting(InProcess):
    backlog = calls = 0

    async def call(self, *args, **how):
        self.calls += 1
        return await super().call(*args, **how)

    async def stop(self): ...


@pytest.fixture(autouse=True)
def worker(request, monkeypatch):
    """Only the tests that are `unshared` start the real process."""
    counting = Counting()
    if not request.node.get_closest_marker("unshared"):
        monkeypatch.setattr(reviews, "Worker", lambda *_, **__: counting)
    return counting


@pytest.fixture
async def table(room):
    """Alice and Bob have played Concentration at random."""
    await room.spare_pictures()
    table = await room.start("concentration", friends=[room.bob], pairs=6)
    await play_on(room)
    return table


def decisions(page):
    return int(re.search(r"of (\d+) decision", page.text)[1])


@pytest.mark.unshared
@pytest.mark.thorough
async def test_a_player_reads_their_three_costliest_moves_across_a_restart(
    database_location, errors
):
    async with open_room(database_location) as room:
        table = await room.start("concentration", pairs=6)
        await play_on(room)

        review = await room.alice.press(table, "Review")

        first = review.text
        assert review.is_private
        assert re.search(r"as well as Hard in \d+ of \d+ decisions", first)
        assert re.search(r"You chose:\*\* Flip card \d+\.\n\*\*Better:.* You have seen", first)
        assert "Well played" not in first
        assert (review.picture.width, review.labels) == (1100, ["Next"])
        await room.alice.press(review, "Next")
        await room.restart()
        await room.alice.press(review, "Next")
        assert "Lesson 3 of 3" in review.text
        assert review.labels == ["Back"]
        await room.alice.press(review, "Back")
        await room.alice.press(review, "Back")
        assert review.text == first


async def test_good_play_is_praised(room):
    await room.spare_pictures()
    table = await room.start("go-fish")
    await play_on(room, "hard")

    review = await room.alice.press(table, "Review")

    assert "Well played" in review.text
    assert "(100%)" in review.text
    assert review.labels == []


@pytest.mark.spread(1)
@pytest.mark.parametrize("game", REVIEWED)
async def test_in_text_only_the_table_is_told_from_the_players_side(room, game):
    await room.alice.slash("profile", text_only=True)
    await room.bob.slash("profile", text_only=True)
    pack = room.bot.packs[game]
    table = await room.start(game, friends=[room.bob], **pack.short)
    saved = await play_on(room)

    for friend in (room.alice, room.bob):
        page = await friend.press(table, "Review")

        review, seat = await room.bot.parts.reviews.of(saved, friend.id), saved.seat_of(friend.id)
        assert page.file is None
        assert decisions(page) == review.judged
        assert friend.user.name.title() not in page.text
        for decision, _ in review.lessons[:1]:
            assert decision.view.seat == seat
            assert len(page.text.partition("%).")[2].partition("**You")[0].splitlines()) > 3


async def test_with_pictures_it_shows_the_players_own_hand_and_no_other(room):
    table = await room.start("go-fish", friends=[room.bob], players=2)
    await play_on(room)

    review = await room.bob.press(table, "Review")

    assert review.is_private
    assert review.picture.width == 1100
    assert review.alt.startswith("Your hand: ")
    assert re.search(r"Alice: \d+ cards?,", review.alt)
    assert re.search(r"You chose:\*\* Ask Alice for \w+\.\n\*\*Better:\*\* Ask Alice", review.text)


async def test_each_reads_it_in_their_own_language(room, table):
    room.bob.speaks("de")

    assert "**Besser:**" in (await room.bob.press(table, "Review")).text
    assert "**Better:**" in (await room.alice.press(table, "Review")).text


async def test_it_works_on_tokens_alone(group, monkeypatch):  # noqa: F811
    monkeypatch.setattr(reviews, "QUICK_MOVES", 0)
    table = await group.start("concentration", friends=[group.bob], pairs=6)
    await play_on(group)
    ending = table.text

    review = await group.bob.press(table, "Review")
    await group.bob.press(review, "Next")

    assert "Lesson 2" in review.text
    assert table.text == ending


async def test_a_spectator_and_someone_who_was_erased_have_no_moves_to_review(room, table):
    review = await room.bob.press(table, "Review")
    await room.bob.press(await room.bob.slash("forget-me"), "Erase everything")

    assert "none of yours" in (await room.bob.press(review, "Next")).text
    assert "none of yours" in (await room.carol.press(table, "Review")).text
    page = await room.alice.press(table, "Review")
    hers = f"{page.text} {page.alt}"
    assert "Former player" in hers
    assert "Bob" not in hers


async def test_nothing_is_reviewed_before_the_end_nor_in_a_game_of_luck(room):
    await room.spare_pictures()
    table = await room.start("old-maid")
    pressed = f"do:{(await room.saved()).id}:review"
    for forged in (f"{pressed}:", f"{pressed}-at:0"):
        assert "isn't finished" in (await room.alice.send(table, forged)).text
    await play_on(room)

    assert "Review" not in table.labels
    assert "has no review" in (await room.alice.send(table, f"{pressed}:")).text


async def test_whoever_played_a_seat_gets_only_their_own_part_of_it(room):
    await room.spare_pictures()
    dan = room.add_friend("Dan")
    table = await room.start("concentration", friends=[room.bob, dan], players=3, pairs=12)
    await play_on(room, until=lambda now: now.revision >= 30 and now.turn == 0)
    await room.bob.slash("leave")
    await play_on(room, until=lambda now: now.revision >= 42 and now.turn == 0)
    await room.carol.send(table, f"do:{(await room.saved()).id}:take:1")
    saved = await play_on(room)
    moves = await room.bot.tables.store.moves(saved.id, 0, saved.revision)

    his, hers = [await friend.press(table, "Review") for friend in (room.bob, room.carol)]

    assert saved.seat_of(room.carol.id) == 1
    assert decisions(his) == sum(one.seat == 1 for one in moves[:30])
    assert decisions(his) + decisions(hers) < sum(one.seat == 1 for one in moves)
    assert "Carol" not in his.text
    assert "Bob" not in his.text


async def test_turns_that_an_ai_covered_are_not_the_players(room):
    await room.spare_pictures()
    table = await room.start("concentration", friends=[room.bob], pairs=6)
    await play_on(room, until=lambda now: now.turn == 1 and now.revision >= 6)
    before = await room.saved()
    await room.wait(before.setup.turn_time + 1)
    saved = await play_on(room)
    moves = await room.bot.tables.store.moves(saved.id, 0, before.revision)

    assert decisions(await room.bob.press(table, "Review")) == sum(one.seat for one in moves)


async def test_every_move_that_had_a_hint_is_left_out(room):
    await room.spare_pictures()
    table = await room.start("concentration", pairs=6)
    for _ in range(4):
        await room.alice.press(table, "Hint")
        await room.alice.move(table)
    await play_on(room)

    assert "4 moves with a hint are left out" in (await room.alice.press(table, "Review")).text


async def test_many_taps_are_one_piece_of_work_and_a_slow_one_says_so_in_place(room, table, worker):
    worker.backlog, before, asked = 1, len(room.alice.private), len(room.requests)

    for _ in range(5):
        room.alice.tap(table, table.control("Review")["custom_id"])
    await room.settle()

    [review] = room.alice.private[before:]
    assert "Lesson 1" in review.text
    assert "going over your moves" in str(room.requests[asked:])
    await room.alice.press(table, "Review")
    await room.alice.press(review, "Next")
    assert worker.calls == 1


async def test_a_review_that_fails_says_so_in_place_and_cannot_be_tried_for_ever(
    room, table, worker, errors
):
    async def fail(*_, **__):
        raise WorkerError("the helper process stopped")

    worker.backlog, worker.call = 1, fail

    told = [(await room.alice.press(table, "Review")).text for _ in range(7)]

    assert {*told[:6]} == {WORDS.say("reply-went-wrong")}
    assert "done that a lot" in told[6]
    assert len(errors) == 6
    errors.clear()


async def test_the_result_has_no_more_than_three_buttons_in_a_row(table):
    rows = [one for one in walk(table.stored.components) if one["type"] == 1]

    assert [[button["label"] for button in one["components"]] for one in rows] == [
        ["Review", "Replay", "Record"],
        ["Rematch", "Another game", "More"],
    ]


async def test_a_long_queue_refuses_at_once(room, table, worker):
    worker.backlog = reviews.MOST_WAITING

    assert "Try again in two minutes" in (await room.alice.press(table, "Review")).text
    assert worker.calls == 0


async def test_a_forged_page_is_refused_or_is_the_last(room, table):
    review = await room.alice.press(table, "Review")
    address = review.control("Next")["custom_id"].rpartition(":")[0]

    assert "don't know" in (await room.alice.send(review, f"{address}:-1")).text
    await room.alice.send(review, f"{address}:99")
    assert "Lesson 3 of 3" in review.text


async def test_a_daily_deal_is_reviewed_only_once_its_day_is_over(room):
    await room.spare_pictures()
    panel = await daily.begin(room.alice)
    forged = f"do:{daily.table_id(panel)}:review:"
    await daily.finish(room.alice, panel)
    assert "Review" not in panel.labels + (await room.alice.slash("daily")).labels
    assert "still playing this deal" in (await room.alice.send(panel, forged)).text

    await daily.until_midnight(room)

    review = await room.alice.press(await room.alice.slash("daily"), "Review")
    assert "as well as Hard" in review.text
    assert "Review" not in (await room.bob.slash("daily")).labels
