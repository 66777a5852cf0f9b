"""A page without the parts that Discord refuses, and the line that says who can mend that."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.layout import Block, File, Link, Menu, Page, Picture, lines, page, row
from bot.table.model import Person, Table
from bot.wording import Words
from bot.wording.markup import mention, small
from bot.wording.names import cleaned, escaped

_MARKUP = re.compile(r"([\\*_~`|<>\[\]])")
_LINK_OR_MENTION = re.compile(r"(?<=\w)([:.])(?=[/\w])|(@)")


class NoUploads(StrEnum):
    PERMISSION = "permission"
    FILTER = "filter"
    OWN_FILTER = "own_filter"  # of the person whose DM it is
    LIMITED = "limited"
    OTHER = "other"


@dataclass(frozen=True)
class LeftOut:
    uploads: NoUploads | None = None
    names: bool = False
    text: bool = False  # all of it, so that only the controls are left


NOTHING = LeftOut()


def without(words: Words, page: Page, left_out: LeftOut) -> Page:
    """For a page that cannot be built again."""
    if left_out == NOTHING:
        return page
    nameless = _nameless(words, page) if left_out.names else page
    if left_out.text:
        return only_controls(words, nameless)
    notes = LeftOut(left_out.uploads if page.picture else None, nameless != page)
    return explained(words, in_text(words, nameless) if left_out.uploads else nameless, notes)


def in_text(words: Words, page: Page) -> Page:
    """With what a picture's alt text says in the picture's place."""
    return replace(page, blocks=tuple(_as_text(words, block) for block in page.blocks))


def only_controls(words: Words, page: Page) -> Page:
    controls = (one for one in page.blocks if not isinstance(one, str | Picture | File))
    role = [f"<@&{page.pinged_role}>"] if page.pinged_role else []
    said = " ".join([*role, *map(mention, page.pings), words.say("fallback-text")])
    return replace(page, blocks=(said, *controls))


def replaced_page(words: Words, url: str | None = None) -> Page:
    """For an old copy of a table's message."""
    link = Link(words.say("button-to-table"), url) if url else None
    return page(words.say("fallback-replaced"), row(link))


def explained(words: Words, page: Page, left_out: LeftOut) -> Page:
    note = lines(
        small(words.say("fallback-pictures", why=left_out.uploads)) if left_out.uploads else None,
        small(words.say("fallback-names")) if left_out.names else None,
    )
    return with_note(page, note) if note else page


def with_note(page: Page, note: str) -> Page:
    """With a quiet line under its last text, which adds no component to a full page."""
    blocks = list(page.blocks)
    for at, block in reversed(list(enumerate(blocks))):
        if isinstance(block, str):
            blocks[at] = lines(block, note)
            break
    else:
        blocks.append(note)
    return replace(page, blocks=tuple(blocks))


def by_number(words: Words, table: Table) -> Table:
    """The table with its people called by their seats, only to be shown."""

    def numbered(person: Person, at: int | None) -> Person:
        name = words.say("someone") if at is None else words.say("fallback-name", number=at + 1)
        return replace(person, name=name, handle="")

    for at, seat in enumerate(table.seats):
        if seat.person:
            table = table.with_seat(at, person=numbered(seat.person, at))
    stints = (
        replace(stint, person=stint.person and numbered(stint.person, None))
        for stint in table.stints
    )
    requests = (replace(one, person=numbered(one.person, None)) for one in table.requests)
    wins = tuple(replace(win, name="") for win in table.series.wins)
    series = replace(table.series, wins=wins)
    table = replace(table, stints=tuple(stints), requests=tuple(requests), series=series)
    if (news := table.news) and news.who:
        table = replace(
            table, news=replace(news, who=numbered(news.who, table.seat_of(news.who.id)))
        )
    return table


def _as_text(words: Words, block: Block) -> Block:
    if isinstance(block, Picture):
        # Alt text is not markdown, so the names in it have not been escaped.
        return _LINK_OR_MENTION.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\1", block.alt))
    return words.say("fallback-file") if isinstance(block, File) else block


def _nameless(words: Words, page: Page) -> Page:
    names = filter(None, dict.fromkeys(page.names))
    stand_ins = {
        form: words.say("fallback-name", number=number)
        for number, name in enumerate(names, 1)
        for form in {name, cleaned(name), escaped(name), escaped(cleaned(name))} - {""}
    }
    if not stand_ins:
        return page
    any_name = "|".join(map(re.escape, sorted(stand_ins, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w@#])(?:{any_name})(?!\w)|(?<=@)(?:{any_name})(?![\w>])")

    def text(said: str) -> str:
        return pattern.sub(lambda found: stand_ins[found[0]], said)

    def block(one: Block) -> Block:
        match one:
            case str():
                return text(one)
            case Picture():
                return replace(one, alt=text(one.alt))
            case Menu():
                kept = (entry for entry in one.entries if entry.value not in page.names)
                entries = tuple(replace(entry, label=text(entry.label)) for entry in kept)
                return (
                    replace(one, placeholder=text(one.placeholder), entries=entries)
                    if entries
                    else ""
                )
            case tuple():
                return tuple(replace(button, label=text(button.label)) for button in one)
        return one

    return replace(page, blocks=tuple(filter(None, map(block, page.blocks))))
