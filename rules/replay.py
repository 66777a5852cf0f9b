"""Any moment of a finished game, without playing the game again from its first move."""

from dataclasses import dataclass, field

from rules.game import Game
from rules.games import find_game
from rules.match import Checkpoint, Match
from rules.record import Record
from rules.view import View

STRIDE = 20  # moves between the positions that a hand keeps


@dataclass(frozen=True)
class Reel:
    """A record, and where each of its hands begins."""

    record: Record
    deals: tuple[Checkpoint, ...]
    game: Game | None = field(default=None, compare=False)  # its rules, if not among ours

    @classmethod
    def of(cls, record: Record, game: Game | None = None) -> "Reel":
        """This plays the whole game through once."""
        match = record.start(lambda *_: game) if game else record.start()
        deals = _dealt(match, after=0)
        for move in record.moves:
            match = match.play(move)
            if match.hand_number != deals[-1].deal.hand_number:
                deals += _dealt(match, after=deals[-1].deal.hand_number)
        return cls(record, tuple(deals), game)

    def hand(self, index: int) -> "Hand":
        """This plays one hand through."""
        record, start = self.record, self.deals[index]
        later = self.deals[index + 1 : index + 2]
        moves = record.moves[start.move_count : later[0].move_count if later else None]
        game = self.game or find_game(record.game, record.rules_version)
        marks = [Match.resume(game, game.options.of(record.options), record.seed, start)]
        for end in range(STRIDE, len(moves) + 1, STRIDE):
            marks.append(marks[-1].replay(moves[end - STRIDE : end]))
        return Hand(moves, tuple(marks), start.deal.hand_number)


@dataclass(frozen=True)
class Hand:
    moves: tuple[str, ...]
    marks: tuple[Match, ...]
    number: int | None = None  # by default, that of its first mark

    def views(self, made: int) -> list[View]:
        """The spectator's view and then each seat's, once this many of the moves are made."""
        mark, rest = divmod(made, STRIDE)
        match = self.marks[mark].replay(self.moves[made - rest : made])
        views = [match.view(seat) for seat in (None, *range(match.options.players))]
        for _ in range(match.hand_number - (self.number or self.marks[0].hand_number)):
            views = [view.last_hand for view in views]
        return views


def spread(last: int, most: int) -> list[int]:
    """The numbers from 0 to `last`, or `most` of them at even steps, with both ends."""
    return sorted({round(place * last / (most - 1)) for place in range(most)})


def _dealt(match: Match, after: int) -> list[Checkpoint]:
    """The deals since hand number `after`: several, if a hand was over at its deal."""
    return [one for one in match.recent_deals if one.deal.hand_number > after]
