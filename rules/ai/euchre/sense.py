"""The moves that Hard chooses among: none that a partner would find hard to forgive."""

from rules.ai.euchre.bidding import CAUTION, TO_CALL, gains_by_going_alone, strength
from rules.ai.euchre.reading import position
from rules.ai.euchre.thumb import SUIT_OF, is_last, packed
from rules.cards import Card, Rank
from rules.games.euchre import Call, EuchreView, Stage
from rules.tricks import Play, partner_of
from rules.view import Move


def sensible_moves(view: EuchreView) -> list[Move]:
    if view.stage is Stage.PLAY:
        cards = _cards(view) or view.playable
        return [*map(Play, cards[:1] if view.is_decided else cards)]
    return [move for move in view.legal_moves if not isinstance(move, Call) or _is_fair(view, move)]


def _is_fair(view: EuchreView, call: Call) -> bool:
    assert view.seat is not None
    if call.alone and not gains_by_going_alone(view):
        return False
    gives_jack = (view.seat - view.dealer) % 2 and view.upcard == Card(Rank.JACK, call.suit)
    return not gives_jack or strength(view, call) >= TO_CALL + CAUTION


def _cards(view: EuchreView) -> list[Card]:
    """Any of these will do. With none, any legal card will."""
    cards, trumps, now = view.playable, view.trumps, position(view)
    assert trumps.suit
    if not view.led:
        played = [trumps.suit_of(play.card) for trick in view.plays for play in trick]
        is_awaited = trumps.suit not in played and now.maker == partner_of(now.turn)
        return [card for card in cards if is_awaited and trumps.suit_of(card) == trumps.suit]
    ahead = [card for card in cards if view.goes_ahead(card)]
    if now.winner != partner_of(now.turn):
        return ahead[:1] if is_last(now) else []
    threats = now.live & ~packed(view.hand, trumps.suit) & SUIT_OF[now.best]
    behind = [card for card in cards if card not in ahead]
    return behind or ahead[:1] if is_last(now) or now.best > threats else []
