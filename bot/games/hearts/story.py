"""Hearts in words."""

from collections.abc import Sequence

from bot.games.kit import (
    Advice,
    Event,
    Move,
    Play,
    Played,
    Reader,
    Suit,
    TrickStory,
    Words,
    is_news,
    lines,
    own_events,
    sentences,
)
from rules.ai.hearts.reasons import Because
from rules.games.hearts import (
    JACK,
    OPENER,
    PASS_SIZE,
    QUEEN,
    HeartsBroken,
    HeartsOptions,
    HeartsView,
    MoonShot,
    Pass,
    Passed,
    TrickTaken,
)


class HeartsStory(TrickStory[HeartsView]):
    def goal(self, options: HeartsOptions, words: Words) -> str:
        if options.losing_score == 1:
            return words.say("hearts-aim-single")
        return words.say("hearts-aim", count=options.losing_score)

    def rules(self, options: HeartsOptions, words: Words) -> str:
        return lines(
            words.say("hearts-rules-points"),
            None if options.no_passing else words.say("hearts-rules-passing"),
            words.say("hearts-rules-play"),
            words.say("hearts-rules-queen-breaks") if options.queen_breaks else None,
            words.say("hearts-rules-jack") if options.jack_bonus else None,
            words.say("hearts-rules-single")
            if options.losing_score == 1
            else words.say("hearts-rules-winning", count=options.losing_score),
        )

    def describe(self, view: HeartsView, reader: Reader) -> list[str]:
        if view.is_passing:
            table = [_way(view, reader), *self.own_hand(view, reader), *_totals(view, reader)]
        else:
            table = [
                self.led(view, reader),
                *self.this_trick(view, reader),
                *self.own_hand(view, reader),
                _state(view, reader),
                *_totals(view, reader),
                *self.last_trick(view, reader),
                *(_exchange(view, reader) if view.shooter is None else []),
            ]
        has_jack = view.options.jack_bonus
        return [
            *table,
            reader.say("hearts-shown-values-jack" if has_jack else "hearts-shown-values"),
        ]

    def brief(self, view: HeartsView, reader: Reader) -> list[str]:
        if view.is_passing:
            return [_way(view, reader), *self.own_hand(view, reader)]
        return self.own_hand(view, reader)

    def recent(self, view: HeartsView, reader: Reader) -> list[str]:
        if view.is_passing:
            return []
        got = _exchange(view, reader)[:1] if not own_events(view, Played) else []
        moon = [] if view.shooter is None else [_state(view, reader)]
        broken = [reader.say("hearts-shown-broken")] if is_news(view, HeartsBroken) else []
        return [*got, *super().recent(view, reader), *(moon or broken)]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        passes = [event for event in events if isinstance(event, Passed)]
        told = [_passed(passes, reader)] if passes else []
        told.append(super().tell(events, reader))
        for event in events:
            if isinstance(event, HeartsBroken):
                told.append(reader.say("hearts-shown-broken"))
            elif isinstance(event, MoonShot):
                told.append(reader.say("hearts-told-moon", who=reader.who(event.seat)))
        return sentences(filter(None, told))

    def prompt(self, view: HeartsView, reader: Reader, step: str) -> str:
        if view.is_passing:
            return reader.say("hearts-prompt-pass", count=PASS_SIZE - len(view.passed))
        if view.is_first_trick and not view.led:
            return reader.say("hearts-prompt-open", card=reader.card(OPENER))
        if view.can_follow or len(view.playable) == len(view.hand):
            return super().prompt(view, reader, step)
        if view.led:
            return reader.say("hearts-prompt-first-trick")
        return lines(reader.say("hearts-prompt-unbroken"), _state(view, reader))

    def tip(self, view: HeartsView, reader: Reader) -> str:
        if view.is_passing:
            return reader.say("hearts-tip-pass")
        played = own_events(view, Played)
        if not played:
            return reader.say("hearts-tip-points")
        if QUEEN in view.trick and view.can_follow:
            return reader.say("hearts-tip-queen")
        if view.led and view.can_follow not in _follows(view):
            return reader.say("hearts-tip-duck" if view.can_follow else "hearts-tip-discard")
        if len(played) == 2 and view.options.jack_bonus:
            return reader.say("hearts-tip-jack")
        is_open = sum(any(card != JACK for card in pile) for pile in view.piles) == 1
        is_first = is_news(view, TrickTaken, lambda trick: trick.points > 0)
        return reader.say("hearts-tip-moon") if is_open and is_first else ""

    def won(self, trick: TrickTaken, reader: Reader) -> str:
        return reader.say("hearts-told-trick", who=reader.who(trick.winner), count=trick.points)

    def outcome(self, view: HeartsView, reader: Reader) -> str:
        if view.shooter is not None:
            return _state(view, reader)
        trick = next(
            one for one in view.events if isinstance(one, TrickTaken) and QUEEN in one.cards
        )
        return reader.say("hearts-outcome", who=reader.at(trick).who(trick.winner))

    def describe_ending(self, view: HeartsView, reader: Reader) -> list[str]:
        sums = [_workings(view, seat, reader) for seat in range(view.players)]
        return [*sums, *self.last_trick(view, reader)]

    def advice(self, advice: Advice, reader: Reader) -> str:
        assert isinstance(advice.reason, Because)
        why = reader.say("hearts-why", why=advice.reason.why.value)
        return sentences([self.move(advice.move, reader), why])

    def move(self, move: Move, reader: Reader) -> str:
        assert isinstance(move, Pass | Play)
        return reader.say(
            "hearts-hint-pass" if isinstance(move, Pass) else "hearts-hint-play",
            card=reader.card(move.card),
        )


def _way(view: HeartsView, reader: Reader) -> str:
    way = reader.say("hearts-shown-way", way=view.way.name.lower())
    if view.seat is None:
        return way
    whom = reader.who(view.way.receiver(view.seat))
    return sentences([way, reader.say("hearts-shown-receiver", whom=whom)])


def _state(view: HeartsView, reader: Reader) -> str:
    if view.shooter is not None:
        return reader.say("hearts-told-moon", who=reader.who(view.shooter))
    return reader.say("hearts-shown-broken" if view.is_broken else "hearts-shown-unbroken")


def _totals(view: HeartsView, reader: Reader) -> list[str]:
    return [
        reader.say(
            "hearts-shown-seat-taken" if points else "hearts-shown-seat",
            name=reader.name(seat),
            count=view.scores[seat],
            points=f"{points:+}",
        )
        for seat, points in enumerate(view.points)
    ]


def _exchange(view: HeartsView, reader: Reader) -> list[str]:
    if view.seat is None or not view.received:
        return []
    giver = reader.names[view.way.giver(view.seat)]
    return [
        reader.say("hearts-shown-received", name=giver, cards=reader.hand(view.received)),
        reader.say("hearts-shown-gave", cards=reader.hand(view.passed)),
    ]


def _passed(passes: Sequence[Passed], reader: Reader) -> str:
    return reader.say("hearts-told-passed", who=reader.who(passes[0].seat), count=len(passes))


def _follows(view: HeartsView) -> set[bool]:
    """Whether the reader followed suit, each time that another led after the first trick."""
    own = own_events(view, Played)
    tricks = filter(None, view.plays[1:])
    return {one.card.suit == led.card.suit for led, *rest in tricks for one in rest if one in own}


def _workings(view: HeartsView, seat: int, reader: Reader) -> str:
    pile, name = view.piles[seat], reader.name(seat)
    hearts = sum(card.suit == Suit.HEARTS for card in pile)
    cards = [reader.say("hearts-count", count=hearts)] if hearts else []
    cards += [reader.cards([card]) for card in (QUEEN, JACK) if card in pile]
    gain = reader.say("hearts-shown-gain", name=name, count=view.points[seat])
    if not cards:
        return gain
    return sentences([gain, reader.say("hearts-shown-taken", cards=reader.words.listed(cards))])
