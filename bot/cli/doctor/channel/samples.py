"""One of each kind of message, from made-up tables and by the code that builds the real ones."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from random import Random
from typing import Any

from bot.daily.board import Board, Try
from bot.daily.board import Stage as TryStage
from bot.daily.deal import Deal
from bot.games.pack import GamePack, Packs
from bot.layout import Page
from bot.night import rounds
from bot.night.model import Entrant, Night
from bot.night.model import Stage as NightStage
from bot.pages.controls import ids
from bot.pages.daily import page as daily
from bot.pages.game.replay import Moment, film_page, film_seatings, record_page, replay_page
from bot.pages.messages import Kind, MessageKey, page_for
from bot.pages.night.page import night_page
from bot.pages.personal.help import rules_page, tour_page
from bot.pages.personal.profile import backs_page, portraits_page
from bot.pages.server.moderation import people_page
from bot.pages.server.settings import house_rules_page
from bot.table.model import Person, Phase, Reminder, Table
from bot.table.preferences.house_rules import HouseRules
from bot.table.preferences.profile import Profile
from bot.table.seats import lobby
from bot.wording.markup import link_to
from render import Look, animate
from render.catalogue import ENGLISH
from rules.ai import random_move
from rules.record import Record
from rules.replay import Reel, spread

MOST_MOVES = 20_000
FILM_FRAMES = 4

_NO_SUCH_ID = "0" * 12  # of a table or a night
_NOBODY = Person(id=1, name="Test guest", handle="guest", portrait="🐸")  # no account has that id

Pages = tuple[Page, Page]  # what is posted, and what that is edited to


@dataclass(frozen=True)
class _Played:
    lobby: Table
    on_turn: Table  # the host's
    finished: Table
    record: Record


@dataclass
class Samples:
    """The bot itself sits at the tables, so a ping reaches no person."""

    packs: Packs
    bot_id: int
    guild_id: int
    channel_id: int

    def __post_init__(self) -> None:
        self._now = time.time()
        self._words = self.packs.words(ENGLISH)
        self._host = Person(id=self.bot_id, name="Test player", handle="test", portrait="🦊")
        self._pack = self.packs["crazy-eights"]  # for what is alike in every game

    def kinds(self) -> dict[str, Callable[[], Pages]]:
        games = {pack.id: partial(self._game, pack) for pack in self.packs.values()}
        makers: dict[str, Callable[[], Pages]] = {
            "Ping": self._ping,
            "Invitation": self._invitation,
            "Lobby": self._lobby,
            **games,
            "Text only": self._text_only,
            "Replay and GIF": self._replay,
            "Record file": self._record,
            "Night": self._night,
            "Daily deal": self._daily,
            "Help": self._help,
            "Profile": self._profile,
            "Settings": self._settings,
        }
        return {name: partial(_harmless_pages, make) for name, make in makers.items()}

    @cached_property
    def _usual(self) -> _Played:
        return self._play(self._pack)

    def _ping(self) -> Pages:
        table = self._usual.on_turn
        return (
            self._page(replace(table, reminded=Reminder.NOTICE), Kind.NOTICE),
            self._page(replace(table, reminded=Reminder.WARNING), Kind.WARNING),
        )

    def _invitation(self) -> Pages:
        table = lobby.invite(self._open(self._pack, _NOBODY), self._now, _NOBODY.id, self._host)
        return (page := self._page(table, Kind.INVITATION)), page

    def _lobby(self) -> Pages:
        return self._page(self._usual.lobby), self._page(self._usual.on_turn)

    def _game(self, pack: GamePack) -> Pages:
        played = self._play(pack)
        controls = Kind.PANEL if pack.controls.has_secret_hand else Kind.TABLE
        return self._page(played.on_turn, controls), self._page(played.finished)

    def _text_only(self) -> Pages:
        return (
            self._page(self._usual.on_turn, Kind.DM, can_draw=False),
            self._page(self._usual.finished, can_draw=False),
        )

    def _replay(self) -> Pages:
        words, table, look = self._words, self._usual.finished, Look(words=self._words)
        reel = Reel.of(self._usual.record, table.game)
        last = len(reel.deals) - 1
        hand = reel.hand(last)
        frames = map(hand.views, spread(len(hand.moves), FILM_FRAMES))
        film = animate(frames, film_seatings(words, table, reel, hand)[0], look, self._pack.scene)
        return (
            replay_page(words, self._pack, table, Moment(reel, last, hand, 1), look, can_draw=True),
            film_page(words, table, film),
        )

    def _record(self) -> Pages:
        return (page := record_page(self._words, self._usual.record)), page

    def _night(self) -> Pages:
        night = Night(
            id=_NO_SUCH_ID,
            guild_id=self.guild_id,
            channel_id=self.channel_id,
            organiser_id=self.bot_id,
            game=self._pack.id,
            clock_at=self._now,
            entrants=(Entrant(self._host), Entrant(_NOBODY)),
        )
        scored = rounds.start(night, self._now, self.packs).with_sitting(0, points=(100, 40))
        show = partial(night_page, self._words, self.packs, can_draw=True)
        return show(night), show(replace(scored, stage=NightStage.FINISHED))

    def _daily(self) -> Pages:
        table = self._usual.finished
        game, options = table.game, table.options.as_dict()
        day = date.today().toordinal()
        deal = Deal(self.guild_id, day, self._now, game.id, game.version, options, table.seed, 0)
        result = Try(self._host, table.id, TryStage.FINISHED, lead=1, streak=1)
        board = Board(deal, [result])
        return (
            daily.shared_page(self._words, game, board, result),
            daily.winners_page(self._words, game, board, table),
        )

    def _help(self) -> Pages:
        words, packs = self._words, self.packs
        return tour_page(words, packs), rules_page(words, packs, self._pack.game, self._host)

    def _profile(self) -> Pages:
        return (
            portraits_page(self._words, Profile(), self._host.portrait),
            backs_page(self._words, self.packs, Profile(), None),
        )

    def _settings(self) -> Pages:
        rules = HouseRules(channels=(self.channel_id,))
        return (
            house_rules_page(self._words, self.packs, rules),
            people_page(self._words, rules, (), is_manager=True),
        )

    def _page(self, table: Table, kind: Kind = Kind.TABLE, *, can_draw: bool = True) -> Page:
        page = page_for(
            self._words,
            self.packs[table.game.id],
            MessageKey(kind, 0 if kind is Kind.TABLE else self.bot_id),
            table,
            url=link_to(self.guild_id, self.channel_id),
            can_draw=can_draw,
            can_attach=True,
            step="",
            by_dm=False,
        )
        assert page is not None
        return page

    def _open(self, pack: GamePack, host: Person) -> Table:
        table = lobby.new_table(self._now, pack, host, self.guild_id, self.channel_id, pack.short)
        return replace(table, id=_NO_SUCH_ID, seed=bytes(32))

    def _play(self, pack: GamePack) -> _Played:
        opened = self._open(pack, self._host)
        table, rng = lobby.deal(opened, self._now), Random(0)
        positions, moves = [table.dealt], list[str]()
        while (match := positions[-1]).turn is not None and len(moves) < MOST_MOVES:
            moves.append(str(move := random_move(match, rng, pack.ai)))
            positions.append(match.play(move))
        on_turn = next((one for one in positions if one.turn == 0), positions[0])
        finished = replace(table, match=match, phase=Phase.FINISHED)
        return _Played(opened, replace(table, match=on_turn), finished, Record.of(match, moves))


def _harmless_pages(make: Callable[[], Pages]) -> Pages:
    first, second = (replace(page, blocks=_harmless(page.blocks)) for page in make())
    return first, second


def _harmless(part: Any) -> Any:
    """A running bot would obey a control that needs no table, such as one of `/settings`.

    So each of those gets an id that means nothing. The others name a table that does not exist.
    """
    if isinstance(part, tuple):
        return tuple(map(_harmless, part))
    if hasattr(part, "id") and not ids.table_named(part.id):
        return replace(part, id=f"-{part.id[1:]}")
    return part
