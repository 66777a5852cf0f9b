"""A move keeps the name of whoever made it."""

import json
import re
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from bot.pages.game.page import game_page
from bot.pages.game.replay import film_seatings
from bot.pages.game.viewpoint import Viewpoint
from bot.store.database import write
from bot.table.model import Person
from bot.table.seats import seating
from render import Look, animate
from rules import GAMES
from rules.record import Record
from rules.replay import Reel
from tests.games.playing import start, story
from tests.games.tables import page_of, positions, seated, sensibly, text_of
from tests.packs import PACKS, WORDS
from tests.play.turns import start_at_bobs_turn

ZOE = Person(id=99, name="Zoe", handle="zoe", portrait="🦊")


@pytest.mark.spread(4)
@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_credited_with_nothing_from_the_seats_past(game):
    for match in islice(positions(game), 1, 12):
        at = match.view(None).steps[-1].seat
        before = seated(match, text_only=True)
        table = seating.take_seat(seating.leave(before, 0, at + 1), 0, ZOE, at)

        assert story(text_of(page_of(table))) == story(text_of(page_of(before)))
        hers = game_page(Viewpoint(WORDS, PACKS[game], table, at), None)
        spelled = game_page(Viewpoint(WORDS, PACKS[game], table, at, can_draw=False), None)
        assert not re.search(r"\b(You|you|Zoe)\b", " ".join(story(text_of(spelled))))
        assert not re.search("[Aa]gain", hers.blocks[0])
        drawn = hers.picture.args[1][at]
        assert (drawn.name, drawn.since) == ("Zoe", match.move_count + 1)


async def test_a_covered_player_never_reads_the_ais_move_as_their_own(room):
    await room.bob.slash("profile", text_only=True)
    table, panels = await start_at_bobs_turn(room, turn_time=30)

    await room.wait(31)

    for message in (table, panels[room.bob]):
        assert story(message.text)[-1].startswith("Bob (AI covering) ")

    await room.bob.press(table, "I'm back")
    await room.restart()
    hand = await room.bob.press(table, "My hand")

    assert story(hand.text)[-1].startswith("Bob (AI covering) ")
    assert story(table.text)[-1].startswith("Bob (AI covering) ")


async def war_that_bob_left(room):
    """Bob flips once, the AI takes his seat for the rest."""
    table, _ = await start(room, "war", friends=[room.bob])
    await room.alice.press(table, "Flip")
    await room.bob.press(table, "Flip")
    await room.bob.slash("leave")
    await room.alice.press(table, "Flip")
    await room.alice.press(table, "Run to the end")
    return table


async def first_moves(room, table):
    """As the replay tells them."""
    replay, told = await room.alice.press(table, "Replay"), []
    for _ in range(4):
        await room.alice.press(replay, "Next")
        told += story(replay.text)
    return told


def flippers(told):
    return [line.split(" flipped ")[0] for line in told]


@pytest.mark.thorough
async def test_a_replay_keeps_a_leavers_name_until_they_ask_to_be_forgotten(room):
    await room.spare_pictures()
    table = await war_that_bob_left(room)
    await room.restart()

    first, second, *next_battle = flippers(await first_moves(room, table))
    assert (first, second) == ("Alice", "Bob")
    assert sum(name.endswith("(AI)") for name in next_battle) == 1

    await room.bob.press(await room.bob.slash("forget-me"), "Erase everything")

    assert flippers(await first_moves(room, table)) == ["Alice", "Former player", *next_battle]
    [(state,)] = await room.bot.database.rows("SELECT state FROM tables")
    assert "bob" not in state.lower()


async def test_a_game_saved_by_the_first_release_is_told_from_its_moves(room):
    table = await war_that_bob_left(room)
    _, _, *next_battle = flippers(await first_moves(room, table))
    [(state,)] = await room.bot.database.rows("SELECT state FROM tables")
    older = {name: value for name, value in json.loads(state).items() if name != "stints"}
    older["news"] = None  # the only place where a leaver's name was kept, for a while
    await write(room.bot.database, "UPDATE tables SET state = ?", json.dumps(older))
    await room.restart()

    assert flippers(await first_moves(room, table)) == ["Alice", "Former player", *next_battle]


def test_the_film_changes_a_seats_name_where_the_seat_changed_hands():
    played = [*positions("old-maid", choose=sensibly)]
    reel = Reel.of(Record.of(played[-1], (str(sensibly(match)) for match in played[:-1])))
    table = replace(seating.leave(seated(played[5]), 0, 2), match=played[-1])
    hand = reel.hand(0)

    seatings = film_seatings(WORDS, table, reel, hand)

    assert {made: seated[1].is_ai for made, seated in seatings.items()} == {0: False, 5: True}
    assert seatings[0][1].name == "Bob"
    film = partial(animate, [hand.views(6)], look=Look(), scene=PACKS["old-maid"].scene)
    assert film(seatings[0], changes={0: seatings[5]}) == film(seatings[5])
