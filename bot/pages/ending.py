"""A score sheet between hands, the result of a game, and a table that was put away or closed."""

from bot.layout import Button, Entry, Link, Menu, Page, Picture, Style, lines, page, row
from bot.pages.game import filename, footer, heading, small_print
from bot.pages.ids import action_id
from bot.pages.viewpoint import Viewpoint, players, remarks
from bot.table.model import Phase, Table
from bot.table.series import other_games
from bot.wording import labels, replay, series
from bot.wording import table as wording
from bot.wording.games import words_for
from bot.wording.reader import Reader
from render import draw_table
from rules import View


def sheet_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    ended = viewpoint.view.last_hand
    return page(
        heading(viewpoint),
        _picture(viewpoint, ended),
        lines(_text(viewpoint, ended), wording.NEXT_DEAL, small_print(viewpoint)),
        footer(viewpoint, way_back),
    )


def result_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    table = viewpoint.table
    return page(
        heading(viewpoint),
        _picture(viewpoint, viewpoint.view),
        lines(f"## {_winners(viewpoint.view, viewpoint.reader)}", _text(viewpoint, viewpoint.view)),
        lines(series.series_line(table, viewpoint.reader), small_print(viewpoint)),
        row(
            Button(labels.REMATCH, action_id(table, "rematch"), Style.GO),
            Button(series.ANOTHER_GAME, action_id(table, "other-games")),
        ),
        row(
            Button(replay.REPLAY, action_id(table, "replay")),
            Button(replay.RECORD, action_id(table, "record")),
            way_back if isinstance(way_back, Link) else None,
        ),
        highlighted=True,
    )


def other_games_page(table: Table) -> Page:
    entries = tuple(
        Entry(game.title, game.id, description=words_for(game).blurb) for game in other_games(table)
    )
    menu = Menu(series.PICK_GAME, action_id(table, "switch-game"), entries)
    return page(series.WHICH_GAME, menu) if entries else page(series.NO_OTHER_GAME)


def stopped_page(viewpoint: Viewpoint) -> Page:
    table = viewpoint.table
    scores = _scores(table, viewpoint.view, viewpoint.reader) if table.match else ""
    text = lines(wording.heading(table.game.title), scores, wording.news(table))
    if table.phase is not Phase.PUT_AWAY:
        return page(text)
    resume = Button(labels.RESUME, action_id(table, "resume"), Style.GO)
    return page(lines(text, wording.HOW_TO_RESUME), row(resume))


def _picture(viewpoint: Viewpoint, ended: View) -> Picture | None:
    if not viewpoint.has_picture:
        return None
    table, reader = viewpoint.table, viewpoint.alt_reader
    told = [_winners(ended, reader), *in_words(table, ended, reader, in_full=True)]
    arguments = (ended, players(table, ended), viewpoint.look)
    return Picture(draw_table, arguments, " ".join(filter(None, told)), filename(table))


def _text(viewpoint: Viewpoint, ended: View) -> str:
    return lines(*in_words(viewpoint.table, ended, viewpoint.reader, in_full=viewpoint.is_spelled))


def in_words(table: Table, ended: View, reader: Reader, *, in_full: bool) -> list[str]:
    words = words_for(table.game)
    told = [words.outcome(ended, reader), _scores(table, ended, reader)]
    if in_full:
        told += words.describe_ending(ended, reader)
        told += [wording.says(reader.who(at), line) for at, line in remarks(table, ended).items()]
    return told


def _winners(ended: View, reader: Reader) -> str:
    if not ended.winners:
        return ""
    return wording.winners(ended.winners, reader, is_one_side=ended.winners in ended.options.sides)


def _scores(table: Table, view: View, reader: Reader) -> str:
    sign = -1 if table.game.high_score_wins else 1
    ranked = sorted(view.options.sides, key=lambda side: sign * view.scores[side[0]])
    score = words_for(table.game).score
    return " · ".join(f"{reader.group(side)}: {score(view.scores[side[0]])}" for side in ranked)
