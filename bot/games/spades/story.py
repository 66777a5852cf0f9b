"""Spades in words."""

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
    TrickWon,
    Words,
    lines,
    own_events,
    partner_of,
    sentences,
    side_of,
)
from bot.games.spades.controls import is_confirming_nil
from render.scenes.spades import workings
from rules.ai.spades.reasons import Aims, Holds
from rules.games.spades import NIL, Bid, BidMade, SpadesOptions, SpadesView


class SpadesStory(TrickStory[SpadesView]):
    def goal(self, options: SpadesOptions, words: Words) -> str:
        if options.hands:
            return words.say("spades-aim-hands", count=options.hands)
        return words.say("spades-aim", count=options.winning_score)

    def rules(self, options: SpadesOptions, words: Words) -> str:
        return lines(
            words.say("spades-rules-play"),
            words.say("spades-rules-no-bags" if options.no_bags else "spades-rules-bags"),
            None if options.no_nil else words.say("spades-rules-nil"),
            words.say("spades-rules-winning", count=options.winning_score),
            words.say("spades-rules-hands", number=options.hands) if options.hands else None,
        )

    def describe(self, view: SpadesView, reader: Reader) -> list[str]:
        return [
            *self.this_trick(view, reader),
            *self.own_hand(view, reader),
            *_bids(view, reader),
            *(_standing(view, side, reader) for side in _own_first(view)),
            reader.say("spades-shown-broken" if view.is_broken else "spades-shown-unbroken"),
            *self.last_trick(view, reader),
        ]

    def brief(self, view: SpadesView, reader: Reader) -> list[str]:
        """The cards of the trick are in `recent`, and so are the bids while they are made."""
        if view.is_bidding:
            sides = [_standing(view, side, reader) for side in _own_first(view)]
            return [*self.own_hand(view, reader), *sides]
        sides = [_progress(view, side, reader) for side in _own_first(view)]
        nils = [_bid_of(view, seat, reader) for seat, bid in enumerate(view.bids) if bid == NIL]
        return [*self.own_hand(view, reader), *filter(None, sides), *nils]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        bids = [
            reader.say("spades-told-bid", who=reader.at(event).who(event.seat), bid=event.tricks)
            for event in events
            if isinstance(event, BidMade)
        ]
        return sentences(filter(None, [*bids, super().tell(events, reader)]))

    def recent(self, view: SpadesView, reader: Reader) -> list[str]:
        if view.last_trick:
            return super().recent(view, reader)
        bids = [event for event in view.events if isinstance(event, BidMade)]
        told = [self.tell(bids, reader)] if bids and (view.is_bidding or not view.led) else []
        return [*told, *self.this_trick(view, reader)]

    def prompt(self, view: SpadesView, reader: Reader, step: str) -> str:
        if view.is_bidding:
            is_nil = is_confirming_nil(view, step)
            return reader.say("spades-prompt-nil" if is_nil else "spades-prompt-bid")
        if view.led is None and len(view.playable) < len(view.hand):
            return reader.say("spades-prompt-lead")
        return super().prompt(view, reader, step)

    def tip(self, view: SpadesView, reader: Reader) -> str:
        if view.is_bidding:
            return reader.say("spades-tip-bid")
        played = {play.card for play in own_events(view, Played)}
        assert view.seat is not None
        if view.is_on_nil(view.seat):
            return reader.say("spades-tip-nil") if len(played) < 2 else ""
        if not played:
            return reader.say("spades-tip-play")
        if _is_first_chance_to_trump(view):
            return reader.say("spades-tip-trump")
        if len(played) == 1 and view.is_on_nil(partner_of(view.seat)):
            return reader.say("spades-tip-cover")
        return reader.say("spades-tip-bags") if _has_just_made_it(view, view.seat) else ""

    def won(self, trick: TrickWon, reader: Reader) -> str:
        return reader.say("spades-told-trick", who=reader.who(trick.winner))

    def outcome(self, view: SpadesView, reader: Reader) -> str:
        return sentences(
            reader.say(
                "spades-outcome",
                group=reader.group(view.options.sides[side]),
                points=f"{view.tallies[side].points:+}",
            )
            for side in _own_first(view)
        )

    def describe_ending(self, view: SpadesView, reader: Reader) -> list[str]:
        sums = [_sum(view, side, reader) for side in _own_first(view)]
        return [*sums, *self.last_trick(view, reader)]

    def advice(self, advice: Advice, reader: Reader) -> str:
        match advice.reason:
            case Holds(spades, honours):
                why = reader.say("spades-why-holds", spades=spades, honours=honours)
            case Aims(aim):
                why = reader.say("spades-why", aim=aim.value)
        return sentences([self.move(advice.move, reader), why])

    def move(self, move: Move, reader: Reader) -> str:
        if isinstance(move, Bid):
            return reader.say("spades-hint-bid", bid=move.tricks)
        assert isinstance(move, Play)
        return reader.say("spades-hint-play", card=reader.card(move.card))


def _own_first(view: SpadesView) -> tuple[int, int]:
    own = side_of(view.seat or 0)
    return own, 1 - own


def _bids(view: SpadesView, reader: Reader) -> list[str]:
    return [_bid_of(view, seat, reader) for seat, bid in enumerate(view.bids) if bid is not None]


def _bid_of(view: SpadesView, seat: int, reader: Reader) -> str:
    bid, taken = view.bids[seat] or NIL, view.tricks_won[seat]
    return reader.say("spades-shown-seat", name=reader.name(seat), bid=bid, taken=taken)


def _progress(view: SpadesView, side: int, reader: Reader) -> str:
    group = reader.group(view.options.sides[side])
    facts = _facts(view, side, reader)
    return reader.say("spades-shown-side", group=group, facts=reader.commas(facts)) if facts else ""


def _standing(view: SpadesView, side: int, reader: Reader) -> str:
    facts = [reader.say("spades-score", count=view.scores[side]), *_facts(view, side, reader)]
    group = reader.group(view.options.sides[side])
    return reader.say("spades-shown-side", group=group, facts=reader.commas(facts))


def _facts(view: SpadesView, side: int, reader: Reader) -> list[str]:
    tally, facts = view.tallies[side], []
    if tally.contract:
        facts.append(reader.say("spades-fact-tricks", taken=tally.taken, bid=tally.contract))
    if tally.bags:
        facts.append(reader.say("spades-fact-bags", count=tally.bags))
    return facts


def _sum(view: SpadesView, side: int, reader: Reader) -> str:
    terms = workings(view, side, reader.words, reader.name)
    facts = [reader.say("spades-fact-term", term=term, points=points) for term, points in terms]
    group = reader.group(view.options.sides[side])
    return reader.say("spades-shown-side", group=group, facts=reader.semicolons(facts))


def _is_first_chance_to_trump(view: SpadesView) -> bool:
    if not view.led or view.can_follow or all(card.suit != Suit.SPADES for card in view.hand):
        return False
    own = own_events(view, Played)
    tricks = (event for event in view.events if isinstance(event, TrickWon))
    return not any(
        play.card in trick.cards and led.suit != play.card.suit
        for trick in tricks
        if (led := trick.cards[trick.leader])
        for play in own
    )


def _has_just_made_it(view: SpadesView, seat: int) -> bool:
    tally, last = view.tallies[side_of(seat)], view.last_trick
    if last is None or side_of(last.winner) != side_of(seat) or last.winner in tally.nils:
        return False
    return tally.counts_bags and tally.taken == tally.contract
