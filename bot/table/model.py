"""A table and who sits at it. These fields are saved as JSON: add to them only with a default."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from bot.table.abilities import BY_BOT, BY_TOKEN, DAILY, Abilities
from bot.table.clocks.quiet_hours import QuietHours
from bot.table.moves.pace import Pace, Picks
from bot.table.options import SLOW_TURN_SECONDS, TableOptions
from bot.table.refusal import Refusal, Why
from rules import Game, Match
from rules.cards import with_item
from rules.options import Options, Value

FORGOTTEN = 0  # stands in for the id of someone who asked to be forgotten
NOBODY = 0  # the host of a table that has none


class Phase(StrEnum):
    DRAFT = "draft"  # asked for in a busy channel, and waiting for a thread
    LOBBY = "lobby"
    PLAYING = "playing"
    PUT_AWAY = "put-away"
    FINISHED = "finished"
    CLOSED = "closed"  # ended without a result


UNFINISHED = (Phase.DRAFT, Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY)


class Reach(StrEnum):
    """How a table reaches its players. All but the first have interaction tokens alone."""

    BOT = "bot"
    TOKENS = "tokens"
    ALONE = "tokens-alone"  # in the bot's DM with someone who shares no server with it
    EPHEMERAL = "tokens-hidden"  # where nobody else sees our answers; its channel is its host's id


class Reminder(StrEnum):
    NOTICE = "notice"
    WARNING = "warning"
    HOST_AWAY = "host-away"  # a lobby says that its guests may start


class Happening(StrEnum):
    DECLINED = "declined"
    INVITATION_EXPIRED = "invitation-expired"
    LEFT = "left"
    TOOK_SEAT = "took-seat"
    REPLACED = "replaced"
    REMOVED = "removed"
    GAVE_WAY = "gave-way"
    RESUMED = "resumed"
    ENDED = "ended"
    ABANDONED = "abandoned"
    EXPIRED = "expired"
    IDLE = "idle"
    CHANNEL_GONE = "channel-gone"
    THREAD_LOCKED = "thread-locked"
    NO_ACCESS = "no-access"
    BOT_REMOVED = "bot-removed"
    TIME_UP = "time-up"
    PLAYED_OUT = "played-out"  # time was up at the revision of this news, and AIs finished it
    CALLED_OFF = "called-off"


LOST_ITS_CHANNEL = (
    Happening.CHANNEL_GONE,
    Happening.THREAD_LOCKED,
    Happening.NO_ACCESS,
    Happening.BOT_REMOVED,
)


@dataclass(frozen=True, kw_only=True)
class Person:
    """Someone at a table, and how they like to play."""

    id: int
    name: str
    handle: str  # their unique Discord name, which tells namesakes apart
    portrait: str
    back: str = ""
    four_colours: bool = False
    text_only: bool = False
    by_dm: bool = True
    tips: bool = True
    forced_moves: bool = False  # whether those are played for them
    refused_dm: bool = False  # as they sat down, the last DM to them had not got through
    quiet: QuietHours | None = None
    language: str = ""  # the one that they chose, or their Discord locale; empty if not known
    is_beginner: bool = False  # they have yet to finish a hand of this game


@dataclass(frozen=True)
class Thought:
    """How long a person took to choose a move."""

    opens_turn: bool
    seconds: float


@dataclass(frozen=True)
class Reaction:
    name: str
    until: float


@dataclass(frozen=True)
class Wait:
    """What a slow or put-away game notes about its present wait."""

    noticed: int | None = None  # the seat that has had this turn's one notice
    notice_from: float = 0  # a notice that came due in quiet hours is held until then
    until: float = 0  # it lasts at least until then
    was_restarted: bool = False  # after it ran out while the bot was away


@dataclass(frozen=True)
class Clock:
    """How far the wait for a move has got."""

    since: float
    reminded: Reminder | None = None
    wait: Wait = Wait()


@dataclass(frozen=True, kw_only=True)
class Seat:
    person: Person | None = None
    invited_until: float | None = None  # set while the person has yet to answer
    character: str | None = None  # the AI that plays here when no person does
    level: str | None = None  # None for the table's skill
    active_at: float = 0
    covered_at: float | None = None  # set while an AI plays for an absent person
    order: str | None = None  # a standing order, such as to draw until a card fits
    dms_closed: bool = False
    joined_late: bool = False  # taken after the deal, and so with no say over the others' game
    is_away_host: bool = False  # another is host only until this seat's person is back
    missed: int = 0  # turns let go since a person last moved here
    has_moved: bool = False  # whether a person has ever chosen a move here
    reminders: tuple[float, ...] = ()  # when the latest few were due
    thoughts: tuple[Thought, ...] = ()  # the latest few, if forced moves are played here
    unseen_turns: int = 0  # ended by a forced move since the person last pressed one
    reaction: Reaction | None = None
    is_silenced: bool = False  # the server has kept its person from moving, and they have not since
    hints: tuple[int, ...] = ()  # the revisions at which it had one
    seconds_used: float = 0  # of the table's `time_share`
    # While everyone chooses at once; see `bot.table.moves.choosing`:
    picked: tuple[str, ...] = ()  # cards, which are a secret
    has_chosen: bool = False  # it has confirmed them
    clock: Clock | None = None  # its own, once that differs from the table's
    restarted_for: int | None = None  # as the table's, for its own clock

    @property
    def is_invited(self) -> bool:
        return self.invited_until is not None

    @property
    def is_present(self) -> bool:
        """Whether a person is making this seat's moves."""
        return self.person is not None and not self.is_invited and self.covered_at is None

    @property
    def player(self) -> tuple[int | None, bool]:
        """Tells apart all who may make its moves: the holder's id, and whether an AI covers."""
        return self.person.id if self.person else None, self.covered_at is not None


@dataclass(frozen=True)
class Stint:
    """Who played a seat before it changed hands. It began where the seat's last one ended."""

    seat: int
    until: int  # how many moves the game had by then
    person: Person | None  # None for the seat's character
    was_covered: bool = False


class Exit(StrEnum):
    """How someone came to be out of a game."""

    LEFT = "left"
    REPLACED = "replaced"  # by the host, while they were away
    REMOVED = "removed"


@dataclass(frozen=True)
class Leaver:
    """Someone who left a game, and so has seen that seat's cards of that deal."""

    user_id: int
    seat: int
    hand_number: int
    scores: tuple[int, ...] = ()  # as they stood then; empty in older games
    joined_late: bool = False
    how: Exit = Exit.LEFT
    removed_by: int | None = None  # None where that is not known, as with a ban


@dataclass(frozen=True)
class SeatRequest:
    """Someone asked to join a game. It is kept once it is closed, to limit asking again."""

    person: Person
    seat: int
    until: float | None  # None once it is closed
    is_declined: bool = False


@dataclass(frozen=True)
class News:
    """The last thing to happen that was not a move, and at which revision."""

    what: Happening
    who: Person | None
    revision: int


@dataclass(frozen=True)
class Win:
    """One game of a series, won by a person or by an AI character."""

    user_id: int | None = None
    character: str | None = None
    # A person's, for when they sit a game out. Empty in older games.
    name: str = field(default="", compare=False)
    handle: str = field(default="", compare=False)


@dataclass(frozen=True)
class Series:
    games: int = 0
    wins: tuple[Win, ...] = ()


@dataclass(frozen=True)
class RatingChange:
    user_id: int
    before: int
    after: int


@dataclass(frozen=True)
class Awards:
    """What a table's game came to, by whatever arranged it."""

    points: tuple[int, ...]  # of the first seats
    url: str  # of the standings
    sitting_out: tuple[int, ...] = ()  # the seats whose people never moved


@dataclass(frozen=True)
class MadeMove:
    seat: int
    notation: str
    user_id: int | None  # None for an AI


@dataclass(frozen=True, kw_only=True)
class Table:
    id: str
    version: int = 0  # counts every change, where `revision` counts moves
    guild_id: int  # the server whose table it is; 0 in a DM, and wherever it runs on tokens
    channel_id: int
    reach: Reach = Reach.BOT
    visited_id: int = 0  # the server in which it runs on tokens
    host_id: int
    phase: Phase
    game: Game
    pace: Pace[Any] = field(repr=False)  # from the game's pack, and not saved
    options: Options
    setup: TableOptions
    seats: tuple[Seat, ...]
    is_size_chosen: bool = False  # by a host, so that only their invitation adds a seat
    seed: bytes = field(repr=False)
    match: Match | None = None
    sheet: bool = False  # the last hand's score sheet is up, and play waits
    clock_at: float  # when the present wait began: for a move, a start or a resume
    reminded: Reminder | None = None
    wait: Wait = Wait()
    excused_until: float = 0  # downtime before then has been added to its deadlines
    is_unseen: bool = False  # this turn could not be shown, so its clock has yet to start
    restarted_for: int | None = None  # the revision whose turn has had its one second clock
    leavers: tuple[Leaver, ...] = ()
    requests: tuple[SeatRequest, ...] = ()
    removed: tuple[int, ...] = ()  # who may not come back unless the host invites them
    opened_at: float = 0  # when its lobby opened, and then when its game began
    stints: tuple[Stint, ...] = ()  # those that are over, oldest first
    news: News | None = None
    rematch_of: str | None = None
    set_language: str = ""  # by its server, or by what arranged it; empty for the host's
    call_role: int = 0  # its server's, which Call for players pings; 0 if there is none
    call_channel: int = 0  # where its call is posted; 0 while it has none out
    called_at: float = 0  # tells one call from the next
    tag: str | None = None  # names whatever arranged it, and means nothing to the table
    time_share: float = 0  # each person's, in seconds; see `bot.table.clocks.time_share`
    awards: Awards | None = None
    private_until: float | None = None  # a daily deal's end: play stops, and the deal may be seen
    is_sealed: bool = False  # other tables play its deal, so only its own seats may see it
    series: Series = Series()  # the games before this one
    rating_changes: tuple[RatingChange, ...] = ()  # noted as its result is saved
    new_moves: tuple[MadeMove, ...] = field(default=(), repr=False)  # those of the last change

    @property
    def is_live(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def is_daily(self) -> bool:
        return self.private_until is not None

    @property
    def can(self) -> Abilities:
        if self.is_daily:
            return DAILY
        return BY_BOT if self.reach is Reach.BOT else BY_TOKEN

    @property
    def is_rated(self) -> bool:
        return self.game.has_levels and self.can.count_in_stats and self.pace.is_rated(self.options)

    @property
    def played_out_at(self) -> int | None:
        """How many moves had been made when AI players finished it for everyone, if they did."""
        return self.news.revision if self.news and self.news.what is Happening.PLAYED_OUT else None

    @property
    def holds_channel(self) -> bool:
        return self.is_live and self.can.hold_channel

    @property
    def has_private_hands(self) -> bool:
        """Whether each person plays on a message of their own, and not on the table's."""
        return self.pace.has_secret_hand or self.is_sealed

    @property
    def is_slow(self) -> bool:
        return self.setup.turn_time >= SLOW_TURN_SECONDS and not self.tag

    @property
    def is_ephemeral(self) -> bool:
        """Whether its own message is one that only its host sees."""
        return self.reach is Reach.EPHEMERAL

    @property
    def server_id(self) -> int:
        """The server that it is played in, whose bars and house rules hold. 0 if there is none."""
        return self.guild_id or self.visited_id

    @property
    def in_dm(self) -> bool:
        """Whether nobody but its one player can see it, as in their DM with the bot."""
        return not self.guild_id and self.reach is not Reach.TOKENS

    @property
    def revision(self) -> int:
        return self.match.move_count if self.match else 0

    @property
    def dealt(self) -> Match:
        """The match, for code that runs only once there is one."""
        assert self.match is not None
        return self.match

    @property
    def turn(self) -> int | None:
        """The seat whose move the rules take next. To ask who may move, see `may_move`."""
        return self.dealt.turn if self.phase is Phase.PLAYING and not self.sheet else None

    @property
    def is_choosing(self) -> bool:
        """Whether cards are being picked, by all seats at once."""
        return self.pace.has_picks and self.turn is not None and bool(self.picks_of(self.turn))

    @property
    def awaited(self) -> list[int]:
        """The seats that may move now and are played by people."""
        return [at for at, seat in enumerate(self.seats) if self.may_move(at) and seat.is_present]

    def may_move(self, at: int | None) -> bool:
        if at is None or not self.is_choosing:
            return at is not None and at == self.turn
        return not self.seats[at].has_chosen and bool(self.picks_of(at))

    def picks_of(self, at: int) -> Picks | None:
        return self.pace.picks(self.dealt.view(at))

    @property
    def people(self) -> list[Person]:
        """Everyone who holds a seat, absent or not, leaving out open invitations."""
        return [seat.person for seat in self.seats if seat.person and not seat.is_invited]

    @property
    def present(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person and seat.is_present]

    @property
    def invited(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person and seat.is_invited]

    @property
    def host(self) -> Person | None:
        return next((person for person in self.people if person.id == self.host_id), None)

    @property
    def language(self) -> str:
        """That of what everyone sees."""
        speaker = self.host or next(iter(self.people), None)
        return self.set_language or (speaker.language if speaker else "")

    @property
    def values(self) -> dict[str, Value]:
        """Every option of the game and of the table, by name."""
        return self.options.as_dict() | self.setup.as_dict()

    def seat_of(self, user_id: int) -> int | None:
        """The seat that someone holds or is invited to."""
        held = (
            at for at, seat in enumerate(self.seats) if seat.person and seat.person.id == user_id
        )
        return next(held, None)

    def person(self, user_id: int) -> Person | None:
        """Whoever holds a seat, or is invited to one."""
        return None if (at := self.seat_of(user_id)) is None else self.seats[at].person

    def language_of(self, user_id: int) -> str:
        """That of what is meant for one person."""
        person = self.person(user_id)
        return (person and person.language) or self.language

    def own_seat(self, user_id: int) -> int:
        at = self.seat_of(user_id)
        if at is None or self.seats[at].is_invited:
            can_join = self.is_live and not self.tag and self.admits(user_id)
            raise Refusal(Why.NOT_SEATED if can_join or at is not None else Why.NO_SEAT)
        return at

    def admits(self, user_id: int) -> bool:
        """Whether they need no invitation. Someone who left a game may come back to it."""
        return not self.setup.invite_only or self.has_played(user_id)

    def has_played(self, user_id: int) -> bool:
        left = any(leaver.user_id == user_id for leaver in self.leavers)
        return left or any(person.id == user_id for person in self.people)

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.options.sides if seat in side)

    def level_of(self, seat: int) -> str:
        return self.seats[seat].level or self.setup.skill

    def but(self, **changes: Any) -> Self:
        """As `replace`, in a tenth of the time. Every move makes several copies."""
        new, fields = object.__new__(type(self)), self.__dict__ | changes
        if len(fields) > len(self.__dict__):
            raise TypeError(f"A table has no field {min(changes.keys() - self.__dict__.keys())!r}")
        object.__setattr__(new, "__dict__", fields)
        return new

    def with_seat(self, at: int, **changes: Any) -> Self:
        """Whenever this puts a seat in other hands, it notes whose moves the seat's were."""
        old, stints = self.seats[at], self.stints
        new = replace(old, **changes)
        if new.player[0] != old.player[0]:
            new = replace(new, thoughts=(), unseen_turns=0, reaction=None, is_silenced=False)
            new = replace(new, picked=(), has_chosen=False)  # whoever plays it chooses
        if new.player != old.player:
            began = max((stint.until for stint in stints if stint.seat == at), default=0)
            if began < self.revision:
                stints += (Stint(at, self.revision, old.person, old.covered_at is not None),)
        return self.but(seats=with_item(self.seats, at, new), stints=stints)

    def with_news(self, what: Happening, who: Person | None = None) -> Self:
        return self.but(news=News(what, who, self.revision))

    def clock_of(self, at: int | None) -> Clock:
        own = None if at is None else self.seats[at].clock
        return own or Clock(self.clock_at, self.reminded, self.wait)

    def with_clock(self, at: int | None, **changes: Any) -> Self:
        """The table's clock, or while everyone is choosing, this seat's own."""
        clock = replace(self.clock_of(at), **changes)
        if at is not None and self.is_choosing:
            return self.with_seat(at, clock=clock)
        return self.but(clock_at=clock.since, reminded=clock.reminded, wait=clock.wait)

    def with_fresh_clock_for(self, at: int | None, now: float) -> Self:
        if self.is_slow and self.phase is Phase.PLAYING:  # the turn's one notice stays
            return self.with_clock(at, since=now)
        return self.with_clock(at, since=now, reminded=None, wait=Wait())

    def with_fresh_clock(self, now: float) -> Self:
        """For everyone. A seat's own clock is never put back."""
        table = self.with_fresh_clock_for(None, now)
        for at, seat in enumerate(self.seats):
            if seat.clock and not self.is_choosing:
                table = table.with_seat(at, clock=None)
            elif seat.clock and seat.clock.since <= now:
                table = table.with_fresh_clock_for(at, now)
        return table

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(_WHY_NOT_NOW[self.phase])

    def require_unarranged(self) -> None:
        if self.tag:
            raise Refusal(Why.ARRANGED)

    def keeping_out(self, user_id: int) -> Self:
        return self.but(removed=tuple(dict.fromkeys((*self.removed, user_id))))

    def require_not_removed(self, user_id: int) -> None:
        if user_id in self.removed:
            raise Refusal(Why.REMOVED, host=self.host_id)
        if FORGOTTEN in self.removed:  # any newcomer could be them
            raise Refusal(Why.INVITE_ONLY, host=self.host_id)

    def require_watchable(self) -> None:
        """For whatever shows the game to someone who has no seat at it."""
        if self.is_sealed:
            raise Refusal(Why.ROUND_SEALED)

    def require_unsealed(self, now: float) -> None:
        """For whatever tells more of the deal than playing it does."""
        self.require_watchable()
        if self.private_until is not None and now < self.private_until:
            raise Refusal(Why.SEALED, at=round(self.private_until))

    def require_host(self, user_id: int) -> None:
        self.require_unarranged()
        if user_id != self.host_id:
            raise Refusal(Why.HOST_ONLY, host=self.host_id)


_WHY_NOT_NOW = {
    Phase.DRAFT: Why.NOT_STARTED,
    Phase.LOBBY: Why.NOT_STARTED,
    Phase.PLAYING: Why.ALREADY_STARTED,
    Phase.PUT_AWAY: Why.PUT_AWAY,
    Phase.FINISHED: Why.OVER,
    Phase.CLOSED: Why.OVER,
}
