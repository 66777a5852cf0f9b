from collections import Counter

from rules import Match
from rules.games.old_maid import LeftWithMaid, Paired, Took, WentOut
from rules.pictures import DECKS, OLD_MAID
from tests.rules.stacking import deal_in_order, last_events, legal, with_state

DOG, CAT, MOUSE = DECKS["animals"][:3]


def offering(*hands, **options):
    """Seat 0 offers its cards, in this order, to seat 1."""
    match = Match.start("old-maid", seed=b"1", players=len(hands), **options)
    return with_state(match, hands=hands, pairs=((),) * len(hands), giver=0, turn=1)


def cards_dealt(view):
    return [size + 2 * len(pairs) for size, pairs in zip(view.hand_sizes, view.pairs, strict=True)]


def test_all_49_cards_are_dealt_starting_at_the_dealers_left():
    assert cards_dealt(deal_in_order("old-maid", tuple).view(None)) == [13, 12, 12, 12]


def test_the_seed_draws_the_twelve_pictures_from_the_chosen_deck():
    def pictures(seed):
        state = Match.start("old-maid", seed=seed, deck="music").state
        return {picture for pile in (*state.hands, *state.pairs) for picture in pile} - {OLD_MAID}

    assert len(pictures(b"1")) == 12
    assert pictures(b"1") < set(DECKS["music"])
    assert pictures(b"1") != pictures(b"2")


def test_pairs_are_laid_down_and_of_three_alike_one_stays():
    def three_and_one(deck):
        one, other, *rest = sorted(set(deck) - {OLD_MAID})
        seat_0 = [one] * 3 + [other] + [OLD_MAID] + rest[:5] * 4
        seat_1 = [one] + [other] * 3 + rest[5:] * 4
        return [(seat_0, seat_1)[place % 2][place // 2] for place in range(49)]

    match = deal_in_order("old-maid", three_and_one, players=2)
    view = match.view(1)
    assert (view.hand_sizes, [len(pairs) for pairs in view.pairs]) == ((3, 2), [11, 11])
    assert set(match.view(0).hand) == {*view.hand, OLD_MAID}


def test_the_dealer_offers_to_the_left():
    match = Match.start("old-maid", seed=b"1")
    view = match.view(None)
    assert (view.giver, view.turn) == (view.dealer, (view.dealer + 1) % 4)
    assert legal(match) == {f"take {place + 1}" for place in range(view.hand_sizes[view.giver])}


def test_the_taker_offers_next_and_only_those_two_see_the_card():
    match = offering((DOG, OLD_MAID), (CAT,), (DOG, CAT)).play("take 2")
    assert last_events(match, 0) == last_events(match, 1) == (Took(1, 0, OLD_MAID),)
    assert last_events(match, 2) == last_events(match, None) == (Took(1, 0, None),)
    assert (match.view(None).giver, match.turn) == (1, 2)


def test_a_card_that_makes_a_pair_is_laid_down():
    match = offering((DOG, OLD_MAID), (CAT, DOG), (CAT,)).play("take 1")
    assert last_events(match, 2)[-1] == Paired(1, DOG)
    assert (match.view(1).hand, match.view(None).pairs) == ((CAT,), ((), (DOG,), ()))


def test_the_old_maid_may_be_anywhere_in_an_offered_hand():
    places = Counter()
    for seed in range(300):
        match = Match.start("old-maid", seed=str(seed).encode(), players=3)
        hands = ((OLD_MAID, MOUSE), (DOG, CAT), (DOG, CAT, MOUSE))
        match = with_state(match, hands=hands, giver=0, turn=1).play("take 1")
        places[match.state.hands[1].index(OLD_MAID)] += 1
    assert all(75 < places[place] < 125 for place in range(3))


def test_the_order_of_an_offered_hand_shows_in_no_view():
    one, other = (offering(hand, (DOG,)) for hand in [(DOG, OLD_MAID), (OLD_MAID, DOG)])
    assert all(one.view(seat) == other.view(seat) for seat in (None, 0, 1))


def test_a_player_with_no_cards_is_safe_and_is_skipped():
    match = offering((DOG,), (CAT,), (), (DOG, CAT, OLD_MAID)).play("take 1")
    assert WentOut(0) in last_events(match)
    assert (match.view(None).giver, match.turn) == (1, 3)


def test_if_the_taker_goes_out_the_next_player_with_cards_offers():
    match = offering((DOG, CAT), (DOG,), (), (CAT, OLD_MAID)).play("take 1")
    assert (match.view(None).giver, match.turn) == (3, 0)


def test_if_the_dealer_is_out_at_the_deal_the_next_player_offers():
    def only_pairs_for_the_dealer(deck):
        dealers = sorted(deck)[-16:]
        others = [picture for picture in deck if picture not in dealers]
        return [(dealers if place % 3 == 2 else others).pop() for place in range(49)]

    view = deal_in_order("old-maid", only_pairs_for_the_dealer, players=3).view(None)
    assert (view.dealer, view.hand_sizes[2], view.giver, view.turn) == (2, 0, 0, 1)


def test_whoever_is_left_with_her_is_charged_one_and_everyone_else_wins():
    match = offering((DOG, OLD_MAID), (DOG,), ()).play("take 1")
    assert (last_events(match)[-1], match.view(None).loser) == (LeftWithMaid(0), 0)
    assert (match.scores, match.winners) == ((1, 0, 0), (1, 2))


def test_hands_are_dealt_until_maids_to_end_and_the_fewest_wins():
    match = offering((DOG, OLD_MAID), (DOG,), (), maids_to_end=2)
    assert (match.play("take 1").hand_number, match.play("take 1").winners) == (2, ())
    assert with_state(match, scores=(1, 1, 0)).play("take 1").winners == (2,)
