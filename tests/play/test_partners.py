"""Friends choose who partners whom, the lobby shows it, and a rematch keeps it."""

import pytest

from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lobby.seats import banner
from render.paint.legibility import faults
from render.sheets.menus import compose_lobby
from tests.packs import PACKS
from tests.records.club import finish

MENU = "Choose your partner"


def teams(lobby):
    return [line.partition(": ")[2] for line in lobby.alt.splitlines() if " Team " in line]


@pytest.fixture
async def lobby(room):
    lobby = await room.alice.slash("play frogs", teams=True, winning_score=1)
    await room.bob.press(lobby, "Join")
    await room.carol.press(lobby, "Join")
    return lobby


async def test_a_guest_chooses_and_the_lobby_shows_it(room, lobby):
    assert teams(lobby) == ["Alice and Carol", "Bob and open seat"]
    before = lobby.file

    await room.bob.pick(lobby, MENU, "Alice")

    assert teams(lobby) == ["Alice and Bob", "Carol and open seat"]
    assert lobby.file != before
    await room.alice.pick(lobby, MENU, "open seat")
    assert teams(lobby) == ["Carol and Bob", "Alice and open seat"]


async def test_a_choice_follows_the_person_who_has_moved_since_the_menu_was_opened(room, lobby):
    menu = lobby.control(MENU)
    [bob] = [one["value"] for one in menu["options"] if one["label"] == "Bob"]
    await room.bob.pick(lobby, MENU, "Alice")

    await room.carol.send(lobby, menu["custom_id"], [bob])

    assert "Carol and Bob" in teams(lobby)


async def test_nobody_partners_themselves_and_onlookers_move_nobody(room, lobby):
    before = teams(lobby)

    assert "That's you" in (await room.bob.pick(lobby, MENU, "Bob")).text
    assert "Join" in (await room.add_friend("Dave").pick(lobby, MENU, "Bob")).text

    assert teams(lobby) == before


async def test_the_rules_stay_in_reach_of_a_guest_when_their_button_has_no_room(room, lobby):
    rules = await room.bob.pick(lobby, "Ways to play, and the rules", "Rules")

    assert rules.text.startswith("### Frogs in the Pond")


async def test_text_only_play_tells_the_teams(room, lobby):
    await room.bob.slash("profile", text_only=True)

    assert "Team 1: Alice and Carol" in lobby.text


async def test_a_rematch_keeps_them_even_for_those_who_take_no_invitations(room, lobby):
    await room.bob.pick(lobby, MENU, "Alice")
    chosen = [one.person and one.person.id for one in (await room.saved()).seats]
    await room.alice.press(lobby, "Start")
    await finish(room)
    for friend in (room.bob, room.carol):
        await friend.slash("profile", invitations=False)

    await room.alice.press(lobby, "Rematch")
    await room.bob.press(room.table, "Join")
    await room.carol.press(room.table, "Join")

    assert [one.person and one.person.id for one in (await room.saved()).seats] == chosen


async def test_the_picture_of_the_teams_can_be_read(room, lobby):
    table = (await room.saved()).with_seat(1, invited_until=1).with_seat(3, level="medium")

    for language in PACKS.words("en").languages:
        picture = banner(Viewpoint(PACKS.words(language), PACKS["frogs"], table))
        assert faults(compose_lobby(*picture.args), ()) == []
