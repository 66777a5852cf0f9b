"""One moment of a finished game, with every hand face up, and the way to any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.games.pack import GamePack
from bot.layout import (
    MENU_LENGTH,
    Button,
    Entry,
    File,
    Menu,
    Page,
    Picture,
    Row,
    Style,
    lines,
    page,
    row,
)
from bot.pages.controls.actions import ReplayAt, SendFilm
from bot.pages.controls.ids import number
from bot.pages.game.ending import in_words
from bot.pages.game.narration import whole_lines
from bot.pages.game.notes import turn_of
from bot.pages.game.readers import move_shown, reader_of, seated_at
from bot.pages.game.viewpoint import players_at
from bot.table.model import Table
from bot.wording import Words
from bot.wording.markup import heading, small
from bot.wording.names import game_title
from bot.wording.reader import Reader
from render import Look, Player, draw_replay
from rules import Card, View, pictures
from rules.record import Record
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


def replay_page(
    words: Words, pack: GamePack, table: Table, moment: Moment, look: Look, *, can_draw: bool
) -> Page:
    views = moment.hand.views(moment.made)
    made = moment.reel.deals[moment.index].move_count + moment.made
    move = move_shown(views[0], made)
    read = partial(reader_of, words, table, views[0], made, move=move, you=None)
    reader, then = read(spelled=not can_draw, markdown=True), seated_at(words, table, move)
    described = [] if can_draw else _described(pack, then, views, reader)
    last_move = _last_move(pack, views[0], reader, described)
    seated = players_at(words, table, views[0], made, move)
    return page(
        heading(
            words.say("replay-heading", game=game_title(words, table.game)),
            _hand_label(words, moment.reel, moment.index),
            _move_label(words, moment.made, len(moment.hand.moves)),
        ),
        _picture(pack, then, views, seated, read(spelled=True, markdown=False), look)
        if can_draw
        else lines(*described),
        lines(last_move and f"> {last_move}", _status(pack, then, views[0], reader)),
        *_through_moves(words, table, moment),
        *_through_hands(words, table, moment, can_film=can_draw),
    )


def film_seatings(words: Words, table: Table, reel: Reel, hand: Hand) -> dict[int, list[Player]]:
    """Who played the last hand: from its deal, and from each move at which a seat changed hands."""
    first, deal = reel.deals[-1].move_count, hand.views(0)[0]
    changes = {stint.until - first for stint in table.stints}
    return {
        made: [*filter(None, players_at(words, table, deal, first, first + made))]
        for made in {0, *changes.intersection(range(len(hand.moves)))}
    }


def film_page(words: Words, table: Table, film: bytes) -> Page:
    alt = words.say("replay-film-alt", game=game_title(words, table.game))
    return page(Picture(bytes, (film,), alt, "last-hand.gif"))


def record_page(words: Words, record: Record) -> Page:
    name = f"{record.game}-{record.fingerprint[:8]}.json"
    about = words.say("record-about", fingerprint=record.fingerprint)
    how_to_check = small(words.say("record-how-to-check", file=name))
    return page(lines(about, how_to_check), File(name, record.write()))


def _picture(
    pack: GamePack,
    table: Table,
    views: list[View],
    seated: Sequence[Player | None],
    reader: Reader,
    look: Look,
) -> Picture:
    arguments = (views, seated, replace(look, words=reader.words), pack.scene)
    # The hands come first, and the rest as far as it fits.
    alt = whole_lines(_described(pack, table, views, reader))
    return Picture(draw_replay, arguments, alt, "replay.png")


def _described(pack: GamePack, table: Table, views: list[View], reader: Reader) -> list[str]:
    watched, *seats = views
    if watched.turn is None:
        return in_words(pack, table, watched, reader, in_full=True)
    hands = (
        reader.say("replay-holds", name=reader.name(seat), cards=_cards(view.hand, reader))
        for seat, view in enumerate(seats)
        if view.hand
    )
    return [*hands, *pack.story.describe(watched, reader)]


def _last_move(pack: GamePack, view: View, reader: Reader, described: list[str]) -> str:
    """Unless the page tells it already, as the outcome of a hand does."""
    told = "" if view.turn is None else pack.story.retell(view.steps[-1].events, reader)
    return "" if any(told in line for line in described) else told


def _cards(hand: Sequence[Any], reader: Reader) -> str:
    if isinstance(hand[0], Card):
        return reader.hand(hand)
    is_picture_deck = isinstance(hand[0], pictures.Picture)
    return reader.words.listed(reader.picture(one) if is_picture_deck else str(one) for one in hand)


def _status(pack: GamePack, table: Table, view: View, reader: Reader) -> str:
    if view.turn is not None:
        return turn_of(view.turn, reader)
    # Spelled out, the ending has been told already, in the picture's place.
    return "" if reader.spelled else lines(*in_words(pack, table, view, reader, in_full=False))


def _through_moves(words: Words, table: Table, moment: Moment) -> list[Menu | Row]:
    index, made, last = moment.index, moment.made, len(moment.hand.moves)
    back = (index, made - 1) if made else (index - 1, _length(moment.reel, index - 1))
    forward = (index, made + 1) if made < last else (index + 1, 0)
    end = words.say("replay-end-of-hand" if len(moment.reel.deals) > 1 else "replay-end-of-game")
    buttons = (
        _button(table, moment, words.say("replay-back"), "back", back),
        _button(table, moment, words.say("replay-next"), "next", forward, Style.MAIN),
        _button(table, moment, end, "end", (index, last)),
    )
    jumps = tuple(
        Entry(_move_label(words, at, last), f"{index}.{at}") for at in spread(last, MENU_LENGTH)
    )
    return [buttons, Menu(words.say("replay-pick-move"), ReplayAt("moves").id(table), jumps)]


def _through_hands(
    words: Words, table: Table, moment: Moment, *, can_film: bool
) -> list[Menu | Row]:
    index, last = moment.index, len(moment.reel.deals) - 1
    label = words.say("replay-film-of-hand" if last else "replay-film-of-game")
    film = Button(label, SendFilm().id(table)) if can_film else None
    if not last:
        return [row(film)]
    buttons = row(
        _button(table, moment, words.say("replay-previous-hand"), "earlier", (index - 1, 0)),
        _button(table, moment, words.say("button-next-hand"), "later", (index + 1, 0)),
        film,
    )
    jumps = tuple(
        Entry(_hand_label(words, moment.reel, at), f"{at}.0") for at in spread(last, MENU_LENGTH)
    )
    return [buttons, Menu(words.say("replay-pick-hand"), ReplayAt("hands").id(table), jumps)]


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
    return Button(label, ReplayAt(f"{index}.{made}.{name}").id(table), style, disabled=not leads_on)


def _length(reel: Reel, index: int) -> int:
    """How many moves a hand before the last has."""
    return reel.deals[index + 1].move_count - reel.deals[index].move_count if index >= 0 else 0


def _hand_label(words: Words, reel: Reel, index: int) -> str:
    hand, last = reel.deals[index].deal.hand_number, reel.deals[-1].deal.hand_number
    return words.say("replay-hand", number=hand, last=last) if last > 1 else ""


def _move_label(words: Words, made: int, last: int) -> str:
    return words.say("replay-move", number=made, last=last) if made else words.say("replay-deal")
