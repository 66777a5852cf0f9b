"""What a night adds to the last page of one of its tables."""

from bot.layout import Block, Link, lines, row
from bot.pages.game.viewpoint import Viewpoint
from bot.wording.markup import dotted
from bot.wording.names import escaped, person_name


def night_ending(viewpoint: Viewpoint) -> list[Block]:
    """Nothing until the night has scored the table."""
    table, words = viewpoint.table, viewpoint.words
    if (awards := table.awards) is None:
        return []
    names = {
        at: escaped(person_name(words, seat.person, table))
        for at, seat in enumerate(table.seats)
        if seat.person
    }
    ranked = sorted(names, key=lambda at: -awards.points[at])
    earned = dotted(*(f"{names[at]}\N{NO-BREAK SPACE}+{awards.points[at]}" for at in ranked))
    out = [names[at] for at in awards.sitting_out if at in names]
    return [
        lines(
            words.say("night-table-points", points=earned) if earned else None,
            words.say("night-sitting-out", names=words.listed(out)) if out else None,
        ),
        row(Link(words.say("night-button-standings"), awards.url)),
    ]
