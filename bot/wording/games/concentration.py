"""Concentration in words."""

from collections.abc import Iterable, Sequence

from bot.layout import lines
from bot.wording.grammar import count, listed
from bot.wording.reader import Reader
from bot.wording.words import Words
from rules import Event
from rules.ai.advice import Advice
from rules.ai.concentration import KnownPair, NewCard, ShowNothing
from rules.games.concentration import (
    ConcentrationOptions,
    ConcentrationView,
    Flip,
    Flipped,
    Matched,
    Missed,
)
from rules.pictures import Picture


def card_number(position: int) -> str:
    return f"Card {position}"


def face_down_label(position: int, reader: Reader) -> str:
    return card_number(position) if reader.spelled else str(position)


def face_up_label(position: int, picture: Picture, reader: Reader) -> str:
    if reader.spelled:
        return f"{card_number(position)}: {picture.name}"
    # In quotes, or a card of the numbers deck would pass for a position.
    return picture.symbol if picture.is_emoji else f"“{picture.symbol}”"


def taken_label(position: int, reader: Reader) -> str:
    return f"{card_number(position)}: taken" if reader.spelled else "✓"


def menu_label(positions: range) -> str:
    return f"Flip a card from {positions[0]} to {positions[-1]}"


class ConcentrationWords(Words[ConcentrationView]):
    blurb = "Flip two cards, remember what you saw, and find the most pairs."

    def goal(self, options: ConcentrationOptions) -> str:
        return "Most pairs wins"

    def score(self, number: int) -> str:
        return count(number, "pair")

    def rules(self, options: ConcentrationOptions) -> str:
        return lines(
            f"{2 * options.pairs} cards lie face down: {self.score(options.pairs)} to find.",
            "- On your turn, flip **two cards** by their numbers, one after the other.",
            "- If they **match**, you keep the pair and go again.",
            "- If not, the turn passes. The two stay in view until the next flip, so look well.",
            "- Cards never move, and you may flip one that you have seen before.",
            "When the board is empty, the most pairs wins.",
        )

    def describe(self, view: ConcentrationView, reader: Reader) -> list[str]:
        showing = [_card(at, picture, reader) for at, picture in view.face_up.items()]
        hidden = [at for at in view.on_board if at not in view.face_up]
        return [
            *([f"Face up: {listed(showing)}."] if showing else []),
            f"Face down: {_runs(hidden)}.",
            *(self._winnings(view, seat, reader) for seat in range(view.players)),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        flips = [event for event in events if isinstance(event, Flipped)]
        if not flips:
            return ""
        pairs = [_picture(event.picture, reader) for event in events if isinstance(event, Matched)]
        deeds = [f"matched {listed(pairs)}"] if pairs else []
        match events[-1]:
            case Flipped(_, position, picture):
                deeds.append(f"flipped {_card(position, picture, reader)}")
            case Missed(_, positions, pictures):
                cards = (_card(*one, reader) for one in zip(positions, pictures, strict=True))
                deeds.append(f"missed with {listed(cards)}")
        return f"{reader.who(flips[0].seat)} {', then '.join(deeds)}."

    def prompt(self, view: ConcentrationView, reader: Reader, step: str) -> str:
        if view.first is not None:
            return f"Find the other {_picture(view.face_up[view.first], reader)}."
        return "Go again!" if view.steps[-1].seat == view.turn else "Flip a card."

    def outcome(self, view: ConcentrationView, reader: Reader) -> str:
        last = view.taken[-1]
        return f"{reader.who(last.seat)} took the last pair: {_picture(last.picture, reader)}."

    def describe_ending(self, view: ConcentrationView, reader: Reader) -> list[str]:
        found = {seat: _won(view, seat, reader) for seat in range(view.players)}
        return [f"{reader.who(seat)} found {listed(won)}." for seat, won in found.items() if won]

    def advice(self, advice: Advice, reader: Reader) -> str:
        assert isinstance(advice.move, Flip)
        match advice.reason:
            case KnownPair(picture, (one, other)):
                why = f"You have seen {_picture(picture, reader)} at both {one} and {other}."
            case NewCard(unseen):
                why = f"No match is known, so try a new card: {unseen} still unseen."
            case ShowNothing():
                why = "Yes, an old one: a new card would help your opponent more than you."
            case reason:
                raise NotImplementedError(reason)
        return f"Flip card {advice.move.position}. {why}"

    def _winnings(self, view: ConcentrationView, seat: int, reader: Reader) -> str:
        won = ", ".join(_won(view, seat, reader))
        return f"{reader.who(seat)}: {self.score(view.scores[seat])}{f' ({won})' * bool(won)}."


def _picture(picture: Picture, reader: Reader) -> str:
    return picture.symbol if picture.is_emoji and not reader.spelled else picture.name


def _won(view: ConcentrationView, seat: int, reader: Reader) -> list[str]:
    return [_picture(pair.picture, reader) for pair in view.taken if pair.seat == seat]


def _card(position: int, picture: Picture, reader: Reader) -> str:
    return f"{_picture(picture, reader)} at {position}"


def _runs(positions: Iterable[int]) -> str:
    """Positions in a row are told as one: "1 to 4, 7, 9"."""
    runs: list[list[int]] = []
    for position in positions:
        if runs and runs[-1][-1] == position - 1:
            runs[-1].append(position)
        else:
            runs.append([position])
    return ", ".join(
        f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


WORDS = ConcentrationWords()
