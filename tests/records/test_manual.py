"""The deals, written again from docs/reference/records.md alone, are those that the games make."""

import re
from hashlib import sha256
from pathlib import Path

import pytest

from rules import GAMES, Match
from rules.chance import fingerprint
from rules.pictures import DECKS

PAGE = (Path(__file__).parents[2] / "docs/reference/records.md").read_text(encoding="utf-8")
MANUAL = {}
exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], MANUAL)
DECK = [f"{rank}{suit}" for suit in "CDHS" for rank in [*range(2, 11), *"JQKA"]]


@pytest.fixture(params=range(8))
def seed(request):
    return sha256(bytes([request.param])).digest()


def shuffled(cards, seed, purpose, hand=1):
    return MANUAL["shuffled"](cards, seed.hex(), purpose, hand)


def dealer(seed, players, hand=1):
    return (MANUAL["below"](players, seed.hex(), "dealer", 1, 0) + hand - 1) % players


def go_round(cards, seed, players, hand=1):
    hands = [[] for _ in range(players)]
    for turn, card in enumerate(cards, start=dealer(seed, players, hand) + 1):
        hands[turn % players].append(card)
    return hands


def names(cards):
    return [str(card) for card in cards]


def hold_the_same(hands, expected):
    return [set(names(hand)) for hand in hands] == [set(hand) for hand in expected]


def test_fingerprint(seed):
    assert fingerprint(seed) == sha256(seed).hexdigest()[:32]


def test_concentration(seed):
    state = Match.start("concentration", seed=seed, pairs=8, deck="music").state

    assert names(state.board) == shuffled(names(DECKS["music"][:8]) * 2, seed, "board")


def test_crazy_eights(seed):
    deck, passed_over = shuffled(DECK, seed, "deck"), []
    rest = deck[15:]
    while rest[0].startswith("8"):
        passed_over.append(rest.pop(0))

    state = Match.start("crazy-eights", seed=seed, players=3).state

    assert hold_the_same(state.hands, go_round(deck[:15], seed, 3))
    assert names(state.pile + state.stock) == rest + passed_over


def test_frogs_in_its_second_hand(seed):
    deck = shuffled([card for card in DECK if card not in ("2C", "2D")], seed, "deck", hand=2)
    match = Match.start("frogs", seed=seed, winning_score=500)
    while match.hand_number == 1:
        match = match.play(match.legal_moves()[0])

    assert hold_the_same(match.state.hands, go_round(deck[:40], seed, 4, hand=2))
    assert names(match.state.frogs) == deck[40:]
    for _ in range(4):
        match = match.play(match.legal_moves()[0])
    assert str(match.view(None).last_trick.frog) == deck[40]


def test_go_fish(seed):
    deck, state = shuffled(DECK, seed, "deck"), Match.start("go-fish", seed=seed, players=2).state

    assert hold_the_same(state.hands, go_round(deck[:10], seed, 2))
    assert names(state.stock) == deck[10:]


def test_old_maid_and_its_first_offers(seed):
    def unpaired(hand):
        return sorted(name for name in set(hand) if hand.count(name) % 2)

    pictures = shuffled(names(DECKS["animals"]), seed, "pictures")[:12]
    deck = shuffled([*pictures * 4, "Old Maid"], seed, "deck")
    hands, giver = [unpaired(hand) for hand in go_round(deck, seed, 3)], dealer(seed, 3)
    match = Match.start("old-maid", seed=seed, players=3, deck="animals")

    for offer in range(2):
        hands[giver], taker = shuffled(hands[giver], seed, f"offer {offer}"), (giver + 1) % 3
        assert [names(hand) for hand in match.state.hands] == hands
        hands[taker], giver = unpaired([*hands[taker], hands[giver].pop(0)]), taker
        match = match.play("take 1")


def test_war_and_its_first_battles(seed):
    piles = go_round(shuffled(DECK, seed, "deck"), seed, 2)
    match, leader = Match.start("war", seed=seed, face_down=1), 0

    for battle in range(12):
        up, down, ranks = [[], []], [], [0, 0]
        while ranks[0] == ranks[1]:
            for seat in (0, 1) if up[0] else (leader, 1 - leader):
                down += [piles[seat].pop(0)] if up[seat] else []
                up[seat].append(piles[seat].pop(0))
                ranks[seat] = DECK.index(up[seat][-1]) % 13
                match = match.play("flip")
        leader = ranks.index(max(ranks))
        piles[leader] += shuffled(up[0] + up[1] + down, seed, f"winnings {battle}")
        assert [names(pile) for pile in match.state.piles] == piles


def test_hearts(seed):
    state = Match.start("hearts", seed=seed).state

    assert hold_the_same(state.hands, go_round(shuffled(DECK, seed, "deck"), seed, 4))


def test_spades(seed):
    state = Match.start("spades", seed=seed).state

    assert hold_the_same(state.hands, go_round(shuffled(DECK, seed, "deck"), seed, 4))


def test_euchre(seed):
    deck = shuffled([card for card in DECK if card[0] not in "2345678"], seed, "deck")
    state = Match.start("euchre", seed=seed).state

    assert hold_the_same(state.hands, go_round(deck[:20], seed, 4))
    assert str(state.upcard) == deck[20]


def test_gin_rummy(seed):
    state, deck = Match.start("gin-rummy", seed=seed).state, shuffled(DECK, seed, "deck")

    assert hold_the_same(state.hands, go_round(deck[:20], seed, 2))
    assert names(state.pile + state.stock) == deck[20:]


@pytest.mark.parametrize("game", GAMES)
def test_every_deal_is_checked_here(game):
    assert any(name.startswith(f"test_{game.replace('-', '_')}") for name in globals())
