"""OpenSpiel's ISMCTS players, on a copy of the hand that is kept in step with ours.

OpenSpiel asks about going alone after the dealer's discard, and we ask with the call. So a caller
is taken through both on a spare copy, and as dealer it discards before it hears of a lone hand.
"""

from random import Random

import pyspiel
from numpy.random import RandomState
from open_spiel.python.algorithms import ismcts

from rules.games.euchre import CARDS, Call, Discard, Stage
from tests.bench.rivals.rival import Rival, agree
from tests.oracle.test_euchre import ALONE, WITH_PARTNER, action, dealt_alike

SIMULATIONS = 1000
EXPLORATION = 2.0
DEALT = 22  # actions: the dealer, twenty cards and the upcard
Phase = pyspiel.euchre.Phase


class Ismcts(Rival):
    """Deals again, for each simulation, every card that its seat has not seen."""

    def __init__(self, match, rng):
        super().__init__(match, rng)
        self.state = dealt_alike(match.state, match.options.stick_the_dealer)
        self.discard = None  # chosen along with its own call, as dealer

    def search(self, state, seed):
        return FairSearch(state, seed).step(state)

    def step(self, state):
        return self.search(state, self.rng.getrandbits(31))

    def choose(self, view):
        self.compare(view)
        chosen = self.step(self.state) if self.discard is None else self.discard
        self.discard = None
        move = next(move for move in view.legal_moves if action(move) == chosen)
        if not isinstance(move, Call):
            return move
        ahead = self.state.child(chosen)
        if view.stage is Stage.FIRST_ROUND:
            self.discard = self.step(ahead) if view.seat == view.dealer else None
            ahead.apply_action(ahead.legal_actions()[0] if self.discard is None else self.discard)
        return Call(move.suit, alone=self.step(ahead) == ALONE)

    def follow(self, before, move, after):
        state = self.state
        self.compare(before.view(before.turn))
        state.apply_action(action(move))
        if isinstance(move, Call | Discard) and after.state.stage is Stage.PLAY:
            if state.current_phase() == Phase.DISCARD:  # by a dealer who sits out
                state.apply_action(state.legal_actions()[0])
            state.apply_action(WITH_PARTNER if after.state.sitting_out is None else ALONE)
        is_over = after.turn is None or after.hand_number > before.hand_number
        agree(is_over, state.is_terminal(), "whether the hand is over")
        agree(after.scores[0] - after.scores[1], state.returns()[0], "the score")

    def compare(self, view):
        agree(view.seat, self.state.current_player(), "whose turn it is")
        agree({*map(action, view.legal_moves)}, {*self.state.legal_actions()}, "the legal moves")


class PeekingIsmcts(Ismcts):
    """As OpenSpiel has it, in C++. It is quicker, but knows the kitty and the dealer's discard.

    Its deals shuffle only the cards that are in the other three hands.
    """

    def search(self, state, seed):
        return pyspiel.ISMCTSBot(
            seed,
            pyspiel.RandomRolloutEvaluator(1, seed),
            EXPLORATION,
            SIMULATIONS,
            final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            allow_inconsistent_action_sets=True,
        ).step(state)


class FairSearch(ismcts.ISMCTSBot):
    def __init__(self, state, seed):
        rng = Random(seed)
        super().__init__(
            state.get_game(),
            RandomPlayout(rng),
            EXPLORATION,
            SIMULATIONS,
            random_state=RandomState(seed),
        )
        dealings = redealt(state, rng)
        self.set_resampler(lambda *_: next(dealings))

    def get_state_key(self, state):
        """OpenSpiel's own key leaves out the suit of the second round's first call."""
        return *super().get_state_key(state), state.trump_suit()


class RandomPlayout:
    def __init__(self, rng):
        self.rng = rng

    def prior(self, state):
        actions = state.legal_actions()
        return [(one, 1 / len(actions)) for one in actions]

    def evaluate(self, state):
        while actions := state.legal_actions():
            state.apply_action(self.rng.choice(actions))
        return state.returns()


def redealt(state, rng):
    """Without end, states that the seat to move cannot tell from this one."""
    seat, game, history = state.current_player(), state.get_game(), state.history()
    dealer, dealt = history[0], history[1 : DEALT - 1]
    played = {card for trick in state.tricks() for card in trick.cards()}
    holders = {card: (dealer + at) % 4 for at, card in enumerate(dealt)}
    hidden = {*range(len(CARDS))} - played - {state.upcard()}
    hidden -= {card for card in dealt if holders[card] == seat}
    holders.pop(state.discard(), None)
    # Sorted by holder, so that not even the order of the deal depends on where the cards lie.
    places = sorted(hidden, key=lambda card: (holders.get(card, 4), card != state.discard()))
    barred = shown_void(state)
    bars = [barred.get(holders.get(card), ()) for card in places]
    cards = sorted(hidden)
    while True:
        rng.shuffle(cards)
        if not any(card in bar for card, bar in zip(cards, bars, strict=True)):
            swaps, copy = dict(zip(places, cards, strict=True)), game.new_initial_state()
            copy.apply_action(dealer)
            for one in history[1:]:
                copy.apply_action(swaps.get(one, one))
            yield copy


def shown_void(state):
    """For each seat, the cards of the suits that it did not follow."""
    plays = state.full_history()[len(state.history()) - state.num_cards_played() :]
    size, barred = sum(state.active_players()), {}

    def suit_of(card):
        return pyspiel.euchre.card_suit(card, pyspiel.euchre.Suit(state.trump_suit()))

    for at, play in enumerate(plays):
        led = suit_of(plays[at - at % size].action)
        if suit_of(play.action) != led:
            cards = (card for card in range(len(CARDS)) if suit_of(card) == led)
            barred.setdefault(play.player, set()).update(cards)
    return barred
