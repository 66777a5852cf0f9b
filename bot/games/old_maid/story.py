"""Old Maid in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.games.kit import Event, Picture, Reader, Story, Words, is_news, sentences, turns_taken
from rules.games.old_maid import MaidOptions, MaidView, Paired, Took, WentOut
from rules.pictures import OLD_MAID


class MaidStory(Story[MaidView]):
    recalls_own_turn = True  # what they took is the news that they care about most

    def goal(self, options: MaidOptions, words: Words) -> str:
        return words.say("old-maid-aim", count=options.maids_to_end)

    def rules(self, options: MaidOptions, words: Words) -> str:
        return words.say("old-maid-rules", count=options.maids_to_end)

    def describe(self, view: MaidView, reader: Reader) -> list[str]:
        return [*self.brief(view, reader), *(_seat(view, at, reader) for at in range(view.players))]

    def brief(self, view: MaidView, reader: Reader) -> list[str]:
        assert view.giver is not None
        offered = view.hand_sizes[view.giver]
        hand = reader.words.listed(map(reader.picture, view.hand))
        return [
            reader.say("old-maid-shown-offer", who=reader.who(view.giver), cards=offered),
            *([reader.say("old-maid-shown-hand", cards=hand)] if hand else []),
        ]

    def captions(self, view: MaidView, reader: Reader) -> list[str]:
        return self.last_round(view, reader)

    def tip(self, view: MaidView, reader: Reader) -> str:
        if not turns_taken(view):
            return reader.say("old-maid-tip-take")
        is_new = turns_taken(view) == 1 or is_news(view, Took, lambda took: took.card == OLD_MAID)
        if OLD_MAID in view.hand and is_new:
            return reader.say("old-maid-tip-maid")
        return reader.say("old-maid-tip-safe") if is_news(view, WentOut) else ""

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        took = next((event for event in events if isinstance(event, Took)), None)
        paired = next((event for event in events if isinstance(event, Paired)), None)
        if took is None:
            told = reader.say("old-maid-told-dealt")
        elif paired is None:
            told = _took(took, reader)
        else:
            told = _took_and_paired(took, paired, reader)
        safe = [event.seat for event in events if isinstance(event, WentOut)]
        return sentences([told, _safe(safe, reader)]) if safe else told

    def prompt(self, view: MaidView, reader: Reader, step: str) -> str:
        assert view.giver is not None
        return reader.say(
            "old-maid-prompt-last" if len(view.legal_moves) == 1 else "old-maid-prompt-take",
            whom=reader.who(view.giver),
        )

    def outcome(self, view: MaidView, reader: Reader) -> str:
        assert view.loser is not None
        left = reader.say("old-maid-outcome", who=reader.who(view.loser))
        return sentences([self.tell(view.steps[-1].events, reader), left])

    def describe_ending(self, view: MaidView, reader: Reader) -> list[str]:
        """In the order in which they got out."""
        safe = [event.seat for event in view.events if isinstance(event, WentOut)]
        return [_seat(view, seat, reader) for seat in safe]


def _seat(view: MaidView, seat: int, reader: Reader) -> str:
    who = reader.who(seat)
    facts = [reader.say("old-maid-fact-holds", who=who, cards=view.hand_sizes[seat])]
    if view.options.maids_to_end > 1:
        facts.append(reader.say("old-maid-score", count=view.scores[seat]))
    if pairs := _pairs(view.pairs[seat], reader):
        facts.append(reader.say("old-maid-fact-paired", who=who, pairs=pairs))
    return reader.say("old-maid-shown-seat", who=who, facts=reader.semicolons(facts))


def _pairs(pictures: Iterable[Picture], reader: Reader) -> str:
    return reader.commas(
        reader.say("old-maid-fact-pair", picture=reader.picture(picture), count=laid)
        for picture, laid in Counter(pictures).items()
    )


def _card(picture: Picture, reader: Reader) -> str:
    if reader.spelled:
        return reader.say("old-maid-card-spelled", picture=reader.picture(picture))
    if picture == OLD_MAID:
        return reader.say("old-maid-card-maid", symbol=picture.symbol)
    return picture.symbol


def _took(took: Took, reader: Reader) -> str:
    who, whom = reader.who(took.seat), reader.who(took.giver)
    if took.card is None:
        return reader.say("old-maid-told-took-unseen", who=who, whom=whom)
    return reader.say("old-maid-told-took", who=who, whom=whom, card=_card(took.card, reader))


def _took_and_paired(took: Took, paired: Paired, reader: Reader) -> str:
    return reader.say(
        "old-maid-told-paired" if took.card else "old-maid-told-paired-unseen",
        who=reader.who(took.seat),
        whom=reader.who(took.giver),
        card=_card(paired.picture, reader),
    )


def _safe(seats: Sequence[int], reader: Reader) -> str:
    if len(seats) == 1:
        return reader.say("old-maid-told-safe", who=reader.who(seats[0]))
    return reader.say("old-maid-told-all-safe", group=reader.group(seats), you=reader.seat in seats)
