"""Crazy 8's: a button for each card that fits, then drawing, passing or the choice after it."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.crazy_eights import turns
from bot.games.crazy_eights.presets import PRESETS
from bot.games.kit import (
    ORDER,
    Button,
    Controls,
    Effect,
    Event,
    Menu,
    Move,
    Rank,
    Reader,
    Row,
    Style,
    rows,
)
from render.scenes.crazy_eights_moments import BIG_STACK, moment
from rules.games.crazy_eights import (
    Call,
    Draw,
    Drew,
    EightsOptions,
    EightsView,
    Forgot,
    Last,
    Pass,
    Play,
    Played,
    Reshuffled,
    SaidLast,
    Stacked,
    Swap,
    Swapped,
    TookStack,
)

UNTIL_PLAYABLE = "draw"
MOMENT_BEATS, STACK_BEATS = 3, 2


class EightsControls(Controls[EightsView]):
    quick_game = MappingProxyType({"winning_score": 100})
    presets = PRESETS
    holds_are_vital = False  # seven AI players can make more moments than a round has time for
    orders = MappingProxyType({UNTIL_PLAYABLE: Draw()})
    sounds = MappingProxyType(
        {
            Played: Effect.PLAY,
            Drew: Effect.DRAW,
            SaidLast: Effect.MATCH,
            Reshuffled: Effect.DEAL,
            Swapped: Effect.SWAP,
            Stacked: Effect.STACK,
            TookStack: Effect.BIG_DRAW,
            Forgot: Effect.FORGOT,
        }
    )

    def sound(self, event: Event) -> Effect | None:
        is_small = isinstance(event, Stacked | TookStack) and event.owed < BIG_STACK
        return None if is_small else super().sound(event)

    def hold(self, view: EightsView) -> float:
        return MOMENT_BEATS if moment(view) else STACK_BEATS if view.owed >= BIG_STACK else 0

    def minutes(self, options: EightsOptions) -> float:
        # One person taps about 40 times to 100 and 274 times to 500, at some 5 seconds a tap.
        return max(0.585 * options.winning_score - 18, _taps_in_a_hand(options)) * 5 / 60

    def luck(self, options: EightsOptions) -> float:
        # A larger table plays fewer hands, and each player has fewer turns in them.
        return 2 + 4 * options.players

    def offer(self, view: EightsView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        """Draw stays put: a drawn card that fits fills a place kept for it, or goes beside it."""
        moves = view.legal_moves
        if calls := [_call_button(move, view, reader) for move in moves if isinstance(move, Call)]:
            return rows(calls, 2)
        if swaps := [move for move in moves if isinstance(move, Swap)]:
            swaps.sort(key=lambda move: view.hand_sizes[move.seat])
            return rows([_swap_button(move, view, reader) for move in swaps], 2)
        if not moves:
            return []
        drawn = [play for play in map(Play, turns.drawn(view)) if play in moves]
        held = [move for move in moves if isinstance(move, Play) and move not in drawn]
        plays, split = [*held, *drawn], len(held) or 1
        cards = [_card_button(play, reader) for play in plays]
        none = Button(reader.say("crazy-eights-button-no-card"), "none", disabled=True)
        others = _other_buttons(view, reader, is_stuck=not cards)
        first = [*_last_card_button(view, reader), *(cards[:split] or [none])]
        return [*rows(first), *rows([*others, *cards[split:]])]

    def up_next(self, view: EightsView) -> int | None:
        return view.up_next

    def forced(self, view: EightsView) -> Move | None:
        if view.is_swapping and view.players == 2:
            return view.legal_moves[0]
        # After `draw_one`'s card anyone may pass, so a quick pass would say that nothing fits.
        is_known = not view.stock_size and not (view.options.draw_one and view.has_drawn)
        return Pass() if view.legal_moves == (Pass(),) and is_known else None

    def as_stand_in(self, view: EightsView, move: Move) -> Move:
        """Easy may forget its own call, but must not cost someone else two cards."""
        return Last() if isinstance(move, Play) and Last() in view.legal_moves else move

    def follow(self, view: EightsView, order: str) -> Move | None:
        # `has_drawn` keeps the order from outliving the turn in which it was given.
        return Draw() if view.has_drawn and view.legal_moves == (Draw(),) else None


def _taps_in_a_hand(options: EightsOptions) -> int:
    if options.reshuffles and not options.draw_one:
        return 28  # some 100 moves for eight, since the stock never ends a run of draws
    return 20 if options.last_card else 15  # a party is some 70 moves for eight


def _card_button(move: Play, reader: Reader) -> Button:
    style = Style.GO if move.card.rank == Rank.EIGHT else Style.MAIN
    return Button(reader.card_label(move.card), str(move), style)


def _call_button(move: Call, view: EightsView, reader: Reader) -> Button:
    held = sum(card.suit == move.suit for card in view.hand)
    label = reader.say(
        "crazy-eights-button-call-spelled" if reader.spelled else "crazy-eights-button-call",
        suit=reader.suit_label(move.suit),
        count=held,
    )
    return Button(label, str(move), Style.MAIN)


def _swap_button(move: Swap, view: EightsView, reader: Reader) -> Button:
    name, cards = reader.name(move.seat), view.hand_sizes[move.seat]
    label = reader.say("crazy-eights-button-swap", name=name, cards=cards)
    return Button(label, str(move), Style.MAIN)


def _last_card_button(view: EightsView, reader: Reader) -> list[Button]:
    """Once pressed it stays, as wide as it was, so that no card comes under the thumb."""
    if not (view.said_last or Last() in view.legal_moves):
        return []
    label, sign = reader.say("crazy-eights-button-last"), "✅" if view.said_last else "📣"
    return [Button(label, str(Last()), Style.GO, sign, disabled=view.said_last)]


def _other_buttons(view: EightsView, reader: Reader, *, is_stuck: bool) -> list[Button]:
    style = Style.MAIN if is_stuck else Style.PLAIN
    if Pass() in view.legal_moves:
        return [Button(reader.say("crazy-eights-button-pass"), str(Pass()), style)]
    if Draw() not in view.legal_moves:
        return []
    if view.owed:
        label = reader.say("crazy-eights-button-draw-stack", cards=view.owed)
        return [Button(label, str(Draw()), style)]
    buttons = [Button(reader.say("crazy-eights-button-draw"), str(Draw()), style)]
    if turns.began_stuck(view) and not view.options.draw_one:
        label = reader.say("crazy-eights-button-draw-until-playable")
        buttons.append(Button(label, f"{ORDER} {UNTIL_PLAYABLE}", style, disabled=not is_stuck))
    return buttons
