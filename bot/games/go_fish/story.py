"""Go Fish in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.games.go_fish.controls import chosen_opponent
from bot.games.kit import (
    Advice,
    Card,
    Event,
    Move,
    Rank,
    Reader,
    Reason,
    Story,
    Turn,
    Words,
    is_news,
    key,
    lines,
    sentences,
    turns_taken,
)
from rules.ai.go_fish import GoodChance, KnownToHold
from rules.games.go_fish import Ask, Asked, Booked, Drew, Fished, FishOptions, FishView, Passed


class FishStory(Story[FishView]):
    recalls_own_turn = True  # nothing else says what they asked for, and what they drew

    def goal(self, options: FishOptions, words: Words) -> str:
        return words.say("go-fish-aim", count=options.books_to_win or 0)

    def rules(self, options: FishOptions, words: Words) -> str:
        return words.say(
            "go-fish-rules", pairs=options.match_pairs, count=options.books_to_win or 0
        )

    def caution(self, options: FishOptions, words: Words) -> str:
        # Of deals to 2-6 players, 75-97% hold a pair, 10-28% two in one hand, and under 1% a four.
        if not options.match_pairs or options.books_to_win not in (1, 2):
            return ""
        return words.say("go-fish-caution", is_usual=options.books_to_win == 1)

    def describe(self, view: FishView, reader: Reader) -> list[str]:
        return [
            *([_hand(view.hand, reader)] if view.hand else []),
            reader.say("go-fish-shown-stock", cards=view.stock_size),
            *(_seat(view, seat, reader) for seat in range(view.players)),
        ]

    def brief(self, view: FishView, reader: Reader) -> list[str]:
        held = Counter(card.rank for card in view.hand)
        ranks = (reader.say("go-fish-shown-held", rank=key(one), count=held[one]) for one in held)
        return [reader.say("go-fish-shown-hand", cards=reader.commas(ranks))] if held else []

    def captions(self, view: FishView, reader: Reader) -> list[str]:
        turns = self.recent_turns(replace(view, seat=None))
        return self._told([turn for turn in turns if turn[0] is not None], view, reader)

    def tip(self, view: FishView, reader: Reader) -> str:
        if not turns_taken(view):
            return reader.say("go-fish-tip-ask")
        if is_news(view, Fished, lambda fished: fished.seat == view.seat):
            return reader.say("go-fish-tip-fish")
        if is_news(view, Booked):
            return reader.say("go-fish-tip-book", pairs=view.options.match_pairs)
        if is_news(view, Drew, lambda drew: drew.seat == view.seat):
            return reader.say("go-fish-tip-empty")
        is_due = turns_taken(view) == 2 and view.steps[-1].seat != view.seat
        return reader.say("go-fish-tip-remember") if is_due else ""

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        # "Go fish!" has already said that a card was drawn.
        news = [one for one in events if not (isinstance(one, Fished) and one.card is None)]
        return sentences(
            reader.say(
                "go-fish-told",
                who=reader.who(deeds[0].seat),
                deeds=reader.words.in_sequence(deed.text for deed in deeds),
                ending=deeds[-1].ending or "plain",
            )
            for deeds in _sentences(_deed([*run], reader) for _, run in groupby(news, key=_kind))
        )

    def recent(self, view: FishView, reader: Reader) -> list[str]:
        return self._told(self.recent_turns(view), view, reader)

    def _told(self, turns: list[Turn], view: FishView, reader: Reader) -> list[str]:
        told = (self.retell(_unspent(events, view), reader) for _, events in turns)
        return [line for line in told if line]

    def recent_turns(self, view: FishView) -> list[Turn]:
        """Never more than one turn for each player, however long the reader has sat out."""
        turns = super().recent_turns(view)
        while len({seat for seat, _ in turns}) < len(turns):
            del turns[0]
        return turns

    def prompt(self, view: FishView, reader: Reader, step: str) -> str:
        asked = chosen_opponent(view, step)
        if asked is None:
            task = reader.say("go-fish-prompt-whom", again=reader.made(view.steps[-1], view.turn))
            return lines(task, reader.say("go-fish-prompt-steps"))
        whom = reader.who(asked)
        return lines(reader.say("go-fish-prompt-rank"), reader.say("go-fish-prompt-of", whom=whom))

    def outcome(self, view: FishView, reader: Reader) -> str:
        if len(view.steps) == 1:
            return reader.say("go-fish-outcome-dealt")
        return self.tell(view.steps[-1].events, reader)  # the ask that made the last book

    def describe_ending(self, view: FishView, reader: Reader) -> list[str]:
        return [
            reader.say(
                "go-fish-ending-books",
                who=reader.who(seat),
                books=reader.words.listed(_books(books, reader)),
            )
            for seat, books in enumerate(view.books)
            if books
        ]

    def advice(self, advice: Advice, reader: Reader) -> str:
        return sentences([self.move(advice.move, reader), _why(advice.reason, reader)])

    def move(self, move: Move, reader: Reader) -> str:
        assert isinstance(move, Ask)
        return reader.say("go-fish-hint", whom=reader.who(move.seat), rank=key(move.rank))


def _unspent(events: Sequence[Event], view: FishView) -> list[Event]:
    """A book stands for the asks for its rank, or a round would not fit a phone's screen.

    The latest ask always stays, and so do the reader's last and all that was taken from them.
    """
    booked = {rank for books in view.books for rank in books}
    asks = [event for event in events if isinstance(event, Asked)]

    def is_spent(ask: Asked) -> bool:
        if ask is view.last_ask or (ask.given and ask.opponent == view.seat):
            return False
        if ask is asks[-1] and ask.seat == view.seat:
            return False
        if ask.given:
            return any(isinstance(one, Booked) and one.rank == ask.rank for one in events)
        return ask.rank in booked

    return [event for event in events if not (isinstance(event, Asked) and is_spent(event))]


def _books(ranks: Iterable[Rank], reader: Reader) -> list[str]:
    return [reader.say("ranks", rank=key(rank)) for rank in sorted(ranks)]


def _seat(view: FishView, seat: int, reader: Reader) -> str:
    who, cards, score = reader.who(seat), view.hand_sizes[seat], view.scores[seat]
    if books := reader.commas(_books(view.books[seat], reader)):
        return reader.say(
            "go-fish-shown-seat-with-books", who=who, cards=cards, count=score, books=books
        )
    return reader.say("go-fish-shown-seat", who=who, cards=cards, count=score)


def _hand(cards: Sequence[Card], reader: Reader) -> str:
    ranks = (
        reader.say(
            "go-fish-shown-rank",
            rank=key(rank),
            suits=reader.words.listed(reader.say("suit", suit=key(card.suit)) for card in alike),
        )
        for rank, alike in groupby(cards, key=lambda card: card.rank)
    )
    return reader.say("go-fish-shown-hand", cards=reader.semicolons(ranks))


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case KnownToHold(_, _, number, makes_book):
            return reader.say("go-fish-why-known", count=number, book=makes_book)
        case GoodChance(_, _, chance, held):
            percent = min(5 * round(20 * chance), 95)
            return reader.say("go-fish-why-chance", count=held, percent=percent)
    raise NotImplementedError(reason)


class _Deed(NamedTuple):
    seat: int
    text: str
    ending: str | None = None  # if this deed ends its sentence, how: a variant of `go-fish-told`


def _sentences(deeds: Iterable[_Deed]) -> Iterator[list[_Deed]]:
    for _, run in groupby(deeds, key=lambda deed: deed.seat):
        sentence: list[_Deed] = []
        for deed in run:
            sentence.append(deed)
            if deed.ending:
                yield sentence
                sentence = []
        if sentence:
            yield sentence


def _kind(event: Event) -> object:
    """Books in a row are told as one."""
    return event.seat if isinstance(event, Booked) else id(event)


def _deed(run: list[Event], reader: Reader) -> _Deed:
    match event := run[0]:
        case Asked():
            return _ask(event, reader)
        case Fished(seat, Card() as card, lucky):
            text = reader.say("go-fish-deed-fished", who=reader.who(seat), card=_card(card, reader))
            return _Deed(seat, text, "lucky" if lucky else None)
        case Drew(seat, Card() as card):
            text = reader.say("go-fish-deed-drew", who=reader.who(seat), card=_card(card, reader))
            return _Deed(seat, text)
        case Drew(seat):
            return _Deed(seat, reader.say("go-fish-deed-drew-unseen", who=reader.who(seat)))
        case Booked(seat):
            books = _books((one.rank for one in run if isinstance(one, Booked)), reader)
            who, listed = reader.who(seat), reader.words.listed(books)
            text = reader.say("go-fish-deed-booked", who=who, books=listed, count=len(books))
            return _Deed(seat, text, None if reader.spelled else "book")
        case Passed(seat):
            return _Deed(seat, reader.say("go-fish-deed-passed", who=reader.who(seat)), "plain")
    raise NotImplementedError(event)


def _card(card: Card, reader: Reader) -> str:
    """Suits count for nothing here, and spelled out they are two more words."""
    return reader.say("a-rank", rank=key(card.rank)) if reader.spelled else reader.card(card)


def _ask(asked: Asked, reader: Reader) -> _Deed:
    who, whom, rank = reader.who(asked.seat), reader.who(asked.opponent), key(asked.rank)
    if asked.given:
        text = reader.say("go-fish-deed-got", who=who, whom=whom, rank=rank, count=asked.given)
        return _Deed(asked.seat, text)
    text = reader.say("go-fish-deed-asked", who=who, whom=whom, rank=rank)
    return _Deed(asked.seat, text, "go-fish")
