"""Every game under every combination of yes/no options and every number of players.

The party rules of Crazy 8's would make thousands of those, so they come alone and all together.
"""

from itertools import product
from random import Random

from rules import GAMES, Match
from rules.ai import AIS, random_move
from tests.selection import THOROUGH, varied

# Short games that still last for more than one hand.
SHORT = {
    "crazy-eights": {"winning_score": 120},
    "euchre": {"winning_score": 3},
    "frogs": {"winning_score": 60},
    "hearts": {"losing_score": 20},
    "old-maid": {"maids_to_end": 2},
    "spades": {"hands": 2},
    "gin-rummy": {"winning_score": 40},
}
OTHERS = [
    ("concentration", {"pairs": 6, "deck": "alphabet"}),
    ("concentration", {"pairs": 26, "deck": "numbers"}),
    ("go-fish", {"books_to_win": 9}),
    ("go-fish", {"books_to_win": 20, "match_pairs": True, "players": 3}),
    ("war", {"face_down": 1}),
    ("war", {"face_down": 2}),
]
PARTY_RULES = ("twos_stack", "sevens_swap", "last_card", "reshuffle")
PARTY = dict.fromkeys((*PARTY_RULES, "twos_draw", "jacks_skip", "kings_reverse", "draw_one"), True)
OTHERS += [
    ("crazy-eights", {"players": players, **rules, "winning_score": 40})
    for players in (8, 2, 5)
    for rules in (PARTY, dict.fromkeys(PARTY_RULES, True), *({name: True} for name in PARTY_RULES))
]


def _combinations(game):
    declared = {option.name: option for option in game.options.declared()}
    switches = [name for name, option in declared.items() if option.is_switch]
    switches = [name for name in switches if name not in PARTY_RULES]
    counts = [count for count in range(10) if declared["players"].accepts(count)]
    for players, *values in product(counts, *[(False, True)] * len(switches)):
        turned_on = {name: True for name, on in zip(switches, values, strict=True) if on}
        yield game.id, {"players": players, **turned_on, **SHORT.get(game.id, {})}


SETUPS = [setup for game in GAMES.values() for setup in _combinations(game)] + OTHERS


def _choices(setup):
    game, options = setup
    in_full = Match.start(game, seed=b"any", **options).options.as_dict()
    return {(game, *choice) for choice in in_full.items()}


# By default, only enough of them for each game to have each value of each option.
SWEPT = SETUPS if THOROUGH else varied(SETUPS, _choices)


def name_of(setup):
    game, options = setup
    return " ".join([game, *(f"{name}={value}" for name, value in options.items())])


def play_out(match, choose, limit=20_000):
    """Every position from `match` to the end of the game, and the moves between them."""
    positions, moves = [match], []
    while match.turn is not None:
        assert len(moves) < limit, "the game does not end"
        moves.append(choose(match))
        match = match.play(moves[-1])
        positions.append(match)
    return positions, moves


def random_game(game, seed, **options):
    rng = Random(seed)
    match = Match.start(game, seed=str(seed).encode(), **options)
    return play_out(match, lambda match: random_move(match, rng))


def advise(view, rng):
    return AIS[view.game].advise(view, rng)
