"""Which words give away which seat's hand, and who has a right to them."""

from collections import defaultdict
from dataclasses import replace

from bot.table.model import UNFINISHED
from bot.wording.reader import Reader

FEWEST_CARDS = 3  # fewer could be anyone's
SHORTEST_WORDS = 16


class Hands:
    def __init__(self, packs):
        self._packs = packs
        self._words = packs.words("en")
        self._deals = {}  # of each unfinished table: its hand number, and the seats by their words
        self._theirs = defaultdict(set)  # by person, the words for every hand that they held
        self._movers = {}  # who had the turn, by table and revision
        self._seats_seen = defaultdict(set)  # by person, table and hand number
        self._said = {}
        self.sightings = 0

    def note(self, table):
        if not (table.match and table.pace.has_secret_hand and table.phase in UNFINISHED):
            self._deals.pop(table.id, None)
            return
        number, seats = self._deals.get(table.id, (None, None))
        if number != table.match.hand_number:
            number, seats = self._deals[table.id] = table.match.hand_number, defaultdict(set)
        movers = self._movers.setdefault((table.id, table.revision), set())
        for at, seat in enumerate(table.seats):
            said = self._words_for(table, at)
            for words in said:
                seats[words].add(at)
            if seat.person:
                self._theirs[seat.person.id] |= said
                if at == table.match.turn or table.may_move(at):
                    movers.add(seat.person.id)

    def leaks(self, shown):
        yield from self._in_words(shown)
        for control in shown.moves:
            _, table_id, revision, _ = control["custom_id"].split(":", 3)
            if shown.reader not in self._movers.get((table_id, int(revision)), [shown.reader]):
                yield f"{shown.reader or 'everyone'} is offered another's {control['custom_id']}"

    def _in_words(self, shown):
        text, reader = shown.words, shown.reader
        found = [
            (words, table_id, number, seats)
            for table_id, (number, by_words) in self._deals.items()
            for words, seats in by_words.items()
            if words in text
        ]
        for words, table_id, number, seats in found:
            # The end of one hand can read like the whole of another.
            if any(words != longer and words in longer for longer, *_ in found):
                continue
            if words not in self._theirs[reader]:
                yield f"{reader or 'everyone'} is shown another's hand at {table_id}: {words}"
            elif len(seats) == 1 and sum(words == other for other, *_ in found) == 1:
                self.sightings += 1
                seen = self._seats_seen[reader, table_id, number]
                seen |= seats
                if len(seen) > 1:
                    yield f"{reader} has seen seats {sorted(seen)} of one deal at {table_id}"

    def _words_for(self, table, at):
        """What the game's own story says of a seat only as long as it has cards."""
        view = table.match.view(at)
        key = (table.game.id, view.hand)
        if key not in self._said:
            said = self._lines(view) - self._lines(replace(view, hand=()))
            cards = {line.rpartition(": ")[2] for line in said if len(view.hand) >= FEWEST_CARDS}
            self._said[key] = {one for one in cards if len(one) >= SHORTEST_WORDS and "," in one}
        return self._said[key]

    def _lines(self, view):
        story, names = self._packs[view.game].story, ("Someone",) * view.players
        readers = [Reader(self._words, names, view.seat, spelled) for spelled in (True, False)]
        tellings = (story.describe, story.brief)
        return {line for tell in tellings for reader in readers for line in tell(view, reader)}
