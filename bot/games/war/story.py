"""War in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.kit import Event, Reader, Story, Words, is_news, lines, own_events, sentences
from bot.games.war import battles
from bot.games.war.controls import TO_END
from rules.games.war import SEATS, BattleEnded, Flipped, Flips, Tied, WarOptions, WarView

_FLIPS_BY_HAND = 1  # after which a beginner is told that there is a quicker way


class WarStory(Story[WarView]):
    def goal(self, options: WarOptions, words: Words) -> str:
        return words.say("war-aim")

    def rules(self, options: WarOptions, words: Words) -> str:
        return words.say("war-rules", count=options.face_down)

    def describe(self, view: WarView, reader: Reader) -> list[str]:
        finished = battles.just_finished(view)
        wars = finished.wars if finished else view.wars
        return [
            reader.say("war-shown-battle", number=view.battles + (not finished), wars=wars),
            *_laid(finished.table if finished else view.table, reader, view.leader),
            *([_taken(finished, reader.at(finished))] if finished else []),
            *self.brief(view, reader),
        ]

    def brief(self, view: WarView, reader: Reader) -> list[str]:
        return [
            reader.say("war-shown-seat", who=reader.who(at), count=view.piles[at]) for at in SEATS
        ]

    def tip(self, view: WarView, reader: Reader) -> str:
        if view.wars and is_news(view, Tied):
            return reader.say("war-tip-war", count=view.options.face_down)
        flips = len(own_events(view, Flipped))
        if flips == _FLIPS_BY_HAND:
            return reader.say("war-tip-run")
        return "" if flips else reader.say("war-tip-flip")

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        return sentences(_told(event, reader) for event in events)

    def recent(self, view: WarView, reader: Reader) -> list[str]:
        """The last battle's result, then the battle being fought, a line for each tie."""
        result = [self.retell([view.last_battle], reader)] if view.last_battle else []
        return [*result, *(self.retell(events, reader) for events in battles.rounds(view))]

    def prompt(self, view: WarView, reader: Reader, step: str) -> str:
        """The second line keeps the place of a run's, or Stop would rise under the finger."""
        task = reader.say("war-prompt-fight" if view.wars else "war-prompt-flip")
        return lines(task, reader.say("war-prompt-length"))

    def standing_order(self, order: str, seat: int, reader: Reader) -> str:
        return reader.say(
            "war-running-to-end" if order == TO_END else "war-running-to-war", who=reader.who(seat)
        )

    def outcome(self, view: WarView, reader: Reader) -> str:
        assert view.last_battle is not None
        winner, wars = view.last_battle.winner, battles.wars_fought(view)
        if winner is None:
            return reader.say("war-outcome-tie", battles=view.battles, wars=wars)
        return reader.say("war-outcome", who=reader.who(winner), battles=view.battles, wars=wars)

    def describe_ending(self, view: WarView, reader: Reader) -> list[str]:
        assert view.last_battle is not None
        laid = sentences(_laid(view.last_battle.table, reader, 0))
        peaks = {seat: battles.biggest_pile(view, seat) for seat in SEATS}
        return [
            reader.say("war-ending-last-battle", laid=laid),
            *(
                reader.say("war-ending-peak", who=reader.who(seat), count=peak)
                for seat, peak in peaks.items()
                if seat != view.last_battle.winner
            ),
        ]


def _told(event: Event, reader: Reader) -> str:
    match event:
        case Flipped(seat, down, card):
            return reader.say(
                "war-told-flipped", who=reader.who(seat), down=down, card=reader.card(card)
            )
        case Tied(wars):
            return f"**{reader.say('war-told-tied', wars=wars)}**"
        case BattleEnded(int(winner), table, cards):
            high, low = (reader.card(table[seat][-1].card) for seat in (winner, 1 - winner))
            who = reader.who(winner)
            return reader.say(
                "war-told-won", who=who, wars=event.wars, high=high, low=low, count=cards
            )
    return ""


def _taken(battle: BattleEnded, reader: Reader) -> str:
    assert battle.winner is not None
    return reader.say("war-shown-taken", who=reader.who(battle.winner), count=battle.cards)


def _laid(table: Flips, reader: Reader, first: int) -> list[str]:
    """All that each side has put down in one battle."""
    return [
        reader.say("war-shown-laid", who=then.who(seat), flips=_flips([*flips], reader))
        for seat in (first, 1 - first)
        for then, flips in groupby(table[seat], key=reader.at)
    ]


def _flips(flips: Sequence[Flipped], reader: Reader) -> str:
    *earlier, last = flips
    flip = reader.say("war-shown-flip", card=reader.card(last.card), down=last.face_down)
    if not earlier:
        return flip
    return reader.say("war-shown-flips", earlier=_flips(earlier, reader), flip=flip)
