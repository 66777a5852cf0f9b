from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from rules import Card, Match, Rank, Suit
from rules.ai import LEVELS, choose_move
from rules.ai.crazy_eights import reasons, search, stakes
from rules.ai.crazy_eights.forecast import Forecast
from rules.ai.crazy_eights.playout import NUMBER, Guess, play_out
from rules.ai.crazy_eights.reading import Reading
from rules.arena import Pairing, Standing, play_game
from rules.cards import DECK, by_suit
from rules.games.crazy_eights import Draw, Pass, Play, Started, value
from rules.view import Step
from tests.rules.setups import advise

HOUSE_RULES = {"twos_draw": True, "jacks_skip": True, "kings_reverse": True}
TABLES = [{}, {"players": 2, **HOUSE_RULES}, {"players": 6, **HOUSE_RULES}, {"draw_one": True}]
STACKS_AND_SWAPS = [{"twos_stack": True}, {"players": 2, "twos_stack": True, "sevens_swap": True}]


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table(starter, *hands, stock="", moves="", **options):
    """A hand dealt as given, with seat 0 to begin, after `moves`. `stock` names its top cards."""
    match = Match.start("crazy-eights", seed=b"table", players=len(hands), **options)
    named = cards(" ".join((starter, *hands, stock)))
    assert len(set(named)) == len(named)
    top = named[0]
    state = replace(
        match.state,
        turn=0,
        hands=tuple(by_suit(cards(hand)) for hand in hands),
        stock=cards(stock) + tuple(card for card in DECK if card not in named),
        pile=(top,),
        suit=top.suit,
    )
    logs = ((Step(None, (Started(top, ()),)),),) * (len(hands) + 1)
    return replace(match, state=state, _logs=logs).replay(filter(None, moves.split(", ")))


def moves_of(level, match):
    return {str(choose_move(match.view(match.turn), level, Random(seed))) for seed in range(30)}


def positions(options, hands, pick):
    """Every position of a few hands in which `pick(view, rng)` makes the moves."""
    rng = Random(1)
    match = Match.start("crazy-eights", seed=b"positions", winning_score=9999, **options)
    while match.hand_number <= hands:
        yield match
        match = match.play(pick(match.view(match.turn), rng))


def any_level(view, rng):
    return choose_move(view, rng.choice(LEVELS), rng)


def casual(view, rng):
    return choose_move(view, "medium", rng)


def erratic(view, rng):
    return rng.choice(view.legal_moves)


def with_hidden_cards_shuffled(match, rng):
    state = match.state
    others = [hand for seat, hand in enumerate(state.hands) if seat != match.turn]
    hidden = [*state.stock, *(card for hand in others for card in hand)]
    rng.shuffle(hidden)
    hands = tuple(
        hand if seat == match.turn else by_suit(hidden.pop() for _ in hand)
        for seat, hand in enumerate(state.hands)
    )
    return replace(match, state=replace(state, hands=hands, stock=tuple(hidden)))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_peeks(level):
    played = list(positions({}, 2, any_level))
    assert any(search.is_late(match.view(match.turn)) for match in played)
    for match in played:
        shuffled = with_hidden_cards_shuffled(match, Random(match.move_count))
        one, other = (choose_move(m.view(m.turn), level, Random(3)) for m in (match, shuffled))
        assert one == other


@pytest.mark.spread(1)
@pytest.mark.parametrize("options", TABLES, ids=str)
def test_every_level_plays_when_it_can_even_among_erratic_people(options):
    for match in positions(options, 2, erratic):
        view = match.view(match.turn)
        for level in LEVELS:
            move = choose_move(view, level, Random(1))
            assert move in view.legal_moves
            assert move not in (Draw(), Pass()) or len(view.legal_moves) == 1


@pytest.mark.spread(1)
@pytest.mark.parametrize("options", TABLES, ids=str)
def test_a_mix_of_levels_finishes_and_the_hint_is_always_hards_move(options):
    for match in positions(options, 2, any_level):
        view = match.view(match.turn)
        assert advise(view, Random(2)).move == choose_move(view, "hard", Random(2))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_calls_a_suit_that_it_holds(level):
    match = table("5D", "8C 2H 4H 9H KH", "2S 3S 4S 6S 7S", moves="play 8C")
    assert moves_of(level, match) == {"call H"}


def test_only_easy_wastes_an_eight():
    match = table("5D", "8C 9D 4H 9H KS", "2S 3S 4S 6S 7S")
    assert moves_of("easy", match) == {"play 8C", "play 9D"}
    assert moves_of("medium", match) == moves_of("hard", match) == {"play 9D"}


def test_medium_moves_to_its_longest_suit():
    assert moves_of("medium", table("5D", "KD 5H 4H 9H 2C", "2S 3S 4S 6S 7S")) == {"play 5H"}


def stuck_on_hearts():
    """Seat 1 drew on a heart and got away with a seven. Seat 0 can pick clubs or hearts."""
    moves = "play 7H, draw, play 7S, play 8D"
    return table("5H", "7H 8D 4H 4C JD", "2S 3D 6C 9C KS", stock="7S", moves=moves)


def test_hard_always_remembers_what_was_drawn_on_and_medium_sometimes():
    assert moves_of("hard", stuck_on_hearts()) == {"call H"}
    assert moves_of("medium", stuck_on_hearts()) == {"call H", "call C", "call D"}


def test_a_draw_is_read_as_a_missing_suit():
    reading = Reading.of(stuck_on_hearts().view(0))

    def lacks(suit):
        return reading.chance_of_none(1, [card for card in reading.unseen if card.suit == suit])

    assert lacks(Suit.HEARTS) > 0.9 > 0.3 > lacks(Suit.CLUBS)


@pytest.mark.spread(2)
@pytest.mark.parametrize("options", TABLES, ids=str)
def test_the_odds_add_up(options):
    for match in positions(options, 1, any_level):
        view = match.view(match.turn)
        reading = Reading.of(view)
        for seat, hand in reading.hands.items():
            assert [sum(odds.values()) for odds in hand] == pytest.approx(
                [1] * view.hand_sizes[seat]
            )
        coming = Forecast(view, reading).after(view.hand[0])
        assert sum(coming.top.values()) == pytest.approx(1, abs=0.01)


def test_guesses_deal_every_unseen_card_and_mind_what_was_drawn_on():
    view = stuck_on_hearts().view(0)
    reading = Reading.of(view)
    with_hearts = 0
    for guess in islice(search.guesses_at(view, reading, Random(1)), 100):
        own, theirs = guess.hands
        assert (len(own), len(theirs)) == (0, view.hand_sizes[1])
        assert tuple(DECK[card] for card in sorted([*theirs, *guess.stock])) == reading.unseen
        with_hearts += any(DECK[card].suit == Suit.HEARTS for card in theirs)
    assert with_hearts < 10


def forced_ending(state):
    """The points left in each hand, if nobody has a choice of card or call from here on."""
    while state.result is None:
        moves = state.legal_moves()
        if state.suit is None or sum(isinstance(move, Play) for move in moves) > 1:
            return None
        state = state.play(moves[0])[0]
    return [sum(map(value, hand)) for hand in state.result.hands]


@pytest.mark.spread(2)
@pytest.mark.parametrize("options", [*TABLES, HOUSE_RULES, *STACKS_AND_SWAPS], ids=str)
def test_a_playout_of_the_real_cards_ends_as_the_real_hand_does(options):
    compared = 0
    for match in positions(options, 40, casual):
        state, move = match.state, match.legal_moves()[0]
        if isinstance(move, Play) and (ending := forced_ending(state.play(move)[0])):
            hands = [{NUMBER[card] for card in hand} for hand in state.hands]
            guess = Guess(hands, [NUMBER[card] for card in reversed(state.stock)], luck=0)
            top = NUMBER[move.card]
            assert play_out(match.view(match.turn), guess, top, hands[match.turn] - {top}) == ending
            compared += len(state.hands[match.turn]) > 1
    assert compared >= 10


def test_search_overrules_a_first_opinion_that_loses_the_hand():
    """Only the five of spades is out. Keep the five for last, and its holder never plays."""
    view = replace(table("KD", "5D 9D 2D", "5S").view(0), stock_size=0)
    reading = Reading(cards("5S"), {1: [{Card.parse("5S"): 1.0}]})
    five, nine = (
        (Card.parse(top), cards(left)) for top, left in [("5D", "9D 2D"), ("9D", "5D 2D")]
    )
    assert search.best(view, reading, {five: 5, nine: 0}, Random(1)) == nine


def test_a_lead_counts_for_more_near_the_end_and_a_win_is_a_win():
    early, late = (stakes.win_chance(0, scores, 500) for scores in [(50, 0), (450, 400)])
    assert 0.5 < early < late < stakes.win_chance(0, (500, 499), 500) == 1


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (table("5D", "2H 4H 9H KH AC", "2S 3S 4S 6S 7S"), "draw", reasons.NothingFits()),
        (table("5D", "2D 4H 9H KH AC", "2S 3S 4S 6S 7S"), "play 2D", reasons.OnlyFit()),
        (table("5D", "2D 8H 9H KH AC", "2S 3S 4S 6S 7S"), "play 2D", reasons.SavesEight()),
        (
            table("5D", "KD 5H 4H 9H 2H", "2S 3S 4S 6S 7S"),
            "play 5H",
            reasons.KeepsSuit(Suit.HEARTS, 3),
        ),
        (
            table("5D", "2D 3D 9H KH AC", "2S 3S 4S 6S 7S", twos_draw=True),
            "play 2D",
            reasons.HitsNext(Rank.TWO, seat=1, cards=5),
        ),
        (stuck_on_hearts(), "call H", reasons.NextLacksSuit(1, Suit.HEARTS)),
    ],
)
def test_a_hint_gives_its_reason(match, move, reason):
    advice = advise(match.view(0), Random(1))
    assert (str(advice.move), advice.reason) == (move, reason)


@pytest.mark.thorough
def test_the_facts_in_hints_are_true_of_the_real_cards():
    checked = set()
    for match in positions({}, 12, any_level):
        advice = advise(match.view(match.turn), Random(1))
        after = match.state.play(advice.move)[0]
        own = after.hands[match.turn]
        hidden = set(DECK) - set(own) - set(after.pile)
        match advice.reason:
            case reasons.GoesOut():
                assert not own
            case reasons.KeepsSuit(suit, count):
                assert (after.suit, count) == (suit, plain_in(suit, own))
            case reasons.ScarceSuit(suit, unseen):
                assert (after.suit, unseen) == (suit, plain_in(suit, hidden))
            case reasons.ShedsPoints(points, seat, held):
                assert isinstance(advice.move, Play)
                assert (points >= 9, held) == (True, len(after.hands[seat]))
            case _:
                continue
        checked.add(type(advice.reason))
    assert len(checked) == 4


def plain_in(suit, among):
    return sum(card.suit == suit and card.rank != Rank.EIGHT for card in among)


@pytest.mark.parametrize(
    ("player", "against", "games"),
    [pytest.param("hard", "easy", 7, marks=pytest.mark.thorough), ("medium", "random", 20)],
)
def test_skill_shows_even_in_a_short_tournament(player, against, games):
    pairing = Pairing.of("crazy-eights", player, against, {"players": 2, "winning_score": 300})
    standing = Standing.of([play_game(pairing, 1, number, float) for number in range(games)])
    assert standing.interval[0] > pairing.chance
