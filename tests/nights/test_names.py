"""Who is who at a night and on the daily board, where names are kept from earlier."""

from tests.nights.evening import Evening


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
