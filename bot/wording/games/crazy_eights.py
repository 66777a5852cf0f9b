"""Crazy 8's in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.layout import lines
from bot.wording.grammar import count, listed, sentence
from bot.wording.reader import Reader, a_rank
from bot.wording.words import Words
from rules import Card, Event, Move, Rank, Suit
from rules.ai.advice import Advice, Reason
from rules.ai.crazy_eights import reasons
from rules.games.crazy_eights import (
    Call,
    Called,
    Draw,
    Drew,
    EightsOptions,
    EightsView,
    Passed,
    Play,
    Played,
    Reversed,
    Skipped,
    Started,
)

DRAW = "Draw"
DRAW_UNTIL_PLAYABLE = "Draw until playable"
PASS = "Pass"

_MOST_NAMED = 6  # more drawn cards than this are only counted
_PLAIN_REASONS: dict[type[Reason], str] = {
    reasons.NothingFits: "Nothing in your hand fits.",
    reasons.GoesOut: "It's your last card!",
    reasons.OnlyFit: "Nothing else fits.",
    reasons.SavesEight: "That saves your eight for when you're stuck.",
    reasons.BestOdds: "It's close, but this has the best odds.",
}


def call_label(suit: Suit, held: int, reader: Reader) -> str:
    name = reader.suit(suit).replace(suit.name.lower(), suit.name.title())
    return f"{name} (you hold {held})" if reader.spelled else f"{name} ({held})"


class EightsWords(Words[EightsView]):
    blurb = "Match the suit or the rank, and be first to run out. Eights are wild."

    def goal(self, options: EightsOptions) -> str:
        return f"First to {self.score(options.winning_score)}"

    def score(self, number: int) -> str:
        return count(number, "point")

    def rules(self, options: EightsOptions) -> str:
        drawing = (
            "Can't play, or don't want to? Draw one card, then play or pass."
            if options.draw_one
            else "Can't play? Draw until you can. You may also draw by choice."
        )
        return lines(
            "Be the first to get rid of your cards.",
            "- On your turn, play a card of the same **suit** or **rank** as the last one.",
            "- An **eight** goes on anything, and you call the suit that must follow.",
            f"- {drawing}",
            "- Once the stock is empty, you must play if you can, and pass if you can't.",
            "- After a **two**, the next player is dealt two cards." * options.twos_draw,
            "- After a **jack**, the next player loses their turn." * options.jacks_skip,
            "- A **king** reverses the direction of play." * options.kings_reverse,
            "- Whoever goes out scores the cards left in the other hands: an eight 50,"
            " a king, queen or jack 10, an ace 1, any other its number.",
            "- If nobody can play, the lowest hand scores its difference from each other hand.",
            f"Hands are dealt until someone has {self.score(options.winning_score)}.",
        )

    def describe(self, view: EightsView, reader: Reader) -> list[str]:
        called = view.top.rank == Rank.EIGHT and view.suit
        return [
            f"On the pile: {reader.card(view.top)}."
            + (f" The suit called is {reader.suit(called)}." if called else ""),
            *([f"Your hand: {_hand(view.hand, reader)}."] if view.hand else []),
            f"The stock has {count(view.stock_size, 'card')}."
            + " Play is reversed." * (view.direction < 0),
            *(
                f"{reader.who(seat)}: {count(size, 'card')}, {self.score(view.scores[seat])}."
                for seat, size in enumerate(view.hand_sizes)
            ),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        deeds = [
            deed for kind, run in groupby(events, key=_kind) if (deed := _deed([*run], reader))
        ]
        return " ".join(
            listed(text for _, text in run) + "."
            if seat is None
            else f"{reader.who(seat)} {listed(text for _, text in run)}."
            for seat, run in groupby(deeds, key=lambda deed: deed[0])
        )

    def prompt(self, view: EightsView, reader: Reader, step: str) -> str:
        if view.suit is None:
            return "Call the suit that must follow."
        ranks = dict.fromkeys([a_rank(view.top.rank), a_rank(Rank.EIGHT)])
        wanted = listed([reader.suit(view.suit), *ranks], "or")
        if any(isinstance(move, Play) for move in view.legal_moves):
            return f"Play {wanted}."
        return f"You need {wanted}, so you must {'draw' if Draw() in view.legal_moves else 'pass'}."

    def outcome(self, view: EightsView, reader: Reader) -> str:
        assert view.result is not None
        out, points = view.result.out, view.result.points
        if out is not None:
            scored = self.score(points[out])
            return f"{reader.who(out)} went out with {reader.card(view.top)} and scored {scored}."
        lowest = [seat for seat, gained in enumerate(points) if gained]
        if not lowest:
            return "Nobody could play, and nobody scored."
        scored = self.score(max(points))
        return f"Nobody could play. {reader.group(lowest)} had the lowest hand and scored {scored}."

    def describe_ending(self, view: EightsView, reader: Reader) -> list[str]:
        assert view.result is not None
        hands = enumerate(view.result.hands)
        return [
            f"{reader.who(seat)} still held {_hand(hand, reader)}." for seat, hand in hands if hand
        ]

    def advice(self, advice: Advice, reader: Reader) -> str:
        return f"{_suggestion(advice.move, reader)}. {_why(advice.reason, reader)}"


def _suggestion(move: Move, reader: Reader) -> str:
    match move:
        case Play(card):
            return f"Play {reader.card(card)}"
        case Call(suit):
            return f"Call {reader.suit(suit)}"
    return DRAW if move == Draw() else PASS


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case reasons.HitsNext(_, seat, cards):
            return f"It holds up {reader.whom(seat)}, who has {count(cards, 'card')}."
        case reasons.NextLacksSuit(seat, suit):
            return f"{reader.who(seat)} plays next, and last got stuck on {reader.suit(suit)}."
        case reasons.ShedsPoints(points, seat, cards):
            return (
                f"It's worth {count(points, 'point')},"
                f" and {reader.whom(seat)} is down to {count(cards, 'card')}."
            )
        case reasons.KeepsSuit(suit, held):
            return f"You'll have {count(held, 'card')} left in {reader.suit(suit)} to follow with."
        case reasons.ScarceSuit(suit, unseen):
            return f"The others will struggle for {reader.suit(suit)}: {unseen or 'none'} unseen."
    return _PLAIN_REASONS[type(reason)]


def _hand(cards: Sequence[Card], reader: Reader) -> str:
    """A long hand is told by suit, to stay within an alt text."""
    if len(cards) <= 8:
        return reader.cards(cards)
    return "; ".join(
        f"{listed(_short_rank(card.rank) for card in run)} of {suit.name.lower()}"
        for suit, run in groupby(cards, key=lambda card: card.suit)
    )


def _short_rank(rank: Rank) -> str:
    return str(rank) if rank <= Rank.TEN else rank.name.lower()


def _kind(event: Event) -> object:
    """Draws in a row are told as one."""
    return (event.seat, event.penalty) if isinstance(event, Drew) else id(event)


def _deed(run: list[Event], reader: Reader) -> tuple[int | None, str] | None:
    match run[0]:
        case Started(card):
            return None, sentence(f"the first card is {reader.card(card)}")
        case Played(seat, card):
            return seat, f"played {reader.card(card)}"
        case Called(seat, suit):
            return seat, f"called {reader.suit(suit)}"
        case Drew(seat, _, penalty):
            cards = [event.card for event in run if isinstance(event, Drew) and event.card]
            is_named = 0 < len(cards) <= _MOST_NAMED
            drawn = ", ".join(map(reader.card, cards)) if is_named else count(len(run), "card")
            return seat, f"{'had to take' if penalty else 'drew'} {drawn}"
        case Passed(seat):
            return seat, "passed"
        case Skipped(seat):
            return seat, "lost a turn"
        case Reversed():
            return None, "Play changed direction"
    return None


WORDS = EightsWords()
