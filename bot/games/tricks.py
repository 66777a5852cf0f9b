"""What games of tricks share in their controls and their words."""

from abc import abstractmethod
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any, TypeVar

from bot.games.controls import Controls
from bot.games.story import Story
from bot.layout import Button, Menu, Row, Style, rows
from bot.sound import Effect
from bot.wording.markup import sentences
from bot.wording.reader import Reader
from rules import Card, Event, Move
from rules.tricks import Play, Played, TrickView, TrickWon

V = TypeVar("V", bound=TrickView)

TRICK_BEATS = 2.5


class TrickControls(Controls[V]):
    sounds: Any = MappingProxyType({Played: Effect.PLAY, TrickWon: Effect.MATCH})

    def offer(self, view: V, reader: Reader, step: str) -> Sequence[Row | Menu]:
        """A button for each card that may be played."""
        return rows(
            [
                Button(self.label(card, view, reader), str(Play(card)), Style.MAIN)
                for card in view.playable
            ]
        )

    def label(self, card: Card, view: V, reader: Reader) -> str:
        return reader.card_label(card)

    def is_settled(self, view: V) -> bool:
        """Whether everyone can see that no card still to be played can change a score."""
        return False

    def forced(self, view: V) -> Move | None:
        """The last trick plays itself, and so does a hand that is settled."""
        if view.playable and (len(view.hand) == 1 or self.is_settled(view)):
            return Play(view.playable[0])
        return None

    def hold(self, view: V) -> float:
        return TRICK_BEATS if view.last_trick and not any(view.trick) else 0


class TrickStory(Story[V]):
    """It tells the play of the cards. A game adds what comes before, such as the bids."""

    @abstractmethod
    def won(self, trick: Any, reader: Reader) -> str:
        """Who took this trick, and what it brought them."""

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        plays = [event for event in events if isinstance(event, Played)]
        won = [self.won(event, reader) for event in events if isinstance(event, TrickWon)]
        return sentences([self.plays(plays, reader), *won]) if plays else ""

    def recent(self, view: V, reader: Reader) -> list[str]:
        """Trick by trick, which is how the game is followed: the last one, then this one."""
        last = view.last_trick
        if last is None:
            return self.this_trick(view, reader)
        # Spelled out, the old trick's cards are too many words once the next is led.
        cards = [] if reader.spelled and view.led else [self.plays(view.plays[-2], reader)]
        return [*cards, self.won(last, reader.at(last)), *self.this_trick(view, reader)]

    def prompt(self, view: V, reader: Reader, step: str) -> str:
        if view.led is None:
            return reader.say("tricks-prompt-lead")
        if view.can_follow:
            return reader.say("tricks-prompt-follow", suit=reader.suit(view.led))
        return reader.say("tricks-prompt-any", suit=reader.suit(view.led))

    def plays(self, plays: Sequence[Played], reader: Reader) -> str:
        deeds = (
            reader.say(
                "tricks-deed-next" if place else "tricks-deed-first",
                who=reader.at(play).who(play.seat),
                card=reader.card(play.card),
            )
            for place, play in enumerate(plays)
        )
        return reader.say("tricks-told", deeds=reader.words.listed(deeds))

    def led(self, view: V, reader: Reader) -> str:
        if view.led:
            return reader.say("tricks-shown-led", suit=reader.suit(view.led))
        return reader.say("tricks-shown-not-led")

    def this_trick(self, view: V, reader: Reader) -> list[str]:
        return [self.plays(view.plays[-1], reader)] if view.led else []

    def last_trick(self, view: V, reader: Reader) -> list[str]:
        if (last := view.last_trick) is None:
            return []
        plays, won = self.plays(view.plays[-2], reader), self.won(last, reader.at(last))
        return [reader.say("tricks-shown-last", plays=plays, won=won)]

    def own_hand(self, view: V, reader: Reader) -> list[str]:
        return [reader.say("tricks-shown-hand", cards=reader.hand(view.hand))] if view.hand else []

    def partner(self, view: V, reader: Reader) -> list[str]:
        return [
            reader.say("tricks-shown-partner", whom=reader.who(seat))
            for side in view.options.sides
            for seat in side
            if view.seat in side and seat != view.seat
        ]
