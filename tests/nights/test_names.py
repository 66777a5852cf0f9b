"""Who is who at a night and on the daily board, where names are kept from earlier."""

from dataclasses import replace

from bot.night import rounds
from bot.night.model import Entrant
from bot.pages.night.page import night_page
from bot.table.preferences.portraits import default_portrait
from tests.nights.crowds import signed_up
from tests.nights.evening import Evening
from tests.packs import PACKS, WORDS


def test_people_with_the_same_default_face_get_different_ones_in_the_standings():
    night = signed_up(30, game="war")
    people = (one.person for one in night.entrants)
    alike = tuple(Entrant(replace(one, portrait=default_portrait(one.id))) for one in people)
    night = rounds.start(replace(night, entrants=alike), 0, PACKS)

    lines = night_page(WORDS, PACKS, night, can_draw=True).picture.args[0]

    assert len({line.player.portrait for line in lines}) == 20


async def switch_nicknames(room, was):
    morgan = room.add_friend(f"Morgan {was}", manage_guild=True)
    await morgan.press(await morgan.slash("moderate"), f"Server nicknames only: {was}")


async def test_a_night_keeps_to_a_rule_on_nicknames_that_came_after_the_sign_up(room):
    await room.bob.slash("profile", name="Rude")
    evening = await Evening.held(room, game="war")

    await switch_nicknames(room, was="off")
    assert "Alice · Bob" in evening.message.text
    await room.alice.press(evening.message, "Start")
    [table] = await evening.tables()
    assert {person.name for person in table.people} == {"Alice", "Bob"}

    await switch_nicknames(room, was="on")
    assert "Rude" in evening.message.text


async def test_so_does_the_daily_board_though_the_name_has_been_given_up(room):
    await room.bob.slash("profile", name="Rude", text_only=True)
    page = await room.bob.slash("daily")
    await room.bob.send(page, page.controls[0]["custom_id"])
    await room.bob.slash("profile", name="Ruder")

    await switch_nicknames(room, was="off")

    dailies = room.bot.parts.dailies
    board = await dailies.board(await dailies.store.latest(room.guild.id))
    assert [one.person.name for one in board.tries] == ["Bob"]
