"""The fullest seasons, for holding their pages to Discord's limits."""

from dataclasses import replace
from itertools import cycle

from bot.pages.season.page import SeasonReader
from bot.season.calendar import Season
from bot.season.points import BEST
from bot.season.standings import TOP, Placed, RoleTrouble, SeasonSettings, SeasonTable
from bot.table.model import Person

DECEMBER = 2026 * 12 + 11
BIG_ID = 10**18


def fullest(names):
    earlier = [Season(BIG_ID, at, at + 2, 2e9, True) for at in range(DECEMBER, DECEMBER - 90, -3)]
    counted = {source: [153] * most for source, most in BEST.items()}
    *top, own = (
        Placed(1, Person(id=at + 1, name=name, handle=f"{at:012}", portrait="🦊"), counted)
        for at, name in zip(range(TOP + 1), cycle(names))
    )
    table = SeasonTable(earlier[0], top, 20_000, replace(own, place=19_999))
    return {
        "standings": [table],
        "previous": [table],
        "earlier": [earlier],
        "titles": [earlier],
        "everyone": [top],
        "season": earlier[:1],
        "days_left": [92],
        "viewer": [SeasonReader(False, True, True), SeasonReader(True, False, False)],
        "settings": [SeasonSettings(3, BIG_ID, BIG_ID), SeasonSettings()],
        "zone": ["", "Etc/GMT+12"],
        "trouble": [*RoleTrouble, None],
    }
