"""The same game with other hidden cards, to show that nothing gives a secret away.

    twin = with_other_secrets(match, seat, random.Random(1))
    assert twin.view(seat) == match.view(seat)

The twin's hand is dealt and played afresh, so its events are its own. What a seat can see is
stated here a second time, from the cards on the table, so as not to trust the views under test.
"""

from dataclasses import replace
from functools import singledispatch

from rules import Card
from rules.games.concentration import Concentration
from rules.games.crazy_eights import Eights
from rules.games.euchre import Euchre
from rules.games.frogs import Frogs
from rules.games.gin_rummy import Gin
from rules.games.go_fish import Fish
from rules.games.hearts import Hearts
from rules.games.old_maid import OldMaid
from rules.games.spades import Spades
from rules.games.war import War
from tests.rules.stacking import deal_stacked

# How many hidden cards to mix at each try. The longer a hand has run, the fewer can move.
MIXES = (52, 16, 8, 8, *[4] * 6, *[2] * 40)
# Pictures come in copies, so a hidden one cannot be told by name and most tries fail.
MORE_MIXES = (2,) * 200


def with_other_secrets(match, seat, rng):
    """A match that has looked the same to `seat` all along, but hides other cards.

    None if there seems to be no such match, as when the seat has seen every card.
    """
    decks = []
    dealt = _deal(match, lambda deck: decks.append(deck) or deck)
    deck, (moves, sights) = decks[0], _retrace(dealt.state, match, seat)
    buried = [getattr(event, "buried", ()) for event in dealt.view(None).events]
    seen = set(_cards_in((sights, buried)))
    hidden = [place for place, card in enumerate(deck) if card not in seen]
    for count in MIXES if isinstance(deck[0], Card) else MIXES + MORE_MIXES:
        other = _mixed(deck, rng.sample(hidden, min(count, len(hidden))), rng)
        twin = _deal(match, lambda _, other=other: other)
        if other == deck or twin.hand_number != match.hand_number:
            continue
        same_moves = _lookalike_moves(twin.state, moves, sights, seat)
        if same_moves is not None:
            twin = replace(twin, _last_hand=match._last_hand).replay(same_moves)
            if _plain(twin.state) != _plain(match.state):
                return twin
    return None


def _deal(match, rearrange):
    return deal_stacked(match.game, match.options, match.seed, match._start, rearrange)


def _plain(state):
    return {name: value for name, value in vars(state).items() if name != "chance"}


def _mixed(deck, places, rng):
    moved = dict(zip(places, rng.sample(places, len(places)), strict=True))
    return tuple(deck[moved.get(place, place)] for place in range(len(deck)))


def _retrace(state, match, seat):
    """The moves of this hand, found from what their movers saw, and the seat's sight of each."""
    steps = [match.view(player).steps for player in range(match.options.players)]
    moves, sights = [], [_sight(state, state, seat)]
    for number in range(1, len(steps[0])):
        for move in state.legal_moves():
            after, events = state.play(move)
            if tuple(one.seen_by(state.turn) for one in events) == steps[state.turn][number].events:
                break
        else:
            raise ValueError("this match was not played from its own seed")
        moves.append(move)
        sights.append(_sight(state, after, seat))
        state = after
    return moves, sights


def _lookalike_moves(state, moves, sights, seat):
    """Moves that give the seat these same sights. In Old Maid they may take other positions."""
    if _sight(state, state, seat) != sights[0]:
        return None
    found = []
    for original, sight in zip(moves, sights[1:], strict=True):
        for move in sorted(state.legal_moves(), key=lambda move: move != original):
            after, _ = state.play(move)
            if _sight(state, after, seat) == sight:
                break
        else:
            return None
        found.append(move)
        state = after
    return found


def _cards_in(sight):
    if isinstance(sight, Card):
        yield sight
    elif isinstance(sight, tuple | list):
        for part in sight:
            yield from _cards_in(part)


def _sight(before, after, seat):
    hands = getattr(after, "hands", ())
    own = sorted(hands[seat]) if hands and seat is not None else []
    return after.turn, after.scores, own, [len(hand) for hand in hands], _on_show(after, before)


@singledispatch
def _on_show(state, before):
    """What everyone at the table sees in going from `before` to `state`."""
    raise NotImplementedError(f"say here what lies in sight in {type(state).__name__}")


@_on_show.register
def _(state: Concentration, before):
    places = state.showing + (state.taken[-1].positions if state.taken else ())
    return [(place, state.board[place - 1]) for place in places]


@_on_show.register
def _(state: Eights, before):
    turn_so_far = state.said_last, state.owed, state.is_swapping
    return state.pile, state.suit, turn_so_far, state.hands if state.turn is None else ()


@_on_show.register
def _(state: Euchre, before):
    tricks = [state.trick, *(trick.cards for trick in state.taken[-1:])]
    return state.upcard, state.maker, state.trumps, state.sitting_out, tricks


@_on_show.register
def _(state: Frogs, before):
    return state.trick, [(trick.cards, trick.frog) for trick in state.taken[-1:]]


@_on_show.register
def _(state: Fish, before):
    ask = state.last_ask
    fished = before.stock[:1] if ask and not ask.given else ()
    lucky = [card for card in fished if card.rank == ask.rank]
    return ask, lucky, [(book.seat, book.cards) for book in state.books]


@_on_show.register
def _(state: OldMaid, before):
    return state.pairs


@_on_show.register
def _(state: War, before):
    last = state.last_battle.table if state.last_battle else ()
    return [[flipped.card for flipped in flips] for flips in (*state.table, *last)]


@_on_show.register
def _(state: Hearts, before):
    return state.trick, [trick.cards for trick in state.taken[-1:]]


@_on_show.register
def _(state: Spades, before):
    return state.bids, state.trick, [trick.cards for trick in state.taken[-1:]]


@_on_show.register
def _(state: Gin, before):
    return state.pile, state.hands if state.turn is None else ()
