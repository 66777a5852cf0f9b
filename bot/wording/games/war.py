"""War in words."""

from collections.abc import Sequence

from bot.layout import lines
from bot.wording.grammar import count, sentence
from bot.wording.reader import Reader
from bot.wording.words import Words
from rules import Event
from rules.games.war import SEATS, BattleEnded, Flipped, Table, Tied, WarOptions, WarView

FLIP = "Flip"
TO_WAR = "war"
TO_END = "end"
ORDERS = {TO_WAR: "Run to next war", TO_END: "Run to the end"}

_WARS = {1: "war", 2: "double war", 3: "triple war"}


class WarWords(Words[WarView]):
    blurb = "The higher card takes both, and a tie means war. Pure luck, all drama."

    def goal(self, options: WarOptions) -> str:
        return "Take all 52 cards"

    def score(self, number: int) -> str:
        return count(number, "card")

    def rules(self, options: WarOptions) -> str:
        return lines(
            "You each have half the deck, face down. Take all 52 cards to win.",
            f"- Press **{FLIP}** to turn up your top card. The higher one takes both."
            " Aces are high, and suits don't matter.",
            f"- A tie is a **war**: you each lay {self.score(options.face_down)} face down and"
            " turn up one more. The higher takes the lot, and another tie is another war.",
            "- Short of cards in a war? Your last one fights for you.",
            f"A game is hundreds of flips. **{ORDERS[TO_WAR]}** flips for you until a tie,"
            f" and **{ORDERS[TO_END]}** until someone has won. Each runs only your own side.",
        )

    def describe(self, view: WarView, reader: Reader) -> list[str]:
        finished = None if any(view.table) else view.last_battle
        wars = finished.wars if finished else view.wars
        return [
            f"Battle {view.battles + (not finished)}" + f": {_war(wars)}" * bool(wars) + ".",
            *_laid(finished.table if finished else view.table, reader, view.leader),
            *([self._taken(finished, reader)] if finished else []),
            *(f"{reader.who(seat)}: {self.score(view.piles[seat])}." for seat in SEATS),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        return " ".join(self._told(event, reader) for event in events)

    def recent(self, view: WarView, reader: Reader) -> list[str]:
        """The last battle's result, then the battle being fought, a line for each tie."""
        told = [self.tell([view.last_battle], reader)] if view.last_battle else []
        events: list[Event] = []
        for step in view.steps[len(view.steps) - sum(map(len, view.table)) :]:
            events += step.events
            if isinstance(events[-1], Tied):
                told.append(self.tell(events, reader))
                events = []
        return [*told, self.tell(events, reader)] if events else told

    def prompt(self, view: WarView, reader: Reader, step: str) -> str:
        return "Flip to fight the war!" if view.wars else "Flip a card."

    def standing_order(self, order: str, seat: int, reader: Reader) -> str:
        goal = "the next war" if order == TO_WAR else "the end"
        return f"{reader.does(seat, 'are', 'is')} running to {goal}."

    def outcome(self, view: WarView, reader: Reader) -> str:
        assert view.last_battle is not None
        wars = sum(isinstance(event, Tied) for event in view.events)
        length = f"{count(view.battles, 'battle')} and {count(wars, 'war')}"
        if view.last_battle.winner is None:
            return f"Both ran out of cards in a tie, after {length}."
        return f"{reader.who(view.last_battle.winner)} took every card, after {length}."

    def describe_ending(self, view: WarView, reader: Reader) -> list[str]:
        assert view.last_battle is not None
        peaks = [max(piles[seat] for piles in view.pile_history) for seat in SEATS]
        return [
            " ".join(["The last battle:", *_laid(view.last_battle.table, reader, 0)]),
            *(
                f"{reader.who(seat)} held {self.score(peaks[seat])} at best."
                for seat in SEATS
                if seat != view.last_battle.winner
            ),
        ]

    def _told(self, event: Event, reader: Reader) -> str:
        match event:
            case Flipped(seat, 0, card):
                return f"{reader.who(seat)} flipped {reader.card(card)}."
            case Flipped(seat, down, card):
                return f"{reader.who(seat)} laid {down} down and flipped {reader.card(card)}."
            case Tied(wars):
                return f"**{sentence(_war(wars))}!**"
            case BattleEnded(int(winner), table, cards):
                high, low = (reader.card(table[seat][-1].card) for seat in (winner, 1 - winner))
                won = f"won the {_war(event.wars)}" if event.wars else "won"
                return f"{reader.who(winner)} {won} with {high} over {low}, and took {cards} cards."
        return ""

    def _taken(self, battle: BattleEnded, reader: Reader) -> str:
        assert battle.winner is not None
        return f"{reader.who(battle.winner)} took {self.score(battle.cards)}."


def _war(wars: int) -> str:
    return _WARS.get(wars, f"{wars}-fold war")


def _laid(table: Table, reader: Reader, first: int) -> list[str]:
    """All that each side has put down in one battle."""
    return [
        f"{reader.who(seat)} turned up {', then '.join(_flip(one, reader) for one in table[seat])}."
        for seat in (first, 1 - first)
        if table[seat]
    ]


def _flip(flip: Flipped, reader: Reader) -> str:
    return reader.card(flip.card) + f" on {flip.face_down} face down" * bool(flip.face_down)


WORDS = WarWords()
