"""A hand of Hearts in bits, fast enough to be played out hundreds of times."""

from dataclasses import dataclass, replace
from typing import Self

from rules.ai.hearts import thumb
from rules.ai.hearts.thumb import HEARTS, JACK, PENALTIES, QUEEN
from rules.ai.tricks import SUIT_OF, bits
from rules.games import hearts
from rules.games.hearts import JACK_BONUS, MOON, HeartsView
from rules.tricks import SEATS

NOBODY, SEVERAL = -1, -2  # in place of the one seat that has taken penalties


@dataclass(slots=True)
class Position:
    """The table, part of the way through a trick. Playing on changes it."""

    turn: int
    played: int  # how many cards lie in the trick
    trick: int
    best: int  # the card that is winning it, or 0
    winner: int
    piles: list[int]
    taker: int  # the one seat that has taken penalties
    is_first_trick: bool
    unleadable: int  # the hearts, until they are broken
    breakers: int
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
            breakers=PENALTIES if view.options.queen_breaks else HEARTS,
            jack=JACK if view.options.jack_bonus else 0,
        )

    def copy(self) -> Self:
        return replace(self, piles=self.piles.copy())

    @property
    def may_shoot(self) -> bool:
        """Whether a moon is still open to the seat that is to move."""
        return self.taker in (NOBODY, self.turn)

    @property
    def suspect(self) -> int:
        """The seat that looks like shooting the moon."""
        is_alarming = self.taker >= 0 and thumb.is_alarming(self.piles[self.taker])
        return self.taker if is_alarming else NOBODY

    def card(self, hand: int, out: int, shooter: int, suspect: int) -> int:
        """By rule of thumb, for the seat that is to move."""
        best, is_last = self.best, self.played == SEATS - 1
        following = best and hand & SUIT_OF[best]
        banned = (PENALTIES if self.is_first_trick else 0) if best else self.unleadable
        legal = following or hand & ~banned or hand
        if not legal & legal - 1:
            return legal
        if self.turn == shooter:
            return thumb.shoot(legal, out, best, self.trick, is_last)
        if not best:
            return thumb.lead(legal, out, self.jack)
        if suspect not in (NOBODY, self.turn):
            is_to_play = (suspect - self.turn) % SEATS < SEATS - self.played
            return thumb.block(legal, best, self.trick, is_to_play or self.winner == suspect)
        if not following:
            return thumb.discard(legal, out, self.jack)
        if self.is_first_trick:
            return thumb.highest(legal)
        return thumb.follow(legal, out, best, self.trick, is_last, self.jack)

    def play_out(self, card: int, hands: list[int], shooter: int) -> list[int]:
        """What each seat scores once `card` is played and the hand finished. It empties `hands`."""
        unplayed, suspect, thinker = sum(hands), self.suspect, self.turn
        while True:
            hands[self.turn] ^= card
            unplayed ^= card
            self.trick |= card
            if not self.best or (card > self.best and card & SUIT_OF[self.best]):
                self.best, self.winner = card, self.turn
            self.played += 1
            if self.played < SEATS:
                self.turn = (self.turn + 1) % SEATS
            else:
                self._take_trick()
                if not unplayed & (PENALTIES | self.jack):
                    return self._scores()
                suspect = self.suspect
                if self.taker not in (NOBODY, shooter):
                    is_rival = suspect not in (NOBODY, thinker)
                    tries = is_rival and thumb.can_shoot(hands[suspect], unplayed ^ hands[suspect])
                    shooter = suspect if tries else NOBODY
            hand = hands[self.turn]
            card = self.card(hand, unplayed ^ hand, shooter, suspect)

    def _take_trick(self) -> None:
        self.piles[self.winner] |= self.trick
        if self.trick & PENALTIES:
            self.taker = self.winner if self.taker in (NOBODY, self.winner) else SEVERAL
            if self.trick & self.breakers:
                self.unleadable = 0
        self.turn, self.is_first_trick = self.winner, False
        self.played = self.trick = self.best = 0

    def _scores(self) -> list[int]:
        if self.taker == SEVERAL:
            queen = hearts.PENALTIES[hearts.QUEEN]
            points = [(one & HEARTS).bit_count() + queen * bool(one & QUEEN) for one in self.piles]
        else:
            points = [0 if seat == self.taker else MOON for seat in range(SEATS)]
        return [
            own + JACK_BONUS * bool(self.piles[at] & self.jack) for at, own in enumerate(points)
        ]
