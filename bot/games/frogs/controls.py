"""Frogs in the Pond: a button for each card that may be played."""

from types import MappingProxyType

from bot.games.kit import Card, Effect, Played, Reader, TrickControls
from rules.games.frogs import FrogsOptions, FrogsView, TrickTaken, value


class FrogsControls(TrickControls[FrogsView]):
    quick_game = MappingProxyType({"winning_score": 50})
    presets = MappingProxyType({"teams": {"teams": True}})
    sounds = MappingProxyType({Played: Effect.PLAY, TrickTaken: Effect.MATCH})

    def minutes(self, options: FrogsOptions) -> float:
        # About 26 tricks to 100, at some 10 seconds a trick. Partners score faster.
        tricks = (0.18 if options.teams else 0.26) * options.winning_score
        return tricks * 10 / 60

    def is_rated(self, options: FrogsOptions) -> bool:
        # A partner carries someone who plays at random.
        return not options.teams and super().is_rated(options)

    def forced(self, view: FrogsView) -> None:
        """Even the last card is its player's to lay, since it turns up a frog."""

    def label(self, card: Card, view: FrogsView, reader: Reader) -> str:
        label, points = reader.card_label(card), value(card, view.options)
        if reader.spelled and points:
            return reader.say("frogs-button-worth", card=label, count=points)
        return label
