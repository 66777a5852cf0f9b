"""Hearts by rule of thumb: one card at a time, from a hand and the cards that are `out`.

`best` is the card that is winning the trick, and `trick` is all that lie in it.
"""

from rules.ai.tricks import BIT, SUIT_OF, SUITS, bits
from rules.cards import DECK, Rank, Suit
from rules.games import hearts

QUEEN, JACK = BIT[hearts.QUEEN], BIT[hearts.JACK]
HEARTS, SPADES = SUITS[Suit.HEARTS], SUITS[Suit.SPADES]
PENALTIES = HEARTS | QUEEN
LOW_SPADES = SPADES & QUEEN - 1
TOP_SPADES = SPADES & ~LOW_SPADES & ~QUEEN  # the ace and the king, which can catch the queen

_SUITS = tuple(SUITS.values())
_HIGH_HEARTS = HEARTS & bits(card for card in DECK if card.rank >= Rank.NINE)

FRESH = 8  # with so many of a suit out, everyone can probably follow it
ALARMING_HEARTS = 7  # in one pile, or four with the queen, and a moon must be reckoned with


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def lowest(cards: int) -> int:
    return cards & -cards


def is_alarming(pile: int) -> bool:
    """Of the only pile that holds any penalty."""
    return (pile & HEARTS).bit_count() + 3 * bool(pile & QUEEN) >= ALARMING_HEARTS


def losers(hand: int, out: int) -> int:
    """The cards that will not win a trick, even once those above them have been led."""
    found = 0
    for suit in _SUITS:
        ours, theirs = hand & suit, out & suit
        lower = ours & (1 << theirs.bit_length()) - 1
        if 2 * (ours ^ lower).bit_count() < theirs.bit_count():
            found |= lower
    return found


def can_shoot(hand: int, out: int) -> bool:
    """One loser can be thrown away, or led last, unless it is a heart."""
    weak = losers(hand, out)
    return weak.bit_count() <= 1 and not weak & HEARTS


def lead(legal: int, out: int, jack: int) -> int:
    """Drive out the queen if that is safe, or else lead the card that is likeliest to lose."""
    if legal & jack and jack > out & SUIT_OF[jack]:
        return jack
    if out & QUEEN and legal & LOW_SPADES and not legal & TOP_SPADES:
        return highest(legal & LOW_SPADES)
    choice, least = 0, 99.0
    for suit in _SUITS:
        if ours := legal & suit:
            theirs = out & suit
            card = ours & -ours
            risk = ((theirs & card - 1).bit_count() + 0.5) / (theirs.bit_count() + 0.5)
            risk += 0.03 * ours.bit_count() + (card > theirs) + bool(card & jack)
            if suit == SPADES and (legal | out) & QUEEN:
                risk += 0.5 if card < QUEEN else 2
            if risk < least:
                choice, least = card, risk
    return choice


def follow(legal: int, out: int, best: int, trick: int, is_last: bool, jack: int) -> int:
    """Stay under the trick with the highest card that can, or win it while that is free."""
    if legal & QUEEN and best > QUEEN:
        return QUEEN
    legal = legal & ~QUEEN or legal
    theirs = out & SUIT_OF[best]
    if jack and not trick & QUEEN:
        if legal & jack and jack > best and (is_last or jack > theirs):
            return jack
        if trick & jack and legal > best:
            return highest(legal)
    legal = legal & ~jack or legal
    if not trick & PENALTIES:
        if is_last:
            return highest(legal)
        if theirs & QUEEN:
            return highest(legal & LOW_SPADES or legal & best - 1 or legal)
        if theirs.bit_count() >= FRESH - (0 if out & QUEEN else 2):
            return highest(legal)
    if under := legal & best - 1:
        return highest(under)
    return highest(legal) if is_last or lowest(legal) > theirs else lowest(legal)


def discard(legal: int, out: int, jack: int) -> int:
    """The queen, then whatever could catch her, then the top of the most dangerous suit."""
    if legal & QUEEN:
        return QUEEN
    if out & QUEEN and legal & TOP_SPADES:
        return highest(legal & TOP_SPADES)
    if legal & _HIGH_HEARTS:
        return highest(legal & HEARTS)
    legal = legal & ~jack or legal
    choice, most = 0, -1
    for suit in _SUITS:
        if ours := legal & suit:
            theirs, top = out & suit, highest(ours)
            danger = (theirs & top - 1).bit_count() + 2 * (theirs & lowest(ours) - 1).bit_count()
            if danger > most:
                choice, most = top, danger
    return choice


def shoot(legal: int, out: int, best: int, trick: int, is_last: bool) -> int:
    """Win every trick that holds a penalty, and lose the weak cards on those that hold none."""
    if not best:
        sure = [ours for suit in _SUITS if (ours := legal & suit) > out & suit]
        return highest(sure[0] if sure else legal)
    if not legal & SUIT_OF[best]:
        blanks = legal & ~PENALTIES or legal
        return lowest(losers(blanks, out) or blanks)
    if is_last and not trick & PENALTIES:
        return lowest(legal & ~QUEEN or legal)
    return highest(legal) if legal > best else lowest(legal & ~QUEEN or legal)


def block(legal: int, best: int, trick: int, is_shooters: bool) -> int:
    """Against a moon: take a heart, or give one to someone else, and until then keep high cards.

    `is_shooters` is whether the trick is going to the shooter, or still might.
    """
    legal = legal & ~QUEEN or legal
    if legal & SUIT_OF[best]:
        can_stop = is_shooters and trick & PENALTIES and legal > best
        return highest(legal) if can_stop else lowest(legal)
    return lowest(legal & (~HEARTS if is_shooters else HEARTS) or legal)
