"""For whom a page is made, and how the table's people and cards look to them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.games.pack import GamePack
from bot.pages.game.readers import first_move, has_same_players, reader_of, seated_at, steps_before
from bot.table.model import Person, Table
from bot.table.moves import choosing
from bot.table.moves.play import waits_for_person
from bot.table.moves.reactions import REACTIONS, showing
from bot.table.preferences.portraits import portraits_of
from bot.table.seats.characters import CHARACTERS
from bot.wording import Words
from bot.wording.names import bare_names, escaped, game_title, seat_names
from bot.wording.reader import Reader
from render import Look, Player
from rules import Card, View


@dataclass(frozen=True)
class Viewpoint:
    words: Words
    pack: GamePack
    table: Table
    seat: int | None = None  # None for the table that everyone sees
    can_draw: bool = True
    can_attach: bool = True
    step: str = ""
    spectator: Person | None = None  # who has that table on an ephemeral message

    @cached_property
    def audience(self) -> list[Person]:
        person = self.spectator if self.seat is None else self.table.seats[self.seat].person
        return [person] if person else self.table.people

    @property
    def is_table_message(self) -> bool:
        return self.seat is None or self.table.in_dm

    @property
    def has_picture(self) -> bool:
        return self.can_draw and not all(person.text_only for person in self.audience)

    @property
    def is_spelled(self) -> bool:
        """Whether the text must tell all that a picture would."""
        return not self.can_draw or any(person.text_only for person in self.audience)

    @cached_property
    def view(self) -> Any:
        if self.seat is None:
            self.table.require_watchable()
        if self.table.is_choosing:
            return choosing.view_of(self.table, self.seat)
        return self.table.dealt.view(self.seat)

    @property
    def picked(self) -> tuple[Card, ...]:
        """What the viewer has picked, of several cards."""
        return () if self.seat is None else choosing.picked(self.table, self.seat)

    @cached_property
    def mover(self) -> int | None:
        """The seat whose moves this page offers."""
        table = self.table
        if self.seat is not None:
            seat = table.seats[self.seat]
            return self.seat if seat.is_present and not seat.has_chosen else None
        is_played_on_table = not (table.pace.has_secret_hand or self.spectator)
        return table.turn if is_played_on_table and waits_for_person(table) else None

    @cached_property
    def mover_view(self) -> Any:
        return self.view if self.mover == self.seat else self.table.dealt.view(self.mover)

    @property
    def title(self) -> str:
        return game_title(self.words, self.table.game)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.words, self.table)

    @property
    def is_asked_to_move(self) -> bool:
        return self.table.may_move(self.mover)

    @cached_property
    def players(self) -> tuple[Player | None, ...]:
        if self.table.match is None:
            return players(self.words, self.table)
        made = self.table.revision
        seated = players_at(self.words, self.table, self.view, made, made)
        if self.table.is_choosing:
            seated = tuple(one and self._as_chooser(at, one) for at, one in enumerate(seated))
        signs = {at: REACTIONS[name] for at, name in showing(self.table).items()}
        return tuple(
            replace(player, reaction=signs[at]) if player and at in signs else player
            for at, player in enumerate(seated)
        )

    def _as_chooser(self, at: int, player: Player) -> Player:
        picked = self.picked if at == self.seat else ()
        return replace(player, is_choosing=at in self.table.awaited, picked=picked)

    @cached_property
    def reader(self) -> Reader:
        """For message text, which is markdown."""
        if has_same_players(self.table, self.seat):
            return Reader(self.words, tuple(map(escaped, self.names)), self.seat, self.is_spelled)
        return self.reader_of(self.view)

    @property
    def label_reader(self) -> Reader:
        return Reader(self.words, self.names, self.seat, self.is_spelled)

    @property
    def alt_reader(self) -> Reader:
        if has_same_players(self.table, self.seat):
            return Reader(self.words, self.names, self.seat, spelled=True)
        return self.reader_of(self.view, for_alt=True)

    def reader_of(self, view: View, *, for_alt: bool = False) -> Reader:
        """For this hand, or one of those just over."""
        return reader_of(
            *(self.words, self.table, view, self.moves_by(view)),
            move=self.table.revision,
            you=self.seat,
            spelled=for_alt or self.is_spelled,
            markdown=not for_alt,
        )

    def moves_by(self, view: View) -> int:
        """How many moves the game had as of this hand, or one of those just over."""
        made = self.table.revision
        return made if view.hand_number == self.view.hand_number else first_move(self.view, made)

    @property
    def look(self) -> Look:
        """The table wears the host's deck, and a player's own panel wears theirs."""
        owner = self.table.host if self.seat is None else self.audience[0]
        return Look(owner.back, owner.four_colours, self.words) if owner else Look(words=self.words)


def players_at(
    words: Words, table: Table, view: View, made: int, move: int
) -> tuple[Player | None, ...]:
    """Who played each seat at `move`, and since which step of a view that has `made` moves."""
    if not table.stints:
        return players(words, table)
    return tuple(
        player and replace(player, since=steps_before(table, at, view, made, move))
        for at, player in enumerate(players(words, seated_at(words, table, move)))
    )


def players(words: Words, table: Table) -> tuple[Player | None, ...]:
    """Who sits where, for a picture."""
    worn = portraits_of([seat.person for seat in table.seats if seat.person])
    found: list[Player | None] = []
    for seat, name in zip(table.seats, bare_names(words, table), strict=True):
        if seat.person:
            found.append(Player(name, worn[seat.person.id], is_ai=seat.covered_at is not None))
        elif seat.character:
            found.append(Player(name, CHARACTERS[seat.character], is_ai=True))
        else:
            found.append(None)
    return tuple(found)
