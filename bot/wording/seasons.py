"""What a season is called."""

from babel.dates import format_interval, format_skeleton

from bot.season.calendar import Season, first_day
from bot.wording import Words


def season_name(words: Words, season: Season) -> str:
    """ "January 2027", or "Jan – Mar 2027", with plain spaces, which every font has."""
    first, last = first_day(season.first), first_day(season.last)
    if first == last:
        name = format_skeleton("yMMMM", first, locale=words.cldr)
    else:
        name = format_interval(first, last, "yMMM", locale=words.cldr)
    return " ".join(name.split())
