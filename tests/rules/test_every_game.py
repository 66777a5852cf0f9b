"""What holds for every game, whatever its yes/no options and its number of players."""

from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from rules import IllegalMove, Match
from rules.ai import LEVELS, choose_move
from rules.cards import DECK
from rules.games import euchre, frogs
from rules.pictures import DECKS, OLD_MAID
from tests.packs import ByGame
from tests.rules.secrets import with_other_secrets
from tests.rules.setups import SWEPT, name_of, random_game


@dataclass
class Played:
    name: str
    positions: list
    moves: list

    def some(self, count):
        """The first and last positions, and a few between."""
        first, *between, last = self.positions
        return [first, *Random(self.name).sample(between, min(count, len(between))), last]


@pytest.fixture(scope="module", params=SWEPT, ids=name_of)
def played(request):
    game, options = request.param
    name = name_of(request.param)
    return Played(name, *random_game(game, name, **options))


def flat(groups):
    return [card for group in groups for card in group]


EVERY_CARD = ByGame(
    {
        "concentration": lambda s: s.board,
        "crazy-eights": lambda s: [*flat(s.hands), *s.stock, *s.pile],
        "frogs": lambda s: [
            *flat(s.hands),
            *s.frogs,
            *filter(None, s.trick),
            *flat((*trick.cards, trick.frog) for trick in s.taken),
        ],
        "go-fish": lambda s: [*flat(s.hands), *s.stock, *flat(book.cards for book in s.books)],
        "old-maid": lambda s: flat(s.hands) + 2 * flat(s.pairs),
        "war": lambda s: [*flat(s.piles), *s.face_down, *(flip.card for flip in flat(s.table))],
        "hearts": lambda s: [
            *flat(s.hands),
            *flat(s.passed if s.is_passing else ()),
            *filter(None, s.trick),
            *flat(trick.cards for trick in s.taken),
        ],
        "spades": lambda s: [
            *flat(s.hands),
            *filter(None, s.trick),
            *flat(trick.cards for trick in s.taken),
        ],
        "euchre": lambda s: [
            *flat(s.hands),
            *s.kitty,
            *([] if s.upcard in flat(s.hands) and not s.discard else [s.discard or s.upcard]),
            *filter(None, [*s.trick, *flat(trick.cards for trick in s.taken)]),
        ],
        "gin-rummy": lambda s: [*flat(s.hands), *s.stock, *s.pile],
    }
)


def full_deck(match, cards):
    if match.game.id == "concentration":
        return Counter(2 * DECKS[match.options.deck][: match.options.pairs])
    if match.game.id == "old-maid":
        pictures = [picture for picture in DECKS[match.options.deck] if picture in cards]
        assert len(pictures) == 12
        return Counter([*pictures * 4, OLD_MAID])
    if match.game.id == "euchre":
        return Counter(euchre.CARDS)
    return Counter(frogs.CARDS if match.game.id == "frogs" else DECK)


def test_no_card_is_ever_lost_or_copied(played):
    for match in played.positions:
        cards = Counter(EVERY_CARD[match.game.id](match.state))
        assert cards.items() == full_deck(match, cards).items()


def test_the_legal_moves_are_exactly_those_accepted(played):
    for match in played.some(8):
        accepted = []
        for move in match.game.moves:
            try:
                match.play(move)
            except IllegalMove:
                continue
            accepted.append(move)
        assert Counter(accepted) == Counter(match.legal_moves())


def test_the_game_ends_and_only_then_has_winners(played):
    *going_on, over = played.positions
    assert all(match.legal_moves() and not match.winners for match in going_on)
    assert over.turn is None
    assert len({over.scores[seat] for seat in over.winners}) == 1
    for side in over.options.sides:
        assert len({seat in over.winners for seat in side}) == 1


def test_only_the_seat_to_move_is_offered_moves(played):
    for match in played.some(4):
        for seat in [None, *range(match.options.players)]:
            expected = match.legal_moves() if seat == match.turn else ()
            assert match.view(seat).legal_moves == expected


def test_the_seed_and_the_written_moves_give_the_same_game(played):
    over = played.positions[-1]
    again = Match.start(over.game.id, seed=over.seed, **over.options.as_dict())
    assert again.replay(map(str, played.moves)) == over


def test_resuming_from_a_checkpoint_gives_an_equal_match(played):
    for match in played.some(1):
        resumed = Match.resume(match.game, match.options, match.seed, match.checkpoint)
        since = played.moves[match.checkpoint.move_count : match.move_count]
        assert resumed.replay(since) == match


def test_hidden_cards_change_nothing_in_a_view(played):
    rng, compared = Random(played.name), 0
    seats = [None, *range(played.positions[0].options.players)]
    for match in [*played.positions[1:4], *played.some(2)[1:]]:
        seat = rng.choice(seats)
        if twin := with_other_secrets(match, seat, rng):
            assert twin.view(seat) == match.view(seat)
            compared += 1
    assert compared or knows_every_card(played.positions[0])


def test_hidden_cards_change_no_move_of_any_level(played):
    rng = Random(played.name)
    early = [match for match in played.positions[:30] if match.turn is not None]
    if knows_every_card(early[0]):
        assert with_other_secrets(early[0], early[0].turn, rng) is None
        return
    twins = ((one, with_other_secrets(one, one.turn, rng)) for one in rng.sample(early, len(early)))
    match, twin = next((one, twin) for one, twin in twins if twin)
    for level in LEVELS:
        move = choose_move(match.view(match.turn), level, Random(1))
        assert move in match.legal_moves()
        assert move == choose_move(twin.view(match.turn), level, Random(1))


def knows_every_card(match):
    """With two players, each can work out the other's hand in Old Maid."""
    return match.game.id == "old-maid" and match.options.players == 2
