"""A trick of Hearts in bits, and which rule of thumb it calls for."""

from dataclasses import dataclass
from typing import Self

from rules.ai.hearts import thumb
from rules.ai.hearts.thumb import HEARTS, JACK, PENALTIES
from rules.ai.tricks import SUIT_OF, bits
from rules.games.hearts import HeartsView
from rules.tricks import SEATS

NOBODY, SEVERAL = -1, -2  # in place of the one seat that has taken penalties


@dataclass(frozen=True)
class Position:
    """The table, part of the way through a trick."""

    turn: int
    played: int  # how many cards lie in the trick
    trick: int
    best: int  # the card that is winning it, or 0
    winner: int
    piles: list[int]
    taker: int  # the one seat that has taken penalties
    is_first_trick: bool
    unleadable: int  # the hearts, until they are broken
    jack: int  # the jack of diamonds if it scores, or 0

    @classmethod
    def of(cls, view: HeartsView) -> Self:
        assert view.seat is not None
        winner = view.trumps.highest(view.trick, view.led) if view.led else view.seat
        piles = [bits(pile) for pile in view.piles]
        takers = [seat for seat, pile in enumerate(piles) if pile & PENALTIES] or [NOBODY]
        return cls(
            turn=view.seat,
            played=bits(view.trick).bit_count(),
            trick=bits(view.trick),
            best=bits([view.trick[winner]]),
            winner=winner,
            piles=piles,
            taker=takers[0] if len(takers) == 1 else SEVERAL,
            is_first_trick=view.is_first_trick,
            unleadable=0 if view.is_broken else HEARTS,
            jack=JACK if view.options.jack_bonus else 0,
        )

    @property
    def may_shoot(self) -> bool:
        """Whether a moon is still open to the seat that is to move."""
        return self.taker in (NOBODY, self.turn)

    @property
    def suspect(self) -> int:
        """The seat that looks like shooting the moon."""
        is_alarming = self.taker >= 0 and thumb.is_alarming(self.piles[self.taker])
        return self.taker if is_alarming else NOBODY

    def card(self, hand: int, out: int, shoots: bool) -> int:
        """By rule of thumb, for the seat that is to move."""
        best, is_last = self.best, self.played == SEATS - 1
        following = best and hand & SUIT_OF[best]
        banned = (PENALTIES if self.is_first_trick else 0) if best else self.unleadable
        legal = following or hand & ~banned or hand
        if not legal & legal - 1:
            return legal
        if shoots:
            return thumb.shoot(legal, out, best, self.trick, is_last)
        if not best:
            return thumb.lead(legal, out, self.jack)
        if (suspect := self.suspect) not in (NOBODY, self.turn):
            is_to_play = (suspect - self.turn) % SEATS < SEATS - self.played
            return thumb.block(legal, best, self.trick, is_to_play or self.winner == suspect)
        if not following:
            return thumb.discard(legal, out, self.jack)
        if self.is_first_trick:
            return thumb.highest(legal)
        return thumb.follow(legal, out, best, self.trick, is_last, self.jack)
