"""One moment of a finished game, with every hand face up, and the way to any other."""

from dataclasses import dataclass

from bot.layout import MENU_LENGTH, Button, Entry, Menu, Page, Picture, Row, Style, lines, page, row
from bot.pages.ending import in_words
from bot.pages.ids import action_id, number
from bot.pages.viewpoint import players
from bot.table.model import Table
from bot.wording import labels
from bot.wording import replay as wording
from bot.wording.games import words_for
from bot.wording.names import escaped, seat_names
from bot.wording.reader import Reader
from bot.wording.table import heading, turn_of
from render import Look, draw_replay
from rules import View
from rules.replay import Hand, Reel, spread


@dataclass(frozen=True)
class Moment:
    reel: Reel
    index: int  # of the hand among the reel's deals
    hand: Hand
    made: int  # how many of the hand's moves


def read_place(text: str) -> tuple[int, int]:
    """The hand and the move that a control leads to."""
    index, _, rest = text.partition(".")
    return number(index), number(rest.partition(".")[0])


def replay_page(table: Table, moment: Moment, look: Look, *, can_draw: bool) -> Page:
    views, names = moment.hand.views(moment.made), seat_names(table)
    reader = Reader(tuple(map(escaped, names)), spelled=not can_draw)
    alt = " ".join(_described(table, views, Reader(names, spelled=True)))
    picture = Picture(draw_replay, (views, players(table), look), alt, "replay.png")
    return page(
        heading(
            wording.title(table.game.title),
            _hand_label(moment.reel, moment.index),
            wording.move_label(moment.made, len(moment.hand.moves)),
        ),
        picture if can_draw else lines(*_described(table, views, reader)),
        lines(_last_move(table, views[0], reader), _status(table, views[0], reader, can_draw)),
        *_through_moves(table, moment),
        *_through_hands(table, moment, can_film=can_draw),
    )


def film_page(table: Table, film: bytes) -> Page:
    return page(Picture(bytes, (film,), wording.film_alt(table.game.title), "last-hand.gif"))


def _described(table: Table, views: list[View], reader: Reader) -> list[str]:
    watched, *seats = views
    if watched.turn is None:
        return in_words(table, watched, reader, in_full=True)
    return [*wording.open_hands(seats, reader), *words_for(table.game).describe(watched, reader)]


def _last_move(table: Table, view: View, reader: Reader) -> str:
    told = words_for(table.game).tell(view.steps[-1].events, reader)
    return f"> {told}" if told else ""


def _status(table: Table, view: View, reader: Reader, has_picture: bool) -> str:
    if view.turn is not None:
        return turn_of(view.turn, reader)
    return lines(*in_words(table, view, reader, in_full=False)) if has_picture else ""


def _through_moves(table: Table, moment: Moment) -> list[Menu | Row]:
    index, made, last = moment.index, moment.made, len(moment.hand.moves)
    back = (index, made - 1) if made else (index - 1, _length(moment.reel, index - 1))
    forward = (index, made + 1) if made < last else (index + 1, 0)
    end = wording.END_OF_HAND if len(moment.reel.deals) > 1 else wording.END_OF_GAME
    buttons = (
        _button(table, moment, wording.BACK, "back", back),
        _button(table, moment, wording.NEXT, "next", forward, Style.MAIN),
        _button(table, moment, end, "end", (index, last)),
    )
    jumps = tuple(
        Entry(wording.move_label(at, last), f"{index}.{at}") for at in spread(last, MENU_LENGTH)
    )
    return [buttons, Menu(wording.PICK_MOVE, action_id(table, "replay-at", "moves"), jumps)]


def _through_hands(table: Table, moment: Moment, *, can_film: bool) -> list[Menu | Row]:
    index, last = moment.index, len(moment.reel.deals) - 1
    label = wording.FILM_OF_HAND if last else wording.FILM_OF_GAME
    film = Button(label, action_id(table, "film")) if can_film else None
    if not last:
        return [row(film)]
    buttons = row(
        _button(table, moment, wording.PREVIOUS_HAND, "earlier", (index - 1, 0)),
        _button(table, moment, labels.NEXT_HAND, "later", (index + 1, 0)),
        film,
    )
    jumps = tuple(
        Entry(_hand_label(moment.reel, at), f"{at}.0") for at in spread(last, MENU_LENGTH)
    )
    return [buttons, Menu(wording.PICK_HAND, action_id(table, "replay-at", "hands"), jumps)]


def _button(
    table: Table,
    moment: Moment,
    label: str,
    name: str,
    place: tuple[int, int],
    style: Style = Style.PLAIN,
) -> Button:
    """Two buttons may lead to one place, so `name` keeps their custom ids apart."""
    index, made = place
    leads_on = index in range(len(moment.reel.deals)) and place != (moment.index, moment.made)
    address = action_id(table, "replay-at", f"{index}.{made}.{name}")
    return Button(label, address, style, disabled=not leads_on)


def _length(reel: Reel, index: int) -> int:
    """How many moves a hand before the last has."""
    return reel.deals[index + 1].move_count - reel.deals[index].move_count if index >= 0 else 0


def _hand_label(reel: Reel, index: int) -> str:
    return wording.hand_label(reel.deals[index].deal.hand_number, reel.deals[-1].deal.hand_number)
