"""What players are told of ratings. Each line is empty when there is nothing to say."""

from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Table
from bot.table.moves import hints
from bot.table.results.outcomes import leaders_removed
from bot.wording import Words
from bot.wording.markup import dotted, sentences, small
from bot.wording.reader import Reader


def lobby_line(words: Words, table: Table) -> str:
    if table.is_rated or not table.game.has_levels:
        return ""
    rule = words.say(f"{table.game.id}-rated") if words.has(f"{table.game.id}-rated") else None
    return sentences([words.say("rating-unrated-lobby"), rule])


def hint_line(words: Words, table: Table, seat: int) -> str:
    if not table.is_rated and len(table.people) == len(table.seats):
        return ""
    return words.say(
        "rating-hint-costs" if hints.was_helped(table, seat) else "rating-hint-free",
        is_rated=table.is_rated,
    )


def result_lines(viewpoint: Viewpoint) -> list[str]:
    table, reader = viewpoint.table, viewpoint.reader
    removers = [
        small(reader.say("rating-removed-leader", name=reader.name(at)))
        for at, seat in enumerate(table.seats)
        if seat.person and leaders_removed(table, seat.person.id, at)
    ]
    is_unrated = table.game.has_levels and not (table.is_rated or table.rating_changes)
    unrated = small(reader.say("rating-unrated-result")) if is_unrated else ""
    return [changes_line(table, reader), unrated, *removers]


def changes_line(table: Table, reader: Reader) -> str:
    changes = [
        reader.say(
            "rating-change",
            name=reader.name(at),
            rating=str(one.after),
            change=f"{one.after - one.before:+}".replace("-", "−"),
        )
        for one in table.rating_changes
        if (at := table.seat_of(one.user_id)) is not None
    ]
    return reader.say("rating-changes", changes=dotted(*changes)) if changes else ""
