"""A season's standings as a file for a spreadsheet."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from bot.layout import File, Page, page
from bot.season.calendar import Season, first_day
from bot.season.points import Source
from bot.season.standings import Placed
from bot.wording import Words
from bot.wording.names import cleaned
from bot.wording.seasons import season_name

COLUMNS = ("place", "name", "username", "points")

# Where Excel's own separator is a semicolon, a cell begins after each of those, even in quotes.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-+=@\uff0d\uff0b\uff1d\uff20])""")
_NUMBER_OR_DATE = re.compile(r"[\W_]*\d[\W\d_eE]*")


def export_page(words: Words, season: Season, everyone: Iterable[Placed]) -> Page:
    text = StringIO()
    sheet = csv.writer(text)
    sheet.writerow(
        [
            *(words.say(f"season-column.{column}") for column in COLUMNS),
            *(words.say(f"season-source.{source}") for source in Source),
        ]
    )
    for one in everyone:
        names = (_as_text(name) for name in (one.person.name, one.person.handle))
        sheet.writerow([one.place, *names, one.points, *map(sum, one.counted.values())])
    # Without the byte order mark, Excel reads the file in the computer's own code page.
    file = File(f"season-{first_day(season.first):%Y-%m}.csv", text.getvalue().encode("utf-8-sig"))
    return page(words.say("season-exported", season=season_name(words, season)), file)


def _as_text(name: str) -> str:
    """With an apostrophe before whatever a spreadsheet would work out or convert."""
    name = _FORMULA.sub("'", cleaned(name))
    return f"'{name}" if _NUMBER_OR_DATE.fullmatch(name) and name[0] != "'" else name
