"""Every table has the same cards, and nothing gives them away until the round is over."""

import pytest

from bot.night import duplicate, rounds
from bot.night.draw import table_sizes
from bot.night.games import options_of
from bot.night.model import Plan, Round, Sitting, Stage
from bot.pages.controls.ids import KINDS, TableAction
from bot.table.results.lead import lead_at
from tests.nights.crowds import scored, signed_up
from tests.nights.evening import Evening
from tests.packs import PACKS

SEALED = "Other tables are playing these cards"
AFTERWARDS = ("replay:", "replay-at:0.0.first", "record:", "review:", "review-at:1")


async def started(room, people, game="concentration", **options):
    evening = await Evening.held(room, people, game=game, **options)
    await evening.switch_on("Duplicate")
    await room.alice.press(evening.message, "Start")
    return evening


async def clear_board(evening, at, *, misses=0):
    """After so many turns without a pair, whoever is next takes them all."""
    table = (await evening.tables())[at]
    board = table.dealt.state.board
    places = sorted(range(len(board)), key=lambda place: str(board[place]))
    for place in [places[0], places[-1]] * misses + places:
        table = await evening.room.bot.tables.get(table.id)
        if table.turn is not None:
            friend = evening.friend(table.seats[table.turn].person)
            move = f"move:{table.id}:{table.revision}:flip {place + 1}"
            await friend.send(friend.dms[-1], move)


async def answer(evening, friend, table, action):
    told = await friend.send(evening.table_message(table), f"do:{table.id}:{action}")
    return told.text if told else ""


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", PACKS)
def test_every_table_has_the_same_seats(game):
    for count in range(2, 40):
        people, seats = zip(
            *table_sizes(options_of(PACKS[game]), count, are_alike=True), strict=True
        )
        assert sum(people) == count and len({*seats}) == 1 and max(people) - min(people) <= 1


def test_four_people_make_two_tables_where_the_game_allows_it():
    assert table_sizes(options_of(PACKS["go-fish"]), 4, are_alike=True) == [(2, 2), (2, 2)]


def test_the_night_chooses_no_game_of_pure_luck():
    night = rounds.start(signed_up(4, length=10, plan=Plan(is_duplicate=True)), 0, PACKS)
    while (night := scored(night)).is_open:
        night = rounds.next_round(night, 0, PACKS, ())
    assert not {one.game for one in night.rounds} & {"war", "old-maid"}


def test_losing_by_less_than_the_others_with_those_cards_is_a_win():
    leads = [(-5, 5), (-30, 30), (-30, 30)]
    played = Round("gin-rummy", tuple(Sitting((1,), 2, leads=one) for one in leads), 0)
    points = [duplicate.points_by_seat(played, at) for at in range(3)]
    assert points == [[100, 40], [55, 85], [55, 85]]


async def test_a_round_is_sealed_until_its_last_table_ends_and_is_then_compared(room):
    evening = await started(room, 4, rounds=2)
    first, second = await evening.tables()
    assert first.dealt.state == second.dealt.state
    cheat, early = evening.friend(second.people[0]), evening.friend(first.people[0])
    public = evening.table_message(first)

    assert not public.moves and "My hand" in public.labels
    for action in ("watch:", "details:", "last-hand:", "more:"):
        assert SEALED in await answer(evening, cheat, first, action)
    await clear_board(evening, 0)
    await room.restart()
    for friend, action in ((one, action) for one in (cheat, early) for action in AFTERWARDS):
        assert SEALED in await answer(evening, friend, first, action)
    assert "pair" not in public.text and not any((await evening.points()).values())

    await clear_board(evening, 1, misses=1)

    night, (first, second) = await evening.night(), await evening.tables()
    assert night.stage is Stage.BREAK and "Points for the night" in public.text
    ours, theirs = lead_at(first, 0), lead_at(second, 0)
    expected = (100, 40) if ours > 0 else (40, 100)
    assert {ours, theirs} == {8, -8}
    assert [one.points for one in night.sittings] == [expected, expected[::-1]]
    place = await early.press(evening.message, "My place")
    assert f"{ours:+} · {second.people[0].name}\xa0{theirs:+}" in place.text
    assert SEALED not in (await cheat.press(public, "Replay")).text
    assert "as well as Hard" in (await early.press(public, "Review")).text
    await room.alice.press(evening.message, "Skip the break")
    assert (await evening.tables())[0].seed != first.seed


@pytest.mark.spread(1)
@pytest.mark.parametrize("game", ["hearts", "euchre", "concentration"])
async def test_no_control_shows_another_table_to_a_rival(room, game):
    evening = await started(room, 5 if game != "concentration" else 4, game, pictures=True)
    first, second = await evening.tables()
    cheat, thread = evening.friend(second.people[0]), evening.thread_of(first)
    at_the_deal = str(evening.table_message(first).stored.components)
    await evening.play(only=slice(1), moves=6)
    assert str(evening.table_message(first).stored.components) == at_the_deal

    for name, kind in KINDS.items():
        if issubclass(kind, TableAction) and not kind.opens_form:
            await room.wait(1)
            await answer(evening, cheat, first, f"{name}:")
    for command in ("hand", "table", "games"):
        await cheat.slash(command, where=thread)

    seen = cheat.sees(thread)
    assert len(seen) > 20 and not any(one.file or one.moves for one in seen)
    assert not any(first.seed.hex() in str(one.stored.components) for one in seen)


@pytest.mark.thorough
async def test_a_table_that_is_alone_is_compared_with_ai_players(room):
    evening = await started(room, 2, rounds=1)
    assert "only one table" in room.messages(evening.threads[0])[0].text

    await clear_board(evening, 0)

    [table], [played] = await evening.tables(), (await evening.night()).rounds
    ours, theirs = lead_at(table, 0), played.ai_leads[0]
    assert played.sittings[0].points[0] == (70 if ours == theirs else 100 if ours > theirs else 40)
    assert (
        f"AI\xa0{theirs:+}"
        in (await evening.friend(table.people[0]).press(evening.message, "My place")).text
    )


@pytest.mark.thorough
async def test_a_table_that_was_abandoned_is_finished_for_the_comparison(room):
    evening = await started(room, 4, rounds=1)
    first, _ = await evening.tables()
    for person in first.people:
        await evening.friend(person).slash("leave", where=evening.thread_of(first))

    await clear_board(evening, 1, misses=1)

    night = await evening.night()
    assert night.stage is Stage.FINISHED and night.sittings[0].points == (0, 0)
    assert sum(night.sittings[1].points) == 140 and night.sittings[0].leads != (0, 0)


@pytest.mark.thorough
async def test_calling_it_off_unseals_a_game_that_was_over(room):
    evening = await started(room, 4)
    await clear_board(evening, 0)
    morgan = room.add_friend("Morgan", manage_guild=True)

    await morgan.press(await morgan.press(evening.message, "Call it off"), "Call it off")

    tables = await evening.tables()
    assert not any(one.is_sealed or one.is_live for one in tables)
    assert "Replay" in evening.table_message(tables[0]).labels


@pytest.mark.thorough
async def test_a_table_that_opens_late_and_after_a_restart_gets_the_same_unseen_cards(room):
    evening = await started(room, 2)  # which leaves a thread for the first table
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Call it off")
    evening.friends += [room.carol, room.add_friend("Dan")]
    await room.alice.press(evening.message, "Another night")
    for friend in evening.friends[1:]:
        await friend.press(evening.message, "Join")
    room.fail("POST", f"/channels/{room.channel.id}/threads", status=503, code=0, times=None)
    await room.alice.press(evening.message, "Start")
    await clear_board(evening, 0)
    first, second = await evening.tables()
    assert first.is_sealed and not first.is_live and second is None

    room.heal()
    await room.restart()

    first, second = await evening.tables()
    assert first.is_sealed and second.seed == first.seed
