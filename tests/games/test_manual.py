"""Each game's page of the manual keeps up with the game."""

import re

import pytest
from PIL import Image

from rules import GAMES
from tests import pictures

PAGES = pictures.FOLDER.parent / "players" / "games"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_gives_every_option_with_its_range_and_default(game):
    text = (PAGES / f"{game.id}.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \| (.*?) \|", text, re.MULTILINE)
    listed = {name: (values.removesuffix(" †"), default) for name, values, default in rows}

    for option in game.options.declared():
        if option.is_switch:
            assert listed.pop(option.name) == ("on or off", "off")
        elif not option.is_fixed:
            values = option.allowed.removeprefix("a whole number from ")
            assert listed.pop(option.name) == (values, str(option.default or "unset"))
    assert [*listed] == ["skill"] * game.has_levels
    assert (PAGES / re.search(r"!\[.+\]\((.+)\)", text)[1]).is_file()


def test_the_pictures_can_be_drawn_again(tmp_path):
    pictures.draw_all(tmp_path)

    for game in GAMES:
        with Image.open(tmp_path / f"{game}.png") as drawn:
            assert drawn.size == (1100, 700)
