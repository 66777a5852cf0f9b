"""Frogs in the Pond in words."""

from collections.abc import Sequence

from bot.layout import lines
from bot.wording.grammar import count, listed
from bot.wording.reader import Reader, rank_name
from bot.wording.words import Words
from rules import Card, Event
from rules.ai.advice import Advice, Reason
from rules.ai.frogs import GivesUpTrick, LeavesToPartner, OnlyCard, TakesTrick, TriesForTrick
from rules.games.frogs import (
    PLAYERS,
    POINTS,
    SPADE_JACK_PENALTY,
    FrogsOptions,
    FrogsView,
    Play,
    Played,
    TrickTaken,
)


class FrogsWords(Words[FrogsView]):
    blurb = "Win tricks, and with each one a hidden frog. Tens and fives are the big catch."

    def goal(self, options: FrogsOptions) -> str:
        return f"First to {self.score(options.winning_score)}"

    def score(self, number: int) -> str:
        return count(number, "point")

    def rules(self, options: FrogsOptions) -> str:
        return lines(
            "Win the cards that are worth points. Everyone gets ten cards,"
            " and ten more lie face down in the pond: the **frogs**.",
            "- One player leads any card, and the others each add one. That is a **trick**.",
            "- You must play the **suit that was led** if you have it. If not, play anything.",
            "- The **highest card of the suit led** wins. Aces are high; other suits never win.",
            "- The winner scores those four cards and the top frog, then leads the next trick.",
            f"- {_values(options)} Other cards are worth nothing.",
            "- The player opposite is your **partner**, and you share one score." * options.teams,
            "Tip: a ten is worth the most but is easy to beat, so pick its moment.",
            f"The first to {self.score(options.winning_score)} wins, even in the middle of a hand.",
        )

    def describe(self, view: FrogsView, reader: Reader) -> list[str]:
        return [
            _middle(view, reader),
            *([f"Your hand: {reader.cards(view.hand)}."] if view.hand else []),
            *(
                f"{reader.group(side)}: {self.score(view.scores[side[0]])}."
                for side in view.options.sides
            ),
            *([self.outcome(view, reader)] if view.last_trick else []),
            f"The pond has {count(view.frogs_left, 'frog')}, one for each trick left.",
            _values(view.options),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        plays = [event for event in events if isinstance(event, Played)]
        catches = [self._catch(event, reader) for event in events if isinstance(event, TrickTaken)]
        return " ".join([_plays(plays, reader), *catches]) if plays else ""

    def recent(self, view: FrogsView, reader: Reader) -> list[str]:
        """Trick by trick, which is how the game is followed: the last one, then this one."""
        told = []
        if last := view.last_trick:
            told += [_plays(_in_order(last.cards, last.leader), reader), self._catch(last, reader)]
        if view.led:
            told += [_plays(_in_order(view.trick, view.leader), reader)]
        return told

    def prompt(self, view: FrogsView, reader: Reader, step: str) -> str:
        if view.led is None:
            task = "Lead any card."
        elif any(isinstance(one, Play) and one.card.suit == view.led for one in view.legal_moves):
            task = f"Follow with {reader.suit(view.led)}."
        else:
            task = f"You have no {reader.suit(view.led)}, so play any card."
        # Spelled out, the description has the values already.
        return lines(task, None if reader.spelled else f"-# {_values(view.options)}")

    def outcome(self, view: FrogsView, reader: Reader) -> str:
        assert view.last_trick is not None
        return self._catch(view.last_trick, reader, "the last trick")

    def describe_ending(self, view: FrogsView, reader: Reader) -> list[str]:
        assert view.last_trick is not None
        return [_plays(_in_order(view.last_trick.cards, view.last_trick.leader), reader)]

    def advice(self, advice: Advice, reader: Reader) -> str:
        assert isinstance(advice.move, Play)
        return f"Play {reader.card(advice.move.card)}. {self._why(advice.reason, reader)}"

    def _why(self, reason: Reason, reader: Reader) -> str:
        match reason:
            case OnlyCard():
                return "It's the only card you may play."
            case TakesTrick(points):
                prize = f"{self.score(points)} so far, and the frog" if points else "the frog"
                return f"Nobody can beat it, so you take {prize}."
            case TriesForTrick(higher):
                return f"It could win, with {count(higher, 'higher card')} of its suit unseen."
            case LeavesToPartner(partner, points):
                gift = f"so add {self.score(points)}" if points > 0 else "so leave it to them"
                return f"Your partner {reader.whom(partner)} is winning the trick, {gift}."
            case GivesUpTrick(winner, points, could_beat, keeps):
                opening = "Let this one go" if could_beat else "You can't win this one"
                but = f", but keeps {reader.card(keeps)} for later" if keeps else ""
                cost = f"This card {self._cost(points)}{but}."
                return f"{opening}: {reader.whom(winner)} is ahead. {cost}"
        raise NotImplementedError(reason)

    def _cost(self, points: int) -> str:
        if points < 0:
            return f"costs the winner {self.score(-points)}"
        return f"gives away {self.score(points) if points else 'nothing'}"

    def _catch(self, trick: TrickTaken, reader: Reader, what: str = "the trick") -> str:
        frog, points = reader.card(trick.frog), self.score(trick.points)
        return f"{reader.who(trick.winner)} took {what} and its frog, {frog}, for {points}."


def _values(options: FrogsOptions) -> str:
    values = [f"{rank_name(rank)} = {points}" for rank, points in POINTS.items()]
    values += [f"jack of spades = {SPADE_JACK_PENALTY}"] * options.spade_jack_penalty
    return f"Points: {', '.join(values)}."


def _in_order(cards: Sequence[Card | None], leader: int) -> list[Played]:
    seats = [(leader + place) % PLAYERS for place in range(PLAYERS)]
    return [Played(seat, card) for seat in seats if (card := cards[seat])]


def _plays(plays: Sequence[Played], reader: Reader) -> str:
    first, *rest = plays
    followed = [f"{reader.whom(play.seat)} {reader.card(play.card)}" for play in rest]
    return f"{listed([f'{reader.who(first.seat)} played {reader.card(first.card)}', *followed])}."


def _middle(view: FrogsView, reader: Reader) -> str:
    """A finished trick lies there until the next is led."""
    if view.led:
        plays = _plays(_in_order(view.trick, view.leader), reader)
        return f"The suit led is {reader.suit(view.led)}. {plays}"
    if last := view.last_trick:
        return f"The trick is over. {_plays(_in_order(last.cards, last.leader), reader)}"
    return "No card has been led."


WORDS = FrogsWords()
