"""Euchre in words."""

from collections.abc import Sequence

from bot.games.euchre.controls import ALONE
from bot.games.kit import (
    Advice,
    Event,
    Move,
    Play,
    Played,
    Reader,
    Reason,
    TrickStory,
    TrickWon,
    Words,
    lines,
    own_events,
    partner_of,
    sentences,
)
from rules.ai.euchre.reasons import Because, Holds
from rules.games.euchre import (
    EUCHRED,
    Call,
    Called,
    Discard,
    Discarded,
    EuchreOptions,
    EuchreView,
    Pass,
    Passed,
    Stage,
    TookUp,
    TurnedDown,
    makers_points,
)

_LEAD, _FOLLOW, _VOID = "lead", "follow", "void"  # what a player can do in a trick


class EuchreStory(TrickStory[EuchreView]):
    def goal(self, options: EuchreOptions, words: Words) -> str:
        if options.winning_score == 1:
            return words.say("euchre-preset-single-hand")
        return words.say("euchre-aim", count=options.winning_score)

    def rules(self, options: EuchreOptions, words: Words) -> str:
        return lines(
            words.say("euchre-rules-bidding"),
            words.say("euchre-rules-stuck" if options.stick_the_dealer else "euchre-rules-redeal"),
            words.say("euchre-rules-play", count=options.winning_score),
        )

    def describe(self, view: EuchreView, reader: Reader) -> list[str]:
        in_play = [self.led(view, reader), *self.this_trick(view, reader)]
        return [
            *_contract(view, reader),
            _upcard(view, reader),
            *self.own_hand(view, reader),
            *_scores(view, reader),
            *_tricks(view, reader),
            *(in_play if view.stage is Stage.PLAY else []),
            *self.last_trick(view, reader),
        ]

    def brief(self, view: EuchreView, reader: Reader) -> list[str]:
        return [
            *_contract(view, reader),
            _upcard(view, reader),
            *self.own_hand(view, reader),
            *(_tricks(view, reader) or _scores(view, reader)),
        ]

    def own_hand(self, view: EuchreView, reader: Reader) -> list[str]:
        """The trumps come last, and the left bower with them."""
        if not view.hand:
            return []
        plain = [card for card in view.hand if card != view.left_bower]
        side = [card for card in plain if card.suit != view.trumps.suit]
        runs = [reader.hand(run) for run in (side, plain[len(side) :]) if run]
        for bower in set(view.hand) - set(plain):
            runs.append(reader.say("euchre-bower", card=reader.hand([bower])))
        return [reader.say("tricks-shown-hand", cards=reader.semicolons(runs))]

    def recent(self, view: EuchreView, reader: Reader) -> list[str]:
        """The bidding, until the reader has played a card or a trick is over."""
        if view.last_trick or (view.seat is not None and view.trick[view.seat]):
            return super().recent(view, reader)
        events = [event for _, turn in self.recent_turns(view) for event in turn]
        bidding = sentences(_told(event, reader.at(event)) for event in events)
        return [*filter(None, [bidding]), *self.this_trick(view, reader)]

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        return sentences([*(_told(one, reader) for one in events), super().tell(events, reader)])

    def won(self, trick: TrickWon, reader: Reader) -> str:
        return reader.say("euchre-told-trick", who=reader.who(trick.winner))

    def prompt(self, view: EuchreView, reader: Reader, step: str) -> str:
        if view.is_decided:
            return self.aside(view, reader)
        if view.stage is Stage.PLAY:
            return lines(super().prompt(view, reader, step), _on_left_bower(view, reader))
        if view.stage is Stage.DISCARD:
            return reader.say("euchre-prompt-discard")
        if step == ALONE and view.seat is not None:
            return reader.say("euchre-prompt-alone", name=reader.who(partner_of(view.seat)))
        if view.stage is Stage.FIRST_ROUND:
            return reader.say("euchre-prompt-call", suit=reader.suit(view.upcard.suit))
        may_pass = Pass() in view.legal_moves
        return reader.say("euchre-prompt-name" if may_pass else "euchre-prompt-stuck")

    def aside(self, view: EuchreView, reader: Reader) -> str:
        if view.seat is not None and view.seat == view.sitting_out:
            return reader.say("euchre-aside-out", name=reader.who(partner_of(view.seat)))
        return reader.say("euchre-aside-decided") if view.is_decided else ""

    def tip(self, view: EuchreView, reader: Reader) -> str:
        if view.stage is Stage.FIRST_ROUND:
            return reader.say("euchre-tip-call")
        if view.stage is Stage.SECOND_ROUND:
            return reader.say("euchre-tip-name")
        if view.stage is Stage.DISCARD:
            return reader.say("euchre-tip-discard")
        part = _LEAD if view.led is None else _FOLLOW if view.can_follow else _VOID
        if view.is_decided or part in _parts_played(view):
            return ""
        if part == _LEAD:
            return reader.say("euchre-tip-lead")
        return reader.say("euchre-tip-follow" if part == _FOLLOW else "euchre-tip-void")

    def outcome(self, view: EuchreView, reader: Reader) -> str:
        if view.maker is None:
            return reader.say("euchre-outcome-passed")
        tricks = view.side_tricks(view.maker)
        points = makers_points(tricks, view.is_alone)
        called = next(event for event in view.events if isinstance(event, Called))
        result = reader.say(
            "euchre-outcome-euchred" if points == EUCHRED else "euchre-outcome-made",
            tricks=tricks,
            count=abs(points),
        )
        return sentences([_told(called, reader.at(called)), result])

    def describe_ending(self, view: EuchreView, reader: Reader) -> list[str]:
        return self.last_trick(view, reader)

    def advice(self, advice: Advice, reader: Reader) -> str:
        return sentences([self.move(advice.move, reader), _why(advice.reason, reader)])

    def move(self, move: Move, reader: Reader) -> str:
        match move:
            case Call(suit, alone):
                return reader.say(
                    "euchre-hint-alone" if alone else "euchre-hint-call", suit=reader.suit(suit)
                )
            case Discard(card):
                return reader.say("euchre-hint-discard", card=reader.card(card))
            case Play(card):
                return reader.say("euchre-hint-play", card=reader.card(card))
        return reader.say("euchre-hint-pass")


def _told(event: Event, reader: Reader) -> str:
    """One event of the bidding."""
    match event:
        case Passed(seat):
            return reader.say("euchre-told-passed", who=reader.who(seat))
        case TurnedDown(card):
            return reader.say("euchre-told-turned-down", card=reader.card(card))
        case Called(seat, suit, alone):
            return reader.say(
                "euchre-told-alone" if alone else "euchre-told-called",
                who=reader.who(seat),
                suit=reader.suit(suit),
            )
        case TookUp(seat, card):
            return reader.say("euchre-told-took-up", who=reader.who(seat), card=reader.card(card))
        case Discarded(seat, card) if card and seat == reader.seat:
            return reader.say("euchre-told-own-discard", card=reader.card(card))
        case Discarded(seat):
            return reader.say("euchre-told-discard", who=reader.who(seat))
    return ""


def _contract(view: EuchreView, reader: Reader) -> list[str]:
    if view.maker is None or view.trumps.suit is None:
        return []
    suit, maker = reader.suit(view.trumps.suit), reader.who(view.maker)
    called = reader.say("euchre-shown-trumps", suit=suit, who=maker)
    if view.sitting_out is None:
        return [called]
    return [sentences([called, reader.say("euchre-shown-out", who=reader.who(view.sitting_out))])]


def _upcard(view: EuchreView, reader: Reader) -> str:
    dealer, card = reader.who(view.dealer), reader.card(view.upcard)
    if view.stage is Stage.FIRST_ROUND:
        return reader.say("euchre-shown-upcard", who=dealer, card=card)
    return reader.say(
        "euchre-shown-taken" if view.is_taken_up else "euchre-shown-left", who=dealer, card=card
    )


def _scores(view: EuchreView, reader: Reader) -> list[str]:
    return [
        reader.say("euchre-shown-side", group=reader.group(side), count=view.scores[side[0]])
        for side in view.options.sides
    ]


def _tricks(view: EuchreView, reader: Reader) -> list[str]:
    return [
        reader.say(
            "euchre-shown-tricks", group=reader.group(side), tricks=view.side_tricks(side[0])
        )
        for side in view.options.sides
        if view.stage is Stage.PLAY
    ]


def _on_left_bower(view: EuchreView, reader: Reader) -> str:
    """Why it does or does not follow suit. A newcomer may first meet it long after their tips."""
    bower, suit = view.left_bower, view.trumps.suit
    assert bower and suit
    card, trumps = reader.card(bower), reader.suit(suit)
    if view.trick[view.leader] == bower:
        return reader.say("euchre-bower-led", card=card, suit=trumps)
    if bower not in view.hand or view.led not in (suit, bower.suit):
        return ""
    if view.led == suit:
        return reader.say("euchre-bower-follows", card=card, suit=trumps)
    return reader.say("euchre-bower-stays", card=card, suit=trumps, led=reader.suit(bower.suit))


def _parts_played(view: EuchreView) -> set[str]:
    played, parts = {play.card for play in own_events(view, Played)}, set()
    for trick in view.events:
        if isinstance(trick, TrickWon) and (first := trick.cards[trick.leader]):
            for card in played.intersection(trick.cards):
                follows = view.trumps.suit_of(card) == view.trumps.suit_of(first)
                parts.add(_LEAD if card == first else _FOLLOW if follows else _VOID)
    return parts


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case Holds(trumps, bowers, aces, assists):
            held = reader.say("euchre-why-holds", trumps=trumps, bowers=bowers, aces=aces)
            return sentences([held, reader.say("euchre-why-assists") if assists else None])
        case Because(why):
            return reader.say("euchre-why", why=why.name.lower().replace("_", "-"))
    raise NotImplementedError(reason)
