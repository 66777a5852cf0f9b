"""Frogs in the Pond in words."""

from collections.abc import Sequence

from bot.games.frogs.tricks import can_follow, in_order
from bot.games.kit import Advice, Event, Reader, Reason, Story, Words, key, lines
from rules.ai.frogs import GivesUpTrick, LeavesToPartner, OnlyCard, TakesTrick, TriesForTrick
from rules.games.frogs import (
    POINTS,
    SPADE_JACK_PENALTY,
    FrogsOptions,
    FrogsView,
    Play,
    Played,
    TrickTaken,
)


class FrogsStory(Story[FrogsView]):
    def goal(self, options: FrogsOptions, words: Words) -> str:
        return words.say("frogs-aim", count=options.winning_score)

    def rules(self, options: FrogsOptions, words: Words) -> str:
        return lines(
            words.say("frogs-rules-play", values=_values(options, words)),
            words.say("frogs-rules-teams") if options.teams else None,
            words.say("frogs-rules-winning", count=options.winning_score),
        )

    def describe(self, view: FrogsView, reader: Reader) -> list[str]:
        hand = reader.cards(view.hand)
        return [
            _middle(view, reader),
            *([reader.say("frogs-shown-hand", cards=hand)] if hand else []),
            *(
                reader.say("frogs-shown-side", group=reader.group(side), count=view.scores[side[0]])
                for side in view.options.sides
            ),
            *([self.outcome(view, reader)] if view.last_trick else []),
            reader.say("frogs-shown-pond", count=view.frogs_left),
            _values(view.options, reader.words),
        ]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        plays = [event for event in events if isinstance(event, Played)]
        catches = [_catch(event, reader) for event in events if isinstance(event, TrickTaken)]
        return " ".join([_plays(plays, reader), *catches]) if plays else ""

    def recent(self, view: FrogsView, reader: Reader) -> list[str]:
        """Trick by trick, which is how the game is followed: the last one, then this one."""
        told = []
        if last := view.last_trick:
            told += [_plays(in_order(last.cards, last.leader), reader), _catch(last, reader)]
        if view.led:
            told += [_plays(in_order(view.trick, view.leader), reader)]
        return told

    def prompt(self, view: FrogsView, reader: Reader, step: str) -> str:
        if view.led is None:
            task = reader.say("frogs-prompt-lead")
        elif can_follow(view):
            task = reader.say("frogs-prompt-follow", suit=reader.suit(view.led))
        else:
            task = reader.say("frogs-prompt-any", suit=reader.suit(view.led))
        # Spelled out, the description has the values already.
        return lines(task, None if reader.spelled else f"-# {_values(view.options, reader.words)}")

    def outcome(self, view: FrogsView, reader: Reader) -> str:
        assert view.last_trick is not None
        return _catch(view.last_trick, reader, is_last=True)

    def describe_ending(self, view: FrogsView, reader: Reader) -> list[str]:
        assert view.last_trick is not None
        return [_plays(in_order(view.last_trick.cards, view.last_trick.leader), reader)]

    def advice(self, advice: Advice, reader: Reader) -> str:
        assert isinstance(advice.move, Play)
        play = reader.say("frogs-hint", card=reader.card(advice.move.card))
        return f"{play} {_why(advice.reason, reader)}"


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case OnlyCard():
            return reader.say("frogs-why-only-card")
        case TakesTrick(points):
            return reader.say("frogs-why-takes", count=points)
        case TriesForTrick(higher):
            return reader.say("frogs-why-tries", count=higher)
        case LeavesToPartner(partner, points):
            return reader.say("frogs-why-partner", whom=reader.who(partner), count=max(points, 0))
        case GivesUpTrick(winner, _, could_beat):
            ahead = reader.say(
                "frogs-why-let-go" if could_beat else "frogs-why-cannot-win",
                whom=reader.who(winner),
            )
            return f"{ahead} {_cost(reason, reader)}"
    raise NotImplementedError(reason)


def _cost(reason: GivesUpTrick, reader: Reader) -> str:
    hurts, count = reason.points < 0, abs(reason.points)
    if reason.keeps is None:
        return reader.say("frogs-why-costs" if hurts else "frogs-why-gives", count=count)
    return reader.say(
        "frogs-why-costs-but-keeps" if hurts else "frogs-why-gives-but-keeps",
        count=count,
        card=reader.card(reason.keeps),
    )


def _catch(trick: TrickTaken, reader: Reader, *, is_last: bool = False) -> str:
    return reader.say(
        "frogs-outcome" if is_last else "frogs-told-catch",
        who=reader.who(trick.winner),
        card=reader.card(trick.frog),
        count=trick.points,
    )


def _values(options: FrogsOptions, words: Words) -> str:
    values = [words.say("frogs-value", rank=key(rank), count=POINTS[rank]) for rank in POINTS]
    if options.spade_jack_penalty:
        values.append(words.say("frogs-value-spade-jack", count=SPADE_JACK_PENALTY))
    return words.say("frogs-value-list", values=words.say("list-comma").join(values))


def _plays(plays: Sequence[Played], reader: Reader) -> str:
    first, *rest = plays
    led = reader.say("frogs-deed-first", who=reader.who(first.seat), card=reader.card(first.card))
    followed = (
        reader.say("frogs-deed-next", who=reader.who(play.seat), card=reader.card(play.card))
        for play in rest
    )
    return reader.say("frogs-told", deeds=reader.words.listed([led, *followed]))


def _middle(view: FrogsView, reader: Reader) -> str:
    """A finished trick lies there until the next is led."""
    if view.led:
        led = reader.say("frogs-shown-led", suit=reader.suit(view.led))
        return f"{led} {_plays(in_order(view.trick, view.leader), reader)}"
    if last := view.last_trick:
        over = reader.say("frogs-shown-over")
        return f"{over} {_plays(in_order(last.cards, last.leader), reader)}"
    return reader.say("frogs-shown-not-led")
