"""Spades at the table."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bot.wording.reader import Reader
from render import Look
from render.paint.legibility import faults, marks
from render.pictures import compose
from render.scenes.spades import workings
from rules import Match
from rules.games.spades import SpadesOptions
from tests.games.playing import start
from tests.games.tables import NAMES, page_of, positions, seated, sensibly, text_of
from tests.packs import PACKS, WORDS
from tests.pictures import PLAYERS
from tests.rules.stacking import deal_hands
from tests.rules.test_spades import HANDS, SUIT_EACH, bid, finished

PACK = PACKS["spades"]


def offered(match, step=""):
    """The choices, row by row."""
    reader = Reader(WORDS, NAMES, match.turn)
    rows = PACK.controls.offer(match.view(match.turn), reader, step)
    return [[button.id for button in row] for row in rows]


def drawn(view):
    return [mark.what for mark in marks(compose([view], PLAYERS, Look(), PACK.scene))]


def sums(match, side):
    view = match.view(None)
    return workings(view if match.winners else view.last_hand, side, WORDS, NAMES.__getitem__)


def test_bidding_is_two_rows_whose_lower_never_bids():
    match = deal_hands("spades", *HANDS)

    assert offered(match) == [[f"bid {n}" for n in range(1, 6)], ["step nil", "step 6"]]
    assert offered(match, "6") == [[f"bid {n}" for n in range(6, 11)], ["step", "step 11"]]
    assert offered(match, "11") == [["bid 11", "bid 12", "bid 13"], ["step"]]
    assert offered(match, "nil") == [["bid 0"], ["step"]]


@pytest.mark.parametrize("step", ["", "nil", "6", "11", "0", "-4", "junk"])
def test_a_forged_step_offers_no_bid_that_is_barred(step):
    match = bid(deal_hands("spades", *HANDS, no_nil=True), 10, 1)

    assert offered(match, step) == [["bid 1", "bid 2", "bid 3"]]


async def test_nil_takes_two_taps_and_can_be_taken_back(room):
    _, panels = await start(room, "spades", no_bags=True)
    hand = panels[room.alice]
    before = (await room.saved()).revision

    await room.alice.press(hand, "Nil…")
    assert "If you take any trick, it loses 100." in hand.text
    await room.alice.press(hand, "Back")
    await room.alice.press(hand, "Nil…")
    assert (await room.saved()).revision == before

    await room.alice.press(hand, "Bid nil")
    assert (await room.saved()).match.view(0).bids[0] == 0


def test_the_sheet_shows_each_term():
    match = finished((0, 3, 4, 3), (2, 3, 5, 3), scores=(120, 80), bags=(8, 0))

    assert sums(match, 0) == [
        ("Before this hand", "120"),
        ("Bid 4, took 5", "+40"),
        ("Nil failed (Alice)", "-100"),
        ("Bags: 3 new, 11 in all", "+3"),
        ("Penalty for 10 bags, 1 left", "-100"),
    ]
    assert sums(match, 1) == [("Before this hand", "80"), ("Bid 6, took 6", "+60")]


@pytest.mark.parametrize("no_bags", [False, True])
def test_the_terms_add_up_to_the_score(no_bags):
    for seed in range(8):
        *_, end = positions("spades", seed, sensibly, hands=2, no_bags=no_bags)
        for side in (0, 1):
            assert sum(int(points) for _, points in sums(end, side)) == end.scores[side]


@pytest.mark.spread(3)
@pytest.mark.parametrize("locale", sorted(path.stem for path in PACK.locales.iterdir()))
def test_the_fullest_sheet_and_table_can_be_read_on_a_phone(locale):
    match = finished(
        (0, 1, 1, 0), (1, 11, 1, 0), scores=(1200, 1200), bags=(9, 9), winning_score=9999
    )
    match = bid(match, 0, 13, 13, 0)
    look = Look(words=PACKS.words(locale))

    for view in (match.view(0), match.view(0).last_hand):
        assert faults(compose([view], PLAYERS, look, PACK.scene)) == []


def test_in_text_the_sheet_has_the_same_terms():
    match = finished((0, 4, 4, 4), (0, 4, 5, 4), hand=1)

    text = text_of(page_of(replace(seated(match, text_only=True), sheet=True), 0))

    assert "You and Carol: +141 this hand." in text
    assert "Bid 4, took 5 (+40); Nil made (You) (+100); Bags: 1 new, 1 in all (+1)." in text


def test_in_text_a_turn_has_the_contracts_the_bags_and_any_nil():
    match = bid(finished((3, 3, 3, 3), (4, 3, 3, 3), bags=(7, 0)), 3, 0, 4, 5)

    text = text_of(page_of(seated(match, text_only=True), match.turn))

    assert "Carol: nil, took 0." in text
    assert "Alice and Carol: tricks 0 of 5, 8 bags." in text
    assert "You and Dan: tricks 0 of 7." in text


def test_only_the_last_card_plays_itself_in_an_ordinary_hand():
    *played, _ = positions("spades", choose=sensibly, hands=1)

    forced = [bool(PACK.controls.forced(match.view(match.turn))) for match in played]

    assert forced == [False] * 52 + [True] * 4


def test_a_hand_plays_itself_out_once_one_seat_is_seen_to_hold_only_the_last_spades():
    match = bid(deal_hands("spades", *SUIT_EACH), 3, 3, 3, 3)
    assert PACK.controls.forced(match.view(0)) is None

    match = match.replay(["play 2S", "play 2C", "play 2D", "play 2H"])

    assert PACK.controls.forced(match.view(0))


def test_what_plays_itself_could_not_have_changed_a_score():
    """Random bids are high, so both sides are often set."""

    def scores(match, rng):
        while match.turn is not None:
            match = match.play(rng.choice(match.legal_moves()))
        return match.scores

    early = [
        match
        for seed in range(12)
        for match in islice(positions("spades", seed, hands=1), 4, 52)
        if PACK.controls.forced(match.view(match.turn))
    ]

    assert early
    for match in early[::9]:
        assert len({scores(match, Random(seed)) for seed in range(4)}) == 1


@pytest.mark.parametrize(
    ("options", "is_rated"),
    [({}, True), ({"hands": 8}, True), ({"hands": 7}, False), ({"winning_score": 499}, False)],
)
def test_a_full_game_is_rated(options, is_rated):
    assert PACK.controls.is_rated(SpadesOptions(**options)) == is_rated


async def test_bags_outlive_a_restart(room):
    await room.alice.slash("profile", text_only=True)
    _, panels = await start(room, "spades")
    hand = panels[room.alice]
    while not any((match := (await room.saved()).match).checkpoint.deal.carried):
        await room.alice.move(hand)

    await room.restart()

    assert (await room.saved()).match.view(0) == match.view(0)


@pytest.mark.parametrize("hands", [2, 3])
def test_the_last_trick_is_on_a_sheet_and_on_the_result(hands):
    match = finished((3, 3, 3, 3), (4, 3, 3, 3), hands=hands)
    view = match.view(0) if match.winners else match.view(0).last_hand
    table = seated(match, text_only=True).but(sheet=not match.winners)

    assert "Last trick" in drawn(view)
    assert "Last trick: Dan played the ace of hearts" in text_of(page_of(table, 0))


@pytest.mark.parametrize(
    ("bids", "headline"),
    [
        ((3, 3, 3, 3), "Both sides made their bids"),
        ((0, 3, 3, 3), "One side missed a bid"),
        ((4, 4, 4, 4), "Both sides missed a bid"),
    ],
)
def test_a_sheets_headline_says_who_made_it(bids, headline):
    assert headline in drawn(finished(bids, (4, 3, 3, 3)).view(0).last_hand)


def test_tips_on_nil_come_only_while_it_stands_and_never_urge_it_to_trump():
    given = set()
    for seed in range(40):
        match, rng = bid(Match.start("spades", seed=b"%d" % seed), 0, 3, 3, 3), Random(seed)
        nil = match.view(None).bids.index(0)
        for _ in range(24):
            view = match.view(match.turn)
            tip = PACK.story.tip(view, Reader(WORDS, NAMES, match.turn))
            stands = not view.tricks_won[nil]
            assert stands or "nil" not in tip
            assert not (stands and view.seat == nil and "trump" in tip)
            given.add(tip)
            match = match.play(rng.choice(match.legal_moves()))

    assert {WORDS.say(f"spades-tip-{name}") for name in ("nil", "cover", "trump")} <= given
