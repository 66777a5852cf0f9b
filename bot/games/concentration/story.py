"""Concentration in words."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from bot.games.kit import (
    Advice,
    Event,
    Move,
    Picture,
    Reader,
    Reason,
    Story,
    Words,
    is_news,
    sentences,
    turns_taken,
)
from rules.ai.concentration import KnownPair, NewCard, ShowNothing
from rules.games.concentration import (
    ConcentrationOptions,
    ConcentrationView,
    Flip,
    Flipped,
    Matched,
    Missed,
)


class ConcentrationStory(Story[ConcentrationView]):
    def goal(self, options: ConcentrationOptions, words: Words) -> str:
        return words.say("concentration-aim")

    def rules(self, options: ConcentrationOptions, words: Words) -> str:
        return words.say("concentration-rules", cards=2 * options.pairs, count=options.pairs)

    def describe(self, view: ConcentrationView, reader: Reader) -> list[str]:
        return [*_board(view, reader), *(_seat(view, at, reader) for at in range(view.players))]

    def brief(self, view: ConcentrationView, reader: Reader) -> list[str]:
        scores = (
            reader.say("concentration-shown-score", who=reader.who(seat), count=score)
            for seat, score in enumerate(view.scores)
        )
        return [*_board(view, reader), *scores]

    def steps_under_way(self, view: ConcentrationView) -> int:
        return len([*takewhile(lambda step: step.seat == view.turn, reversed(view.steps))])

    def tip(self, view: ConcentrationView, reader: Reader) -> str:
        if not turns_taken(view):
            return reader.say("concentration-tip-match")
        if turns_taken(view) == 1:
            return reader.say("concentration-tip-remember")
        return reader.say("concentration-tip-most") if is_news(view, Matched) else ""

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        flips = [event for event in events if isinstance(event, Flipped)]
        if not flips:
            return ""
        who = reader.who(flips[0].seat)
        found = [_picture(event.picture, reader) for event in events if isinstance(event, Matched)]
        count, pairs = len(found), reader.words.listed(found)
        match events[-1]:
            case Flipped(_, position, picture):
                card = _cards([(position, picture)], reader)
                return reader.say(
                    "concentration-told-flipped", who=who, count=count, pairs=pairs, card=card
                )
            case Missed(_, positions, pictures):
                cards = _cards(zip(positions, pictures, strict=True), reader)
                return reader.say(
                    "concentration-told-missed", who=who, count=count, pairs=pairs, cards=cards
                )
        return reader.say("concentration-told-matched", who=who, pairs=pairs)

    def prompt(self, view: ConcentrationView, reader: Reader, step: str) -> str:
        if view.first is not None:
            picture = _picture(view.face_up[view.first], reader)
            # A picture's name can be too long for the one line, and is told just below.
            if reader.spelled:
                return reader.say("concentration-prompt-second-spelled")
            return reader.say("concentration-prompt-second", picture=picture)
        is_again = reader.made(view.steps[-1], view.turn)
        return reader.say("concentration-prompt-again" if is_again else "concentration-prompt-flip")

    def outcome(self, view: ConcentrationView, reader: Reader) -> str:
        last = view.taken[-1]
        picture = _picture(last.picture, reader)
        return reader.say("concentration-outcome", who=reader.who(last.seat), picture=picture)

    def describe_ending(self, view: ConcentrationView, reader: Reader) -> list[str]:
        return [
            reader.say("concentration-ending-found", who=reader.who(seat), pairs=pairs)
            for seat in range(view.players)
            if (pairs := reader.words.listed(_won(view, seat, reader)))
        ]

    def advice(self, advice: Advice, reader: Reader) -> str:
        return sentences([self.move(advice.move, reader), _why(advice.reason, reader)])

    def move(self, move: Move, reader: Reader) -> str:
        assert isinstance(move, Flip)
        return reader.say("concentration-hint", position=move.position)


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case KnownPair(picture, (one, other)):
            seen = _picture(picture, reader)
            return reader.say("concentration-why-known", picture=seen, first=one, second=other)
        case NewCard(unseen):
            return reader.say("concentration-why-new", count=unseen)
        case ShowNothing():
            return reader.say("concentration-why-old")
    raise NotImplementedError(reason)


def _board(view: ConcentrationView, reader: Reader) -> list[str]:
    showing = _cards(view.face_up.items(), reader)
    hidden = [at for at in view.on_board if at not in view.face_up]
    return [
        *([reader.say("concentration-shown-face-up", cards=showing)] if showing else []),
        reader.say("concentration-shown-face-down", positions=_positions(hidden, reader)),
    ]


def _seat(view: ConcentrationView, seat: int, reader: Reader) -> str:
    pairs = reader.commas(_won(view, seat, reader))
    return reader.say(
        "concentration-shown-seat", who=reader.who(seat), count=view.scores[seat], pairs=pairs
    )


def _picture(picture: Picture, reader: Reader) -> str:
    return picture.symbol if picture.is_emoji and not reader.spelled else reader.picture(picture)


def _won(view: ConcentrationView, seat: int, reader: Reader) -> list[str]:
    return [_picture(pair.picture, reader) for pair in view.taken if pair.seat == seat]


def _cards(cards: Iterable[tuple[int, Picture]], reader: Reader) -> str:
    return reader.words.listed(
        reader.say("concentration-card-at", picture=_picture(picture, reader), position=position)
        for position, picture in cards
    )


def _positions(positions: Iterable[int], reader: Reader) -> str:
    """Positions in a row are told as one: "1 to 4, 7, 9"."""
    runs: list[list[int]] = []
    for position in positions:
        if runs and runs[-1][-1] == position - 1:
            runs[-1].append(position)
        else:
            runs.append([position])
    return reader.commas(
        reader.say("concentration-run", first=run[0], last=run[-1])
        if len(run) > 2
        else reader.commas(map(str, run))
        for run in runs
    )
