"""Finding your way with /help."""

import re

from discord import AppCommandType

from bot.table.preferences.house_rules import all_options
from bot.wording.options import help_text
from rules import GAMES
from tests.packs import PACKS, WORDS

SLASH = AppCommandType.chat_input


async def test_the_tour_names_every_command_and_credits_the_art(room):
    tour = await room.alice.slash("help")

    commands = {command.name for command in room.env.bot.tree.get_commands(type=SLASH)}
    assert tour.is_private
    assert set(re.findall(r"</([a-z-]+):\d+>", tour.text)) == commands - {"help"}
    for credit in (
        "Twemoji",
        "CC-BY 4.0",
        "creativecommons.org",
        "Fredoka One",
        "Nunito",
        "Noto Sans",
    ):
        assert credit in tour.text


async def test_each_game_has_its_rules_its_options_and_a_picture_of_play(room):
    panel, pictures = await room.alice.slash("help"), set()
    for game in GAMES.values():
        await room.alice.pick(panel, "Read a game's rules", game.title)

        assert PACKS[game.id].story.rules(game.options(), WORDS) in panel.text
        for option in all_options(game):
            assert help_text(WORDS, game, option) in panel.text
        assert panel.picture.size == (1100, 700)
        assert panel.alt.startswith("A game under way.")
        pictures.add(panel.file)

    assert len(pictures) == len(GAMES)
    await room.alice.press(panel, "Back to the tour")
    assert "Twemoji" in panel.text


async def test_a_game_can_be_asked_for_by_name_also_in_a_dm(room):
    rules = await room.alice.slash("help", where=room.alice.user.dm_channel, game="frogs")

    assert rules.text.startswith("### Frogs in the Pond")
    assert "**Winning score** (1 to 9999; usually 100)" in rules.text
    assert "don't know" in (await room.alice.send(rules, "do::help-game:", ["poker"])).text
