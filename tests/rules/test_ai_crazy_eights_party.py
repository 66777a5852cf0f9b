"""The AI players, hints and reviews of Crazy 8's under its party rules, and its secrets."""

from itertools import islice
from random import Random

import pytest

from rules import Event, Match, Suit
from rules.ai import AIS, LEVELS, choose_move
from rules.ai.crazy_eights import careless, reasons, search
from rules.ai.crazy_eights.playout import NUMBER
from rules.ai.crazy_eights.reading import Reading
from rules.cards import DECK, Rank, by_suit
from rules.chance import Chance
from rules.games.crazy_eights import Reshuffled, Swapped
from tests.rules.secrets import with_other_secrets
from tests.rules.setups import PARTY, PARTY_RULES, advise, play_out
from tests.rules.stacking import with_state
from tests.rules.test_ai_crazy_eights import cards, moves_of, positions, table

TABLES = [
    {"players": 8, **PARTY},
    {"players": 2, **PARTY},
    {"players": 5, **dict.fromkeys(PARTY_RULES, True)},
    {"players": 3, "twos_stack": True, "sevens_swap": True, "last_card": True},
]


def down_to_two(kept="10H QH", **options):
    """Seat 0 holds only `kept`, and is to play on the nine of hearts. Seat 1 holds two too."""
    moves = "play 3D, play 3S, play 4S, play 4D, play 9D, play 9H"
    return table("5D", f"3D 4S 9D {kept}", "3S 4D 9H 2C 6C", moves=moves, **options)


def short_of_seat_one(kept):
    """As `down_to_two`, but seat 1 has drawn up to four cards."""
    moves = "play 3D, draw, draw, play 3S, play 4S, play 4D, play 9D, play 9H"
    hands = f"3D 4S 9D {kept}", "3S 4D 9H 2C 6C"
    return table("5D", *hands, stock="QC KC", moves=moves, sevens_swap=True, last_card=True)


def to_swap(moves=""):
    """Seat 0 holds five with a seven that fits. Seat 1 is down to four, and seat 2 holds six."""
    before = "draw, play 3D, play 3C, draw, draw, play 4C"
    hands = "3D 7C KH QH JC", "3C 2S 4S 6S 9S", "4C 2H 6H 9H 10H"
    return table("5D", *hands, stock="AS 10S QS", moves=f"{before}, {moves}", sevens_swap=True)


def facing_a_two(hand):
    return table("5D", "2D 3H 4H 6H 9H", hand, moves="play 2D", twos_stack=True)


@pytest.mark.spread(1)
@pytest.mark.parametrize("options", TABLES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_a_hand(level, options):
    rng = Random(1)
    match = Match.start("crazy-eights", seed=b"party", winning_score=1, **options)
    ends, _ = play_out(match, lambda at: choose_move(at.view(at.turn), level, rng), limit=1000)
    assert ends[-1].winners


@pytest.mark.parametrize("level", LEVELS)
def test_play_moves_on_when_only_eights_are_left_to_draw(level):
    """Each holds two suits and the next player neither, so the best calls go round for ever."""
    black, red = (
        [card for card in DECK if card.rank != Rank.EIGHT and str(card)[-1] in suits]
        for suits in ("CS", "DH")
    )
    match = with_state(
        table("8C", "2C", "2D", reshuffle=True, winning_score=1),
        hands=(by_suit(black), by_suit(red)),
        stock=cards("8D 8H 8S"),
        suit=Suit.HEARTS,
    )
    rng = Random(1)
    for _ in range(60):
        match = match.play(choose_move(match.view(match.turn), level, rng))
        if match.state.pile[-1].rank != Rank.EIGHT:
            return
    pytest.fail("nothing but eights was played")


def test_only_easy_forgets_to_call():
    match = down_to_two("10H QC", last_card=True)
    assert moves_of("easy", match) == {"last", "play 10H"}
    assert moves_of("medium", match) == moves_of("hard", match) == {"last"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_answers_a_two(level):
    assert moves_of(level, facing_a_two("2S 3S 4S 6S 9S")) == {"play 2S"}


def test_hard_always_takes_the_smallest_hand_and_medium_sometimes_just_a_smaller():
    hands = "7D KH QH JC 9C", "2S 4S", "2H 6H 9H", "3C 4C 6C 10C QC"
    view = table("5D", *hands, moves="play 7D", sevens_swap=True).view(0)
    assert {str(choose_move(view, "medium", Random(n))) for n in range(30)} == {"swap 1", "swap 2"}
    assert moves_of("hard", to_swap("play 7C")) == {"swap 1"}


def test_only_hard_sees_that_a_seven_would_lose_its_hand():
    match = short_of_seat_one("7H 3H").play("last")
    assert (moves_of("medium", match), moves_of("hard", match)) == ({"play 7H"}, {"play 3H"})


def test_hard_draws_sooner_than_give_its_last_card_away():
    assert moves_of("hard", short_of_seat_one("7H QS")) == {"draw"}


def test_hard_knows_the_hand_that_it_gave_away_and_no_other():
    match = to_swap("play 7C, swap 2")
    given = dict.fromkeys(cards("KH QH JC AS"), 2)
    assert Reading.of(match.view(0)).known == given
    assert Reading.of(match.view(1)).known == {}
    reading = Reading.of(match.view(0))
    for guess in islice(search.guesses_at(match.view(0), reading, Random(1)), 20):
        assert guess.hands[2] == {NUMBER[card] for card in given}


def test_what_a_draw_said_goes_with_the_hand():
    """Seat 1 is stuck on hearts. Then seat 2 takes that hand, while seat 0 looks on."""
    hands = "3H 4D 6D 9D QD", "2S 4S 6C 9C KS", "7H 2D 10C JS QS"
    moves = "play 3H, draw, play 10H, play 7H, swap 1"
    view = table("5H", *hands, stock="10H", moves=moves, sevens_swap=True).view(0)
    reading = Reading.of(view)
    hearts = [card for card in reading.unseen if card.suit == Suit.HEARTS]
    assert reading.chance_of_none(2, hearts) > 0.9 > 0.5 > reading.chance_of_none(1, hearts)


def test_a_reshuffled_card_is_read_as_in_the_stock_and_the_rest_as_in_hands():
    match = next(
        one
        for one in positions({"players": 8}, 5, careless)
        if isinstance(one.view(None).steps[-1].events[-1], Reshuffled)
    )
    reading = Reading.of(match.view(match.turn))
    for card in reading.unseen:
        held = sum(odds[card] for hand in reading.hands.values() for odds in hand)
        assert (held < 0.01) == (card in match.state.stock)


@pytest.mark.spread(1)
@pytest.mark.parametrize("options", TABLES, ids=str)
def test_hards_reading_stays_true_of_the_real_cards(options):
    was_sure = False
    for match in islice(positions(options, 9, careless), 0, 240, 6):
        state, reading = match.state, Reading.of(match.view(match.turn))
        others = {seat: hand for seat, hand in enumerate(state.hands) if seat != match.turn}
        assert set(reading.unseen) == set(state.stock).union(*others.values())
        assert all(card in others[seat] for card, seat in reading.known.items())
        for seat, hand in others.items():
            chances = [sum(odds.values()) for odds in reading.hands[seat]]
            assert chances == pytest.approx([1] * len(hand))
        was_sure |= bool(reading.known)
    assert was_sure


def twins_after_a_swap(options, seat_of):
    """Positions early in a hand that has had a swap, each with a twin for `seat_of(match)`."""
    for match in positions(options, 30, careless):
        view = match.view(None)
        if len(view.steps) < 16 and any(isinstance(event, Swapped) for event in view.events):
            seat = seat_of(match)
            if twin := with_other_secrets(match, seat, Random(1)):
                yield match.view(seat), twin.view(seat)


def assert_same_to_every_level(view, other):
    assert view == other
    for level in LEVELS:
        assert choose_move(view, level, Random(3)) == choose_move(other, level, Random(3))


@pytest.mark.spread(1)
@pytest.mark.parametrize("options", TABLES, ids=str)
def test_after_a_swap_hidden_cards_change_no_view_and_no_move(options):
    twins = [*islice(twins_after_a_swap(options, lambda match: match.turn), 5)]
    assert len(twins) == 5
    for view, other in twins:
        assert_same_to_every_level(view, other)


@pytest.mark.parametrize("leaks", [False, True])
def test_a_swap_that_showed_its_cards_to_a_spectator_would_be_caught(leaks, monkeypatch):
    if leaks:
        monkeypatch.setattr(Swapped, "seen_by", Event.seen_by)
    twins = islice(twins_after_a_swap(TABLES[0], lambda _: None), 3)
    assert {view != other for view, other in twins} == {leaks}


def test_the_order_of_a_reshuffle_changes_no_view_and_no_move():
    compared = 0
    for match in positions(TABLES[0], 2, careless):
        if match.state.stock[1:] or "draw" not in map(str, match.legal_moves()) or match.state.owed:
            continue
        real, other = match.play("draw"), with_state(match, chance=Chance(b"other", 1)).play("draw")
        compared += real.state.stock != other.state.stock
        assert all(real.view(seat) == other.view(seat) for seat in (None, *range(8)))
        assert_same_to_every_level(real.view(real.turn), other.view(real.turn))
    assert compared


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (down_to_two(last_card=True), "last", reasons.CallsLast()),
        (facing_a_two("8S 3S 4S 6S 9S"), "draw", reasons.TakesStack(2)),
        (facing_a_two("2S 3S 4S 6S 9S"), "play 2S", reasons.PassesStack(0, 4)),
        (to_swap("play 7C"), "swap 1", reasons.TakesHand(1, 4)),
        (short_of_seat_one("7H QS"), "draw", reasons.KeepsHand()),
        (short_of_seat_one("7H QH").play("last"), "play QH", reasons.KeepsHand()),
    ],
)
def test_a_hint_gives_its_reason(match, move, reason):
    advice = advise(match.view(match.turn), Random(1))
    assert (str(advice.move), advice.reason) == (move, reason)


@pytest.mark.parametrize(
    ("match", "move", "better"),
    [
        (down_to_two(last_card=True), "play QH", "last"),
        (down_to_two(last_card=True), "last", None),
        (with_state(down_to_two("10H QC", last_card=True), stock=()), "play 10H", None),
        (to_swap("play 7C"), "swap 2", "swap 1"),
        (to_swap("play 7C"), "swap 1", None),
        (short_of_seat_one("7H QH").play("last"), "play 7H", "play QH"),
        (short_of_seat_one("7H QS"), "draw", None),
        (short_of_seat_one("7H QS"), "play 7H", None),
        (down_to_two("2H QC", twos_stack=True).play("play 2H"), "draw", "play 2C"),
    ],
)
def test_a_review_finds_the_clear_mistakes(match, move, better):
    view = match.view(match.turn)
    mistake = AIS[view.game].judge(view, match.game.parse(move), Random(1), True)
    assert (mistake and str(mistake.better.move)) == better


@pytest.mark.spread(1)
@pytest.mark.parametrize("options", TABLES, ids=str)
def test_every_move_can_be_hinted_at_and_judged(options):
    for match in islice(positions(options, 2, careless), 0, 100, 9):
        view = match.view(match.turn)
        assert advise(view, Random(2)).move == choose_move(view, "hard", Random(2))
        for move in view.legal_moves:
            if mistake := AIS[view.game].judge(view, move, Random(2), False):
                assert mistake.better.move in set(view.legal_moves) - {move}
