"""How someone likes to play. These fields are saved as JSON: add to them only with a default."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from bot.table.clocks import slow
from bot.table.clocks.deadlines import wait_ends_at
from bot.table.clocks.quiet_hours import QuietHours
from bot.table.model import UNFINISHED, Person, Table
from bot.table.preferences.alert import USUAL_CAP
from bot.table.preferences.portraits import PORTRAITS, default_portrait
from render import BACKS, Look
from rules import Game

NAMES_KEPT = 10
SWITCHES = ("by_dm", "four_colours", "text_only", "invitations", "tips", "forced_moves")


@dataclass(frozen=True, kw_only=True)
class Profile:
    name: str = ""  # empty for their Discord name
    names_used: tuple[str, ...] = ()  # the latest first
    portrait: str = ""
    backs: dict[str, str] = field(default_factory=dict)  # by game id
    by_dm: bool = True
    four_colours: bool = False
    text_only: bool = False
    invitations: bool = True
    tips: bool = True
    forced_moves: bool = False
    quiet_hours: tuple[int, int] | None = None  # their start and end, in minutes after midnight
    alerts_a_day: int = USUAL_CAP  # the most lobbies that Notify me tells them of
    time_zone: str = ""  # as the tz database names it
    language: str = ""  # empty for their Discord locale
    locale: str = ""  # Discord's, as last seen, since only an interaction tells it
    games_played: tuple[str, ...] = ()  # those in which they are past their first hand

    @property
    def quiet(self) -> QuietHours | None:
        hours = self.quiet_hours
        return QuietHours(*hours, self.time_zone) if hours and self.time_zone else None

    @property
    def reads_in(self) -> str:
        return self.language or self.locale

    def named(self, name: str) -> Self:
        used = tuple(dict.fromkeys(filter(None, (name, *self.names_used))))
        return replace(self, name=name, names_used=used[:NAMES_KEPT])

    def with_back(self, back: str, games: Iterable[Game]) -> Self:
        return replace(self, backs=self.backs | {game.id: back for game in games})

    def having_played(self, game: Game) -> Self:
        return replace(self, games_played=tuple(dict.fromkeys((*self.games_played, game.id))))

    def portrait_of(self, user_id: int) -> str:
        return self.portrait if self.portrait in PORTRAITS else default_portrait(user_id)

    def look_in(self, game: Game) -> Look:
        back = self.backs.get(game.id, "")
        return Look(back if back in BACKS else Look.back, self.four_colours)

    def person(self, game: Game, user_id: int, handle: str, discord_name: str) -> Person:
        return Person(
            id=user_id,
            name=self.name or discord_name,
            handle=handle,
            portrait=self.portrait_of(user_id),
            back=self.look_in(game).back,
            four_colours=self.four_colours,
            text_only=self.text_only,
            by_dm=self.by_dm,
            tips=self.tips,
            quiet=self.quiet,
            language=self.reads_in,
            forced_moves=self.forced_moves,
        )


def apply(table: Table, now: float, user_id: int, profile: Profile, discord_name: str) -> Table:
    """Bring someone's seat up to date with their profile. Without a name, it keeps its own."""
    at = table.seat_of(user_id)
    if at is None or (old := table.seats[at].person) is None or table.phase not in UNFINISHED:
        return table
    new = profile.person(table.game, user_id, old.handle, discord_name or old.name)
    new = replace(new, is_beginner=old.is_beginner, refused_dm=old.refused_dm)
    if new == old:
        return table
    if table.is_slow and table.may_move(at) and new.quiet != old.quiet:
        # The deadline that was shown holds. Any hours count from the turn's start, so none add up.
        table = slow.extended(table, wait_ends_at(table, at), at)
    # Asking for DMs again is worth another try at sending one.
    dms_closed = table.seats[at].dms_closed and new.by_dm == old.by_dm
    return table.with_seat(at, person=new, dms_closed=dms_closed)


def rename(table: Table, now: float, user_id: int, name: str, portrait: str = "") -> Table:
    """Without a portrait, the seat keeps its own."""
    at = table.seat_of(user_id)
    if at is None or (old := table.seats[at].person) is None:
        return table
    new = replace(old, name=name, portrait=portrait or old.portrait)
    return table if new == old else table.with_seat(at, person=new)
