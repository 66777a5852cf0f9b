"""For whom a page is made, and how the table's people and cards look to them."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from bot.table.characters import CHARACTERS as PORTRAITS
from bot.table.model import Person, Table
from bot.table.portraits import portraits_of
from bot.wording.characters import CHARACTERS
from bot.wording.names import bare_names, escaped, seat_names
from bot.wording.reader import Reader
from render import Look, Player
from rules import View


@dataclass(frozen=True)
class Viewpoint:
    table: Table
    seat: int | None = None  # None for the table that everyone sees
    can_draw: bool = True
    can_attach: bool = True
    step: str = ""

    @property
    def audience(self) -> list[Person]:
        person = None if self.seat is None else self.table.seats[self.seat].person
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
        return self.table.dealt.view(self.seat)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.table)

    @cached_property
    def reader(self) -> Reader:
        """For message text, which is markdown."""
        return Reader(tuple(map(escaped, self.names)), self.seat, self.is_spelled)

    @property
    def label_reader(self) -> Reader:
        return Reader(self.names, self.seat, self.is_spelled)

    @property
    def alt_reader(self) -> Reader:
        return Reader(self.names, self.seat, spelled=True)

    @property
    def look(self) -> Look:
        """The table wears the host's deck, and a player's own panel wears theirs."""
        owner = self.table.host if self.seat is None else self.audience[0]
        return Look(owner.back, owner.four_colours) if owner else Look()


def players(table: Table, ended: View | None = None) -> tuple[Player | None, ...]:
    """Who sits where. At the end of a hand or game, a character has something to say."""
    said = remarks(table, ended) if ended else {}
    worn = portraits_of([seat.person for seat in table.seats if seat.person])
    found: list[Player | None] = []
    for at, (seat, name) in enumerate(zip(table.seats, bare_names(table), strict=True)):
        if seat.person:
            found.append(Player(name, worn[seat.person.id], is_ai=seat.covered_at is not None))
        elif seat.character:
            found.append(Player(name, PORTRAITS[seat.character], is_ai=True, says=said.get(at, "")))
        else:
            found.append(None)
    return tuple(found)


def remarks(table: Table, ended: View) -> dict[int, str]:
    """One character's line, by seat: a winner's if an AI won, or else a loser's."""
    cast = {
        at: CHARACTERS[seat.character]
        for at, seat in enumerate(table.seats)
        if seat.character and not seat.person
    }
    if ended.winners:
        lines = {at: one.wins for at, one in cast.items() if at in ended.winners}
        lines = lines or {at: one.loses for at, one in cast.items()}
    else:
        gains = [
            now - before for now, before in zip(ended.scores, ended.scores_at_deal, strict=True)
        ]
        # Where points are bad, as in being the Old Maid, nobody boasts of them.
        best = max(gains) if table.game.high_score_wins else None
        lines = {at: one.takes_hand for at, one in cast.items() if gains[at] == best and best}
    if not lines:
        return {}
    speaker = Random(f"{table.id}:{ended.hand_number}").choice(sorted(lines))
    return {speaker: lines[speaker]}
