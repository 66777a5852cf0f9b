"""An organiser shapes a night: its name, its games and their rules."""

import json
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from bot.night import rounds, schedule
from bot.night.games import open_options
from bot.night.model import Closing, Night, Plan
from bot.pages.night.page import night_page
from bot.table.options import DAY
from bot.table.preferences.house_rules import HouseRules
from tests.nights.crowds import scored, signed_up
from tests.nights.evening import QUICK, Evening, events
from tests.packs import PACKS, WORDS

HOSTILE = "@everyone **[a](http://b.co)**"


async def shaped(room, **options):
    evening, alice = await Evening.held(room, **options), room.alice
    panel = await evening.setup()
    await alice.fill_in(panel, "Name", "  Friday   Club ")
    await alice.press(panel, "Games")
    await alice.pick(panel, "Rounds", "2 rounds")
    await alice.pick(panel, "Round 1: Any game", "Gin Rummy")
    await alice.pick(panel, "Round 2: Any game", "Euchre")
    await alice.press(panel, "Rules")
    await alice.press(panel, "Oklahoma: off")
    return evening


def games_of(night, house):
    night = rounds.start(night, 0, PACKS, house=house)
    while (night := scored(night)).is_open:
        night = rounds.next_round(night, 0, PACKS, (), house)
    return [one.game for one in night.rounds]


async def test_a_night_is_played_as_it_was_shaped(room):
    evening = await shaped(room)
    assert evening.message.text.startswith("### Friday Club\n")
    assert "Gin Rummy → Euchre · 2 rounds" in evening.message.text
    assert "**Gin Rummy** · Oklahoma" in evening.message.text
    assert "Friday Club" in (await room.bob.slash("games")).text

    await room.alice.press(evening.message, "Start")

    [table] = await evening.tables()
    assert (table.game.id, table.options.oklahoma) == ("gin-rummy", True)
    assert evening.thread_of(table).name == "Friday Club · Table 1"
    assert "Oklahoma" in room.messages(evening.thread_of(table))[0].text
    await evening.set_points(Alice=100, Bob=40)
    await room.alice.press(evening.message, "Skip the break")
    assert (await evening.tables())[0].game.id == "euchre"


async def test_setup_is_the_organiser_s_and_closes_at_the_deal(room):
    evening = await Evening.held(room, game=QUICK)
    assert "Only the organiser" in (await room.bob.press(evening.message, "Setup")).text
    panel = await evening.setup()
    forged = await room.bob.send(evening.message, panel.control("Duplicate: off")["custom_id"])
    assert "Only the organiser" in forged.text

    await room.alice.press(evening.message, "Start")

    assert "Setup" not in evening.message.labels
    assert "has begun" in (await room.alice.press(panel, "Duplicate: off")).text
    assert (await evening.night()).plan == Plan()


async def test_bad_input_is_refused_and_nothing_is_lost(room):
    evening = await shaped(room)
    before, panel = await evening.night(), await evening.setup()
    assert "nothing to read" in (await room.alice.fill_in(panel, "Name", "\u200b \u202e")).text
    for name, fields, values in [
        ("night-name", "", ["x" * 33]),
        ("night-length", "", ["11"]),
        ("night-game", "/2", ["war"]),
        ("night-game", "/0", ["poker"]),
        ("night-set", "/spades/hands=9", None),
        ("night-set", "/spades/no_nil=3", None),
        ("night-set", "/war/face_down", ["7"]),
    ]:
        refusal = await room.alice.send(panel, f"do::{name}:{before.id}{fields}", values)
        assert refusal.is_private and "went wrong" not in refusal.text
    assert await evening.night() == before


async def test_a_name_is_text_and_goes_with_whoever_gave_it(room):
    evening = await Evening.held(room, game="war", starts="in 2h", pictures=True)
    await room.alice.fill_in(await evening.setup(), "Name", HOSTILE)
    assert [one.name for one in events(room)] == [HOSTILE]
    await room.wait(2 * 3600 + 1)

    [thread] = evening.threads
    reminder = next(one for one in room.messages() if one.pinged)
    assert HOSTILE in room.bot.get_channel(thread.id).name
    for message in (evening.message, reminder, room.messages(thread)[0]):
        assert "everyone" in message.text
        assert not any(live in message.text for live in ("@everyone", "[a](", "http://"))
    await room.alice.press(await room.alice.slash("forget-me"), "Erase everything")
    assert "everyone" not in evening.message.text
    assert "everyone" not in str(await room.bot.database.rows("SELECT state FROM nights"))
    assert [one.name for one in events(room)] == ["Card night"]


async def test_a_name_that_the_server_s_filter_refuses_does_not_stop_the_night(room):
    evening = await Evening.held(room, game=QUICK)
    await room.alice.fill_in(await evening.setup(), "Name", "Rude")
    room.fail("POST", f"/channels/{room.channel.id}/threads", status=400, code=200001, times=1)

    await room.alice.press(evening.message, "Start")

    [table] = await evening.tables()
    assert table.is_live and evening.thread_of(table).name == "Card night · Table 1"


@pytest.mark.spread(1)
@pytest.mark.parametrize("weekly", [True, False])
async def test_the_next_night_keeps_it_all(room, weekly):
    evening = await shaped(room, **{"starts": "in 2h", "weekly": True} if weekly else {})
    await evening.switch_on("Fixed partners", "Duplicate")
    await evening.pair(room.alice, room.bob)
    first = await evening.night()
    question = await room.alice.press(evening.message, "Call it off")
    await room.alice.press(question, "Only this week" if weekly else "Call it off")
    if weekly:
        await room.restart(down_for=DAY)
    else:
        await room.bob.press(evening.message, "Another night")

    following = await evening.night()
    assert following.id != first.id and (following.plan, following.length) == (first.plan, 2)
    assert [one.partner for one in following.entrants] == [0]
    assert "Gin Rummy → Euchre" in evening.message.text and "Join" in evening.message.labels


def test_a_server_s_defaults_apply_apart_from_length_and_under_the_organiser_s():
    theirs = {"winning_score": 5, "hands": 9, "no_nil": True, "no_bags": True}
    house = HouseRules(defaults={"spades": theirs | {"skill": "hard", "turn_time": DAY}})
    night = signed_up(4, game="spades", plan=Plan(rules={"spades": {"no_bags": False}}))

    [played] = rounds.start(night, 0, PACKS, house=house).rounds

    assert rounds.table_values(PACKS["spades"], 4, played.rules) == {
        **{"players": 4, "winning_score": 500, "hands": 2, "turn_time": rounds.TURN_SECONDS},
        **{"no_nil": True, "no_bags": False, "skill": "hard"},
    }


def test_no_house_rule_sets_a_game_s_length():
    names = {one.name for pack in PACKS.values() for one in open_options(pack)}
    assert {"deck", "teams", "face_down"} <= names
    assert not names & {"players", "pairs", "hands", "books_to_win", "maids_to_end", "losing_score"}


def test_a_round_of_any_game_does_not_repeat_one_that_is_planned():
    house = HouseRules(games_off=tuple({*PACKS} - {"hearts", "war", "spades"}))
    night = signed_up(4, plan=Plan(games=("", "hearts", "spades")))
    assert games_of(night, house) == ["war", "hearts", "spades"]


def test_a_game_that_is_off_is_skipped_even_if_it_was_planned():
    house = HouseRules(games_off=tuple({*PACKS} - {"hearts", "war"}))
    assert games_of(signed_up(4, game="euchre"), house) == ["hearts", "war", "hearts"]


def test_a_weekly_night_that_was_stored_without_a_plan_goes_on_as_it_was():
    night = schedule.scheduled(signed_up(4, game="war"), 0, 2e9)
    night = replace(night, weekly=schedule.weekly_from(2e9, "UTC"))
    night, adapter = rounds.start(night, 0, PACKS), TypeAdapter(Night)
    stored = json.loads(adapter.dump_json(night))
    [played] = stored["rounds"]
    del stored["plan"], stored["event"]["name"], stored["event"]["length"]
    del played["rules"], played["seed"], played["ai_leads"]
    for part, field in ((played["sittings"], "leads"), (stored["entrants"], "partner")):
        for one in part:
            del one[field]

    opened = adapter.validate_json(json.dumps(stored))

    assert opened == night
    assert schedule.next_week(rounds.close(opened, 0, Closing.CALLED_OFF)).planned == ("war",) * 3


@pytest.mark.thorough
async def test_a_barred_person_s_name_for_a_night_does_not_come_back(room):
    evening, morgan = await Evening.held(room), room.add_friend("Morgan", manage_guild=True)
    await room.alice.fill_in(await evening.setup(), "Name", "Rude")
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Call it off")
    await morgan.slash("bar", member=room.alice)

    await room.bob.press(evening.message, "Another night")

    assert "Join" in evening.message.labels and "Rude" not in evening.message.text


def test_the_name_heads_the_picture_unless_none_of_it_can_be_drawn():
    def drawn(name):
        night = rounds.start(signed_up(2, plan=Plan(name=name)), 0, PACKS)
        picture = night_page(WORDS, PACKS, night, can_draw=True).picture
        return picture.draw(*picture.args)

    assert drawn("</text>&<svg") != drawn("") == drawn("\N{EGYPTIAN HIEROGLYPH A001}")
