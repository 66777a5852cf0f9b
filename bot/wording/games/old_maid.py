"""Old Maid in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.layout import lines
from bot.wording.grammar import count, listed
from bot.wording.reader import Reader
from bot.wording.words import Words
from rules import Event
from rules.games.old_maid import MaidOptions, MaidView, Paired, Took, WentOut
from rules.pictures import OLD_MAID, Picture


def take_label(position: int, reader: Reader) -> str:
    return f"Take card {position}" if reader.spelled else str(position)


class MaidWords(Words[MaidView]):
    blurb = "Take a card, lay down your pairs, and don't get left with the Old Maid."

    def goal(self, options: MaidOptions) -> str:
        if options.maids_to_end == 1:
            return "Don't be left with her"
        return f"Until someone has {self.score(options.maids_to_end)}"

    def score(self, number: int) -> str:
        return count(number, "Old Maid")

    def rules(self, options: MaidOptions) -> str:
        return lines(
            "Every card has a match, except the **Old Maid**. Don't be left with her!",
            "- Your pairs are laid down for you, at the deal and as you make them.",
            "- On your turn, **take one card** from the face-down hand that you are offered."
            " Only you and its owner see what it was.",
            "- Then your own hand is shuffled and offered to the next player.",
            "- Run out of cards and you are **safe**.",
            "Whoever is left with the Old Maid loses, and everyone else wins."
            if options.maids_to_end == 1
            else f"Hands are dealt until someone has been left with her {options.maids_to_end}"
            " times. The fewest Old Maids wins.",
        )

    def describe(self, view: MaidView, reader: Reader) -> list[str]:
        assert view.giver is not None
        offered = count(view.hand_sizes[view.giver], "card")
        return [
            f"{reader.does(view.giver, 'offer', 'offers')} {offered}, face down.",
            *([f"Your hand: {listed(card.name for card in view.hand)}."] if view.hand else []),
            *(
                f"{_took(event, reader)}."
                for event in view.steps[-1].events
                if isinstance(event, Took) and event.card
            ),
            *(self._seat(view, seat, reader) for seat in range(view.players)),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        safe = [event.seat for event in events if isinstance(event, WentOut)]
        takes = [event for event in events if isinstance(event, Took)]
        pairs = [_picture(event.picture, reader) for event in events if isinstance(event, Paired)]
        if not takes:
            told = "The pairs from the deal are laid down."
        elif not pairs:
            told = f"{_took(takes[0], reader)}."
        elif takes[0].card and takes[0].seat == reader.seat:
            told = f"{_took(takes[0], reader)}. A pair!"
        else:
            told = f"{_took(takes[0], reader)} and paired {'it' if takes[0].card else pairs[0]}."
        is_one = len(safe) == 1 and safe != [reader.seat]
        return f"{told} {reader.group(safe)} {'is' if is_one else 'are'} safe!" if safe else told

    def prompt(self, view: MaidView, reader: Reader, step: str) -> str:
        assert view.giver is not None
        if len(view.legal_moves) == 1:
            return f"Take {reader.whose(view.giver)} last card."
        return f"Take one of {reader.whose(view.giver)} cards."

    def outcome(self, view: MaidView, reader: Reader) -> str:
        assert view.loser is not None
        return f"{reader.does(view.loser, 'were', 'was')} left with the Old Maid!"

    def _seat(self, view: MaidView, seat: int, reader: Reader) -> str:
        size = view.hand_sizes[seat]
        facts = [count(size, "card") if size else "safe"]
        facts += [self.score(view.scores[seat])] * (view.options.maids_to_end > 1)
        facts += [f"paired {_pairs(view.pairs[seat])}"] * bool(view.pairs[seat])
        return f"{reader.who(seat)}: {'; '.join(facts)}."


def _picture(picture: Picture, reader: Reader) -> str:
    if reader.spelled:
        return f"the {picture.name}"
    return f"the Old Maid {picture.symbol}" if picture == OLD_MAID else picture.symbol


def _pairs(pictures: Iterable[Picture]) -> str:
    return ", ".join(one.name + " twice" * (laid > 1) for one, laid in Counter(pictures).items())


def _took(took: Took, reader: Reader) -> str:
    card = _picture(took.card, reader) if took.card else "a card"
    return f"{reader.who(took.seat)} took {card} from {reader.whom(took.giver)}"


WORDS = MaidWords()
