"""A person's first hand of each game is coached."""

from dataclasses import replace
from itertools import groupby, islice

import pytest

from bot.store.people.preferences import PROFILES
from rules import GAMES
from tests.games.playing import start
from tests.games.tables import page_of, positions, seated, sensibly, text_of
from tests.harness.room import open_room
from tests.packs import SHORT

TIP = "**Tip:** "


def tip_on(match, seat):
    table = seated(match)
    table = table.with_seat(0, person=replace(table.seats[0].person, is_beginner=True))
    return [line for line in text_of(page_of(table, seat)).splitlines() if line.startswith(TIP)]


@pytest.mark.parametrize("game", GAMES)
def test_each_tip_comes_once_and_only_to_the_beginner_who_is_to_move(game):
    played = [one for one in islice(positions(game, choose=sensibly), 60) if one.hand_number == 1]
    is_secret = seated(played[0]).pace.has_secret_hand

    tips = [tip_on(match, 0) for match in played if match.turn == 0]

    told = [tip for (tip, *_), _ in groupby(filter(None, tips))]
    assert tips[0]
    assert 2 <= len(told) == len(set(told))
    for match in played[:8]:
        assert not tip_on(match, 1)
        assert bool(tip_on(match, None)) <= (match.turn == 0 and not is_secret)


async def test_only_the_first_hand_of_each_game_is_coached(room):
    await room.alice.slash("profile", text_only=True)
    _, panels = await start(room, "old-maid", maids_to_end=3, players=2)
    assert TIP in panels[room.alice].text

    await room.play(panels, until=lambda saved: saved.match.hand_number == 2)

    assert "Stop tips" not in panels[room.alice].labels
    assert (await PROFILES.load(room.bot.database, room.alice.id)).games_played == ("old-maid",)
    for game, is_new in (("old-maid", False), ("frogs", True)):
        _, panels = await start(room, game, where=room.add_channel(game))
        assert (TIP in panels[room.alice].text) == is_new


async def test_someone_with_results_from_before_is_no_beginner(room):
    await room.alice.slash("profile", text_only=True)
    _, panels = await start(room, "old-maid", **SHORT["old-maid"])
    await room.play(panels)
    await PROFILES.change(room.bot.database, room.alice.id, lambda p: replace(p, games_played=()))

    _, panels = await start(room, "old-maid")
    await room.alice.slash("profile", four_colours=True)

    assert panels[room.alice].moves
    assert TIP not in panels[room.alice].text


async def test_one_tap_stops_tips_and_the_profile_brings_them_back(room):
    _, panels = await start(room, "frogs")
    hand = panels[room.alice]

    assert "/profile" in (await room.alice.more(hand, "Stop tips")).text
    assert TIP not in hand.text
    assert "Stop tips" not in hand.labels

    await room.alice.press(await room.alice.slash("profile"), "Beginner's tips: off")
    assert TIP in hand.text


async def test_the_first_hand_is_noted_with_its_last_move_in_either_database(
    database_location, luck
):
    async with open_room(database_location) as room:
        await room.alice.slash("profile", text_only=True)
        table, _ = await start(room, "war")

        await room.alice.press(table, "Run to the end")

        profile = await PROFILES.load(room.bot.database, room.alice.id)
        assert (profile.games_played, profile.text_only) == (("war",), True)
