"""The pages that a trial would put on screen, built by the code that builds the real ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product

from bot.conformance.choices import reachable
from bot.conformance.judging import fullest_review
from bot.conformance.second_taps import PageAt
from bot.conformance.trials import NAMES, Trial, sample
from bot.games.checks import own_words
from bot.games.pack import GamePack, Packs
from bot.layout import Page, Picture
from bot.pages.game.replay import Moment, replay_page
from bot.pages.game.review import review_page
from bot.pages.lobby.setup import options_page
from bot.pages.messages import TABLE, Kind, MessageKey, page_for
from bot.pages.personal.help import rules_page
from bot.pages.server.settings import defaults_page
from bot.table.model import Person, Phase, Seat, Table
from bot.table.options import TableOptions
from bot.table.preferences.house_rules import HouseRules
from render import Look
from rules import Match

ORDINARY = NAMES
AWKWARD = ("*_" * 16, "<@123456789012345678> @everyone!", "🎉" * 32, "م" * 32, "W" * 32) * 2

_URL = "https://discord.com/channels/1/1/1"


def of_game(trial: Trial, names: Sequence[str]) -> Iterator[Page]:
    """From the lobby to the result, for everyone and for one seat, in pictures and in text."""
    for table in _tables(trial, names, turns=5):
        for seen in (table, _with_a_reader(table)):
            yield from _pages(trial, seen)


def of_replay(trial: Trial) -> Iterator[Page]:
    for can_draw in (True, False):
        yield from _replay(trial, AWKWARD, can_draw=can_draw)


def of_review(trial: Trial) -> Iterator[Page]:
    pack, words = trial.pack, own_words(trial.pack)
    table = _seated(pack, trial.positions[-1], AWKWARD)
    for match in trial.turns(3)[1:2]:
        review = fullest_review(pack, match)
        for can_draw in (True, False):
            yield review_page(words, pack, table, review, 0, Look(words=words), can_draw=can_draw)


def pictures(trial: Trial) -> list[Picture]:
    found = [page for table in _tables(trial, ORDINARY, turns=2) for page in _pages(trial, table)]
    found += _replay(trial, ORDINARY, can_draw=True)
    return [page.picture for page in found if page.picture]


def turns_that_go_on(trial: Trial) -> Iterator[tuple[Table, PageAt]]:
    """The first turn and some with more than one move, and how to get the mover's page."""
    again = [old for old, new in pairwise(trial.positions) if old.turn == new.turn]
    for match in (*trial.turns(2)[:1], *sample(again, 2)):
        table = _seated(trial.pack, match, ORDINARY)
        own = MessageKey(Kind.DM, _user_id(match.state.mover))
        yield table, partial(_page, trial.pack, own if table.pace.has_secret_hand else TABLE)


def around_games(pack: GamePack) -> Iterator[Page]:
    """Help, the Setup panel and a server's default options."""
    words, host = own_words(pack), _person(0, NAMES[0])
    for text_only in (False, True):
        yield rules_page(words, Packs([pack]), pack.game, replace(host, text_only=text_only))
    for tab in ("game", "table"):
        yield defaults_page(words, HouseRules(), pack.game, tab)
    for game, tab in product(pack.rules, ("game", "table")):
        yield options_page(words, _lobby(pack, Match.start(game, seed=b"setup"), NAMES), tab)


def _tables(trial: Trial, names: Sequence[str], turns: int) -> Iterator[Table]:
    pack, positions = trial.pack, trial.positions
    yield _lobby(pack, positions[0], names)
    for match in (*trial.turns(turns), positions[-1]):
        yield _seated(pack, match, names)
    for match in trial.picking(2)[:1]:
        yield from _with_picks(_seated(pack, match, names))
    deals = [new for old, new in pairwise(positions[:-1]) if new.hand_number != old.hand_number]
    for match in deals[:1]:
        yield replace(_seated(pack, match, names), sheet=True)


def _with_picks(table: Table) -> Iterator[Table]:
    """The mover has picked their cards, and then confirmed them."""
    at = table.dealt.state.mover
    picks = table.picks_of(at)
    assert picks is not None
    picked = tuple(map(str, picks.among))[: picks.count]
    yield table.with_seat(at, picked=picked)
    yield table.with_seat(at, picked=picked, has_chosen=True)


def _pages(trial: Trial, table: Table) -> Iterator[Page]:
    """The table message and the mover's own panel, and that again part-way through a move."""
    pack, seat = trial.pack, table.turn or 0
    shown = [(TABLE, "")]
    if table.match:
        own = MessageKey(Kind.DM, _user_id(seat))
        shown.append((own, ""))
        if table.turn is not None and not table.is_choosing:
            steps = [*reachable(pack.controls, table.match.view(seat), trial.reader(seat))]
            shown += [(own if table.pace.has_secret_hand else TABLE, step) for step in steps[1:2]]
    for key, step in shown:
        yield _page(pack, key, table, step)


def _page(pack: GamePack, key: MessageKey, table: Table, step: str) -> Page:
    page = page_for(
        own_words(pack), pack, key, table,
        url=_URL, can_draw=True, can_attach=True, step=step, by_dm=True,
    )  # fmt: skip
    assert page is not None
    return page


def _replay(trial: Trial, names: Sequence[str], *, can_draw: bool) -> Iterator[Page]:
    pack, words = trial.pack, own_words(trial.pack)
    table, (reel, hand) = _seated(pack, trial.positions[-1], names), trial.replay
    for made in sample(range(len(hand.moves) + 1), 3):
        moment = Moment(reel, 0, hand, made)
        yield replay_page(words, pack, table, moment, Look(words=words), can_draw=can_draw)


def _lobby(pack: GamePack, match: Match, names: Sequence[str]) -> Table:
    table = replace(_seated(pack, match, names), phase=Phase.LOBBY, match=None)
    return table.with_seat(len(table.seats) - 1, person=None)


def _seated(pack: GamePack, match: Match, names: Sequence[str]) -> Table:
    seats = (Seat(person=_person(at, names[at])) for at in range(match.options.players))
    return Table(
        id="0123456789ab",
        guild_id=1,
        channel_id=1,
        host_id=_user_id(0),
        phase=Phase.FINISHED if match.turn is None else Phase.PLAYING,
        game=match.game,
        pace=pack.controls,
        options=match.options,
        setup=TableOptions(),
        seats=tuple(seats),
        seed=match.seed,
        match=match,
        clock_at=0,
    )


def _with_a_reader(table: Table) -> Table:
    """The mover plays by text. The table is then at its fullest: a picture and its words too."""
    seat = table.turn or 0
    person = table.seats[seat].person
    assert person is not None
    return table.with_seat(seat, person=replace(person, text_only=True))


def _person(seat: int, name: str) -> Person:
    return Person(id=_user_id(seat), name=name, handle=f"user{seat}", portrait="🐸")


def _user_id(seat: int) -> int:
    return 10**18 + seat
