"""Hearts: three cards to pick and pass, and then a button for each card that may be played."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import (
    Effect,
    Menu,
    Picks,
    Played,
    Reader,
    Row,
    TrickControls,
    pick_buttons,
)
from rules.games.hearts import (
    PASS_SIZE,
    HeartsOptions,
    HeartsView,
    MoonShot,
    Pass,
    Received,
    TrickTaken,
)

PASS_MINUTES = 0.4
PLAY_MINUTES = 2  # about 11 tricks before the rest play themselves, and the score sheet


class HeartsControls(TrickControls[HeartsView]):
    quick_game = MappingProxyType({"losing_score": 50})
    presets = MappingProxyType({"single-hand": {"losing_score": 1}})
    sounds = MappingProxyType(
        {
            Received: Effect.DRAW,
            Played: Effect.PLAY,
            TrickTaken: Effect.MATCH,
            MoonShot: Effect.MOON,
        }
    )

    def minutes(self, options: HeartsOptions) -> float:
        return _hands(options) * PLAY_MINUTES + _passing_minutes(options)

    def minutes_with(self, options: HeartsOptions, people: int) -> float:
        """A pass takes no longer with more people, since they choose at once."""
        share = _passing_minutes(options) / self.minutes(options)
        return _passing_minutes(options) + (1 - share) * super().minutes_with(options, people)

    def luck(self, options: HeartsOptions) -> float:
        # Over some eleven hands the deals even out.
        return 9

    def is_rated(self, options: HeartsOptions) -> bool:
        return options.losing_score >= HeartsOptions().losing_score

    def picks(self, view: HeartsView) -> Picks | None:
        left = PASS_SIZE - len(view.passed)
        if view.seat is None or not view.is_passing or not left:
            return None
        return Picks(left, {card: Pass(card) for card in view.hand})

    def offer(self, view: HeartsView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        if picks := self.picks(view):
            confirm = reader.say("hearts-button-pass", way=view.way.name.lower())
            return pick_buttons(picks, step, reader, confirm)
        return super().offer(view, reader, step)

    def is_settled(self, view: HeartsView) -> bool:
        return view.is_settled

    def hold(self, view: HeartsView) -> float:
        """Tricks that can hold no points go by unseen, once the last that did has been shown."""
        is_idle = view.is_settled and view.last_trick and not view.last_trick.points
        return 0 if is_idle else super().hold(view)


def _hands(options: HeartsOptions) -> float:
    """Fitted to games of Medium players. The jack's bonus makes scores climb more slowly."""
    return max(1, options.losing_score / (7 if options.jack_bonus else 9.6))


def _passing_minutes(options: HeartsOptions) -> float:
    return 0 if options.no_passing else PASS_MINUTES * max(1, 0.8 * _hands(options))
