"""Go Fish in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.layout import lines
from bot.wording.grammar import count, listed, sentence
from bot.wording.reader import Reader, a_rank, rank_name
from bot.wording.words import Turn, Words
from rules import Card, Event, Rank
from rules.ai.advice import Advice, Reason
from rules.ai.go_fish import GoodChance, KnownToHold
from rules.games.go_fish import Ask, Asked, Booked, Drew, Fished, FishOptions, FishView, Passed

SOMEONE_ELSE = "Ask someone else"


def opponents(view: FishView) -> list[int]:
    return [*dict.fromkeys(move.seat for move in view.legal_moves if isinstance(move, Ask))]


def chosen_opponent(view: FishView, step: str) -> int | None:
    """Whom the player is about to ask. A step that names nobody who can be asked is ignored."""
    seats = opponents(view)
    return next((seat for seat in seats if len(seats) == 1 or step == str(seat)), None)


def opponent_label(seat: int, reader: Reader) -> str:
    return f"Ask {reader.whom(seat)}"


def rank_label(rank: Rank, held: int, reader: Reader) -> str:
    name = sentence(_plural(rank))
    if reader.spelled:
        return f"{name} (you hold {held})"
    return f"{name} ({held})" if held > 1 else name


class FishWords(Words[FishView]):
    blurb = "Ask for the cards you need, remember who has what, and collect the most books."

    def goal(self, options: FishOptions) -> str:
        target = options.books_to_win
        return f"First to {self.score(target)}" if target else "Most books wins"

    def score(self, number: int) -> str:
        return count(number, "book")

    def rules(self, options: FishOptions) -> str:
        target = options.books_to_win
        return lines(
            f"Collect **books**: {'two' if options.match_pairs else 'four'} cards of one rank."
            " They are laid down for you.",
            "- On your turn, pick a player, then **ask** for a rank that you hold.",
            "- If they have any, you get them all and go again.",
            "- If not, you **go fish**: you draw a card, and the turn passes."
            " Draw the very rank you asked for, and you go again.",
            "- With an empty hand you draw a card, or sit out once the stock is gone.",
            "Tip: whoever asks for a rank holds it. Remember that!",
            f"Hands are dealt until someone has {self.score(target)}."
            if target
            else "When every book is made, the most books wins.",
        )

    def describe(self, view: FishView, reader: Reader) -> list[str]:
        events = view.steps[-1].events
        lucky = [one for one in events if isinstance(one, Fished) and one.lucky]
        return [
            *([f"Your hand: {_hand(view.hand)}."] if view.hand else []),
            *([self.tell([view.last_ask, *lucky], reader)] if view.last_ask else []),
            f"The stock has {count(view.stock_size, 'card')}.",
            *(
                f"{reader.who(seat)}: {count(size, 'card')}, {self._books(view, seat)}."
                for seat, size in enumerate(view.hand_sizes)
            ),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        # "Go fish!" has already said that a card was drawn.
        news = [one for one in events if not (isinstance(one, Fished) and one.card is None)]
        told = []
        for seat, run in groupby((_deed(one, reader) for one in news), key=lambda deed: deed[0]):
            deeds = []
            for _, deed, ending in run:
                deeds.append(deed)
                if ending:
                    told.append(f"{reader.who(seat)} {listed(deeds)}{ending}")
                    deeds = []
            told += [f"{reader.who(seat)} {listed(deeds)}."] * bool(deeds)
        return " ".join(told)

    def recent_turns(self, view: FishView) -> list[Turn]:
        """Never more than one turn for each player, however long the reader has sat out."""
        turns = super().recent_turns(view)
        while len({seat for seat, _ in turns}) < len(turns):
            del turns[0]
        return turns

    def prompt(self, view: FishView, reader: Reader, step: str) -> str:
        asked = chosen_opponent(view, step)
        if asked is None:
            return "Go again! " * (view.steps[-1].seat == view.turn) + "Who will you ask?"
        return f"What will you ask {reader.whom(asked)} for?"

    def outcome(self, view: FishView, reader: Reader) -> str:
        if len(view.steps) == 1:
            return "The books in the deal settled it, before anyone could ask."
        last = [event for event in view.events if isinstance(event, Booked)][-1]
        return f"{reader.who(last.seat)} made the last book: {_plural(last.rank)}."

    def describe_ending(self, view: FishView, reader: Reader) -> list[str]:
        return [
            f"{reader.who(seat)} laid down {listed(map(_plural, sorted(books)))}."
            for seat, books in enumerate(view.books)
            if books
        ]

    def advice(self, advice: Advice, reader: Reader) -> str:
        assert isinstance(advice.move, Ask)
        ask = f"Ask {reader.whom(advice.move.seat)} for {_plural(advice.move.rank)}."
        return f"{ask} {_why(advice.reason)}"

    def _books(self, view: FishView, seat: int) -> str:
        laid = ", ".join(map(_plural, sorted(view.books[seat])))
        return self.score(view.scores[seat]) + f" ({laid})" * bool(laid)


def _plural(rank: Rank) -> str:
    return rank_name(rank, 2)


def _hand(cards: Sequence[Card]) -> str:
    return "; ".join(
        f"{rank_name(rank)} of {listed(card.suit.name.lower() for card in alike)}"
        for rank, alike in groupby(cards, key=lambda card: card.rank)
    )


def _why(reason: Reason) -> str:
    match reason:
        case KnownToHold(_, _, number, makes_book):
            return f"They must have at least {number}" + (
                ", and that makes a book!" if makes_book else "."
            )
        case GoodChance(_, _, chance, held):
            percent = min(5 * round(20 * chance), 95)
            odds = f"the chance is about {percent}%" if percent else "it's a long shot"
            return f"You hold {held}, and {odds}."
    raise NotImplementedError(reason)


def _deed(event: Event, reader: Reader) -> tuple[int, str, str]:
    """Who did what, and the words that end the sentence if this deed does."""
    match event:
        case Asked(seat, opponent, rank, 0):
            return seat, f"asked {reader.whom(opponent)} for {_plural(rank)}", ". Go fish!"
        case Asked(seat, opponent, rank, given):
            cards = a_rank(rank) if given == 1 else f"{given} {_plural(rank)}"
            return seat, f"got {cards} from {reader.whom(opponent)}", ""
        case Fished(seat, Card() as card, lucky):
            return seat, f"drew {reader.card(card)}", ". Lucky!" * lucky
        case Drew(seat, card):
            return seat, f"drew {reader.card(card) if card else 'a card'} to an empty hand", ""
        case Booked(seat, rank):
            return seat, f"made a book of {_plural(rank)}", "!"
        case Passed(seat):
            return seat, "had nobody to ask", "."
    raise NotImplementedError(event)


WORDS = FishWords()
