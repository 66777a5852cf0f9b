from rules import Card, Rank
from rules.games.go_fish import Asked, Booked, Drew, Fished, Passed
from tests.rules.stacking import cards, deal_hands, last_events, legal, with_state

HANDS = ("QC 2C 3C 4C 5C", "QD QH 6D 7D 8D", "2S 9S 10S JS KS")


def table(then="AS", hands=HANDS, **options):
    return deal_hands("go-fish", *hands, then=then, **options)


def late(*hands, stock="", **options):
    match = table(hands=HANDS[: len(hands)], **options)
    return with_state(match, hands=tuple(map(cards, hands)), stock=cards(stock))


def test_five_cards_each_and_the_dealers_left_begins():
    view = table().view(None)
    assert (view.hand_sizes, view.stock_size, view.dealer, view.turn) == ((5, 5, 5), 37, 2, 0)


def test_you_ask_an_opponent_who_has_cards_for_a_rank_that_you_hold():
    assert legal(late("QC QD 2C", "", "9S", stock="AS")) == {"ask 2 Q", "ask 2 2"}


def test_they_hand_over_every_card_of_it_and_you_go_again():
    match = table().play("ask 1 Q")
    assert last_events(match) == (Asked(0, 1, Rank.QUEEN, 2),)
    assert match.view(0).hand == cards("2C 3C 4C 5C QC QD QH")
    assert (match.turn, match.view(None).hand_sizes) == (0, (7, 3, 5))


def test_going_fishing_draws_a_private_card_and_passes_the_turn():
    match = table().play("ask 2 Q")
    assert last_events(match, 0)[1] == Fished(0, Card.parse("AS"), lucky=False)
    assert last_events(match, 2) == (Asked(0, 2, Rank.QUEEN, 0), Fished(0, None, lucky=False))
    assert (match.turn, match.view(None).hand_sizes) == (1, (6, 5, 5))


def test_fishing_the_rank_asked_for_shows_it_and_you_go_again():
    match = table(then="QS").play("ask 2 Q")
    assert (match.turn, last_events(match)[1]) == (0, Fished(0, Card.parse("QS"), lucky=True))


def test_four_of_a_rank_are_laid_down_at_once():
    match = table(then="QS").replay(["ask 1 Q", "ask 2 Q"])
    assert last_events(match)[-1] == Booked(0, Rank.QUEEN, cards("QC QD QH QS"))
    assert (match.scores, match.view(1).books) == ((1, 0, 0), ((Rank.QUEEN,), (), ()))
    assert match.view(0).hand == cards("2C 3C 4C 5C")


def test_a_fished_book_of_another_rank_does_not_earn_a_turn():
    match = table(then="QS").replay(["ask 1 Q", "ask 1 2"])
    assert (match.scores, match.turn) == ((1, 0, 0), 1)


def test_books_from_the_deal_are_laid_down():
    view = table(hands=("2C 3C 4C 5C 6C", "QC QD QH QS 7D")).view(None)
    assert (view.scores, view.hand_sizes) == ((0, 1), (5, 1))


def test_with_match_pairs_two_make_a_book_and_a_third_stays():
    view = table(hands=("2C 2D 2H 5C 6C", "QC QD QH QS 7D"), match_pairs=True).view(0)
    assert (view.scores, view.hand) == ((1, 2), cards("2H 5C 6C"))


def test_an_empty_hand_draws_one_at_its_turn_and_asks():
    match = late("QC QD QH", "QS 9S", stock="AS KS").play("ask 1 Q")
    assert (last_events(match, 0)[-1], legal(match)) == (Drew(0, Card.parse("AS")), {"ask 1 A"})
    assert last_events(match, 1)[-1] == Drew(0, None)


def test_an_empty_hand_waits_for_its_turn_to_draw():
    match = late("QC", "QS", "9S", stock="AS KS").play("ask 1 Q")
    assert match.view(None).hand_sizes == (2, 0, 1)


def test_with_no_stock_play_goes_on_and_an_empty_hand_sits_out():
    match = late("QC QD QH", "QS", "9S 9H").replay(["ask 2 Q"])
    assert (match.turn, last_events(match)) == (1, (Asked(0, 2, Rank.QUEEN, 0),))
    match = late("QC QD QH 9C", "", "9S 9H 9D 2C").play("ask 2 Q")
    assert match.turn == 2


def test_with_nobody_to_ask_the_turn_passes():
    match = late("QC", "QS", stock="AS KS").play("ask 1 Q")
    assert last_events(match)[1:] == (Passed(0), Drew(1, None))
    assert legal(match) == {"ask 0 A"}


def test_the_most_books_wins_once_every_book_is_made():
    match = late("QC QD QH 9C", "QS 9S 9H 9D").play("ask 1 Q")
    assert match.turn == 0
    assert match.play("ask 1 9").winners == (0,)
    assert with_state(match, scores=(1, 2)).play("ask 1 9").winners == (0, 1)


def test_books_to_win_adds_up_over_hands():
    match = late("QC QD QH", "QS", books_to_win=5).play("ask 1 Q")
    assert (match.hand_number, match.view(None).scores_at_deal, match.winners) == (2, (1, 0), ())


def test_books_to_win_ends_the_game_the_moment_it_is_reached():
    match = table(then="QS", books_to_win=1).replay(["ask 1 Q", "ask 2 Q"])
    assert (match.turn, match.winners, match.view(None).stock_size) == (None, (0,), 36)


def test_all_dealt_books_count_so_a_game_can_be_over_at_the_deal():
    match = table(hands=("2C 2D 4C 5C 6C", "QC QD KH KS 7D"), match_pairs=True, books_to_win=1)
    assert (match.turn, match.scores, match.winners) == (None, (1, 2), (1,))
