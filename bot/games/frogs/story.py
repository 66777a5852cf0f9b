"""Frogs in the Pond in words."""

from bot.games.kit import (
    Advice,
    Move,
    Play,
    Played,
    Reader,
    Reason,
    TrickStory,
    Words,
    key,
    lines,
    own_events,
    sentences,
)
from rules.ai.frogs import GivesUpTrick, LeavesToPartner, OnlyCard, TakesTrick, TriesForTrick
from rules.games.frogs import (
    POINTS,
    SPADE_JACK,
    SPADE_JACK_PENALTY,
    FrogsOptions,
    FrogsView,
    TrickTaken,
)

_LEAD, _FOLLOW, _DISCARD = "lead", "follow", "discard"  # what a player can do in a trick


class FrogsStory(TrickStory[FrogsView]):
    def goal(self, options: FrogsOptions, words: Words) -> str:
        return words.say("frogs-aim", count=options.winning_score)

    def rules(self, options: FrogsOptions, words: Words) -> str:
        return lines(
            words.say("frogs-rules-play", values=_values(options, words)),
            words.say("frogs-rules-teams") if options.teams else None,
            words.say("frogs-rules-winning", count=options.winning_score),
        )

    def describe(self, view: FrogsView, reader: Reader) -> list[str]:
        return [
            self.led(view, reader),
            *self.this_trick(view, reader),
            *self.own_hand(view, reader),
            *(
                reader.say(
                    "frogs-shown-partners" if len(side) > 1 else "frogs-shown-side",
                    group=reader.group(side),
                    count=view.scores[side[0]],
                )
                for side in view.options.sides
            ),
            *self.last_trick(view, reader),
            reader.say("frogs-shown-pond", count=view.frogs_left),
            _values(view.options, reader.words),
        ]

    def brief(self, view: FrogsView, reader: Reader) -> list[str]:
        """The cards of the trick are in `recent`, and their worth is on the buttons."""
        return [*self.own_hand(view, reader), *self.partner(view, reader)]

    def tip(self, view: FrogsView, reader: Reader) -> str:
        tricks = [event for event in view.events if isinstance(event, TrickTaken)]
        played = {play.card for play in own_events(view, Played)}
        before = {_part_in(trick, view.turn) for trick in tricks if played & {*trick.cards}}
        if view.led is None:
            if _LEAD not in before:
                return reader.say("frogs-tip-lead")
        elif not view.can_follow:
            if _DISCARD not in before:
                return reader.say("frogs-tip-discard")
        elif _FOLLOW not in before:
            return reader.say("frogs-tip-follow")
        return _tip_on_points(view, len(played), reader)

    def won(self, trick: TrickTaken, reader: Reader) -> str:
        return _catch(trick, reader)

    def outcome(self, view: FrogsView, reader: Reader) -> str:
        assert view.last_trick is not None
        return _catch(view.last_trick, reader, is_last=True)

    def describe_ending(self, view: FrogsView, reader: Reader) -> list[str]:
        return [self.plays(view.plays[-2], reader)]

    def advice(self, advice: Advice, reader: Reader) -> str:
        return sentences([self.move(advice.move, reader), _why(advice.reason, reader)])

    def move(self, move: Move, reader: Reader) -> str:
        assert isinstance(move, Play)
        return reader.say("frogs-hint", card=reader.card(move.card))


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case OnlyCard():
            return reader.say("frogs-why-only-card")
        case TakesTrick(points):
            return reader.say("frogs-why-takes", count=points)
        case TriesForTrick(higher):
            return reader.say("frogs-why-tries", count=higher)
        case LeavesToPartner(partner, points):
            return reader.say(
                "frogs-why-partner-pays" if points < 0 else "frogs-why-partner",
                whom=reader.who(partner),
                count=abs(points),
            )
        case GivesUpTrick(winner, _, could_beat):
            ahead = reader.say(
                "frogs-why-let-go" if could_beat else "frogs-why-cannot-win",
                whom=reader.who(winner),
            )
            return sentences([ahead, _cost(reason, reader)])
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


def _part_in(trick: TrickTaken, seat: int | None) -> str:
    assert seat is not None
    if seat == trick.leader:
        return _LEAD
    return _FOLLOW if trick.cards[seat].suit == trick.cards[trick.leader].suit else _DISCARD


def _tip_on_points(view: FrogsView, played: int, reader: Reader) -> str:
    can_shed_jack = view.led and Play(SPADE_JACK) in view.legal_moves
    if view.options.spade_jack_penalty and (can_shed_jack or SPADE_JACK in view.trick):
        return reader.say("frogs-tip-spade-jack")
    if played == 1:
        return reader.say("frogs-tip-points")
    return reader.say("frogs-tip-partner") if played == 2 and view.options.teams else ""
