"""Euchre: the calls in one row, with passing and the way to go alone under them; then the cards."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import (
    STEP,
    Button,
    Card,
    Effect,
    Menu,
    Played,
    Reader,
    Row,
    Style,
    TrickControls,
    TrickWon,
    partner_of,
    row,
)
from rules.games.euchre import (
    Call,
    Discard,
    EuchreOptions,
    EuchreView,
    Pass,
    Stage,
    TookUp,
)

ALONE = "alone"  # the step before a call to go alone

_LONGEST_NAME = 16  # on a button, which must also have room for the card


class EuchreControls(TrickControls[EuchreView]):
    quick_game = MappingProxyType({"winning_score": 5})
    presets = MappingProxyType({"single-hand": {"winning_score": 1}})
    sounds = MappingProxyType({TookUp: Effect.DRAW, Played: Effect.PLAY, TrickWon: Effect.MATCH})

    def minutes(self, options: EuchreOptions) -> float:
        # About 6.4 taps for each point of the winning score, at some 10 seconds a tap.
        return 6.4 * options.winning_score * 10 / 60

    def offer(self, view: EuchreView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        if view.stage is Stage.PLAY or not view.legal_moves:
            return super().offer(view, reader, step)
        if view.stage is Stage.DISCARD:
            return self._discards(view, reader)
        return _bids(view, reader, alone=step == ALONE)

    def label(self, card: Card, view: EuchreView, reader: Reader) -> str:
        label = reader.card_label(card)
        if card != view.left_bower:
            return label
        return reader.say("euchre-bower" if reader.spelled else "euchre-button-trump", card=label)

    def is_settled(self, view: EuchreView) -> bool:
        return view.is_decided

    def has_move_left(self, view: EuchreView) -> bool:
        return view.seat != view.sitting_out and not view.is_decided

    def is_thrown_in(self, view: EuchreView) -> bool:
        return view.maker is None

    def _discards(self, view: EuchreView, reader: Reader) -> list[Row]:
        """The upcard takes the row of the call, so a second tap on that discards nothing."""
        took = reader.say(
            "euchre-told-took-up", who=reader.who(view.dealer), card=reader.card(view.upcard)
        )
        cards = (
            Button(self.label(move.card, view, reader), str(move), Style.MAIN)
            for move in view.legal_moves
            if isinstance(move, Discard)
        )
        return [row(Button(took, STEP, disabled=True)), row(*cards)]


def _bids(view: EuchreView, reader: Reader, *, alone: bool) -> list[Row]:
    """Going alone takes two taps in different rows, so one slip cannot do it, nor a double tap."""
    calls = (
        Button(_call_label(move, view, reader), str(move), Style.GO if alone else Style.MAIN)
        for move in view.legal_moves
        if isinstance(move, Call) and move.alone == alone
    )
    if alone:
        return [row(*calls), row(Button(reader.say("euchre-button-back"), STEP))]
    go_alone = Button(reader.say("euchre-button-go-alone"), f"{STEP} {ALONE}")
    passing = Button(reader.say("euchre-button-pass"), str(Pass()))
    return [row(*calls), row(go_alone, passing if Pass() in view.legal_moves else None)]


def _call_label(call: Call, view: EuchreView, reader: Reader) -> str:
    is_first = view.stage is Stage.FIRST_ROUND
    what = _who_gets_upcard(call, view, reader) if is_first else reader.suit_label(call.suit)
    if call.alone:
        return reader.say("euchre-button-alone", what=what)
    return reader.say("euchre-button-call", what=what) if is_first else what


def _who_gets_upcard(call: Call, view: EuchreView, reader: Reader) -> str:
    card, name = reader.card(view.upcard), reader.who(view.dealer)
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    if view.seat == view.dealer:
        return reader.say("euchre-gets-you", card=card)
    if view.seat != partner_of(view.dealer):
        return reader.say("euchre-gets-opponent", name=name, card=card)
    if call.alone:
        return reader.say("euchre-gets-nobody", card=card)
    return reader.say("euchre-gets-partner", name=name, card=card)
