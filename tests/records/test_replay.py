"""Every moment of every game can be shown, and is the moment that was played."""

import pytest

from bot.chat.api.components import to_send
from bot.pages.game.replay import Moment, replay_page
from bot.pages.game.viewpoint import Viewpoint
from render import Look
from rules import GAMES
from rules.record import Record
from rules.replay import Reel, spread
from tests.games.playing import story
from tests.games.tables import text_of
from tests.harness.payloads import check_message
from tests.packs import PACKS, WORDS
from tests.records.club import ANN, LONGER, played
from tests.review.games import played as played_at_level


@pytest.mark.parametrize("game", GAMES)
def test_each_moment_is_what_the_players_saw(game):
    record = played(game, **LONGER[game])
    reel, match = Reel.of(record), record.start()

    for index in range(len(reel.deals)):
        hand = reel.hand(index)
        for made, move in enumerate(hand.moves):
            seen, shown = match.view(0), hand.views(made)[1]
            assert (shown.hand, shown.steps[-1], shown.scores) == (
                seen.hand,
                seen.steps[-1],
                seen.scores,
            )
            match = match.play(move)
        assert hand.views(len(hand.moves))[0].turn is None

    assert match.winners == record.winners


def test_a_replay_carries_bags_from_hand_to_hand():
    record, _ = played_at_level("spades", "easy", hands=3)
    reel = Reel.of(record)
    hand = reel.hand(2)

    ended = record.check().view(None)
    assert hand.views(0)[0].bags == ended.bags != (0, 0)
    assert hand.views(len(hand.moves))[0].tallies == ended.tallies


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", GAMES)
async def test_a_replay_in_words_tells_the_moves_and_fits_a_message(club, game):
    table = await club.game(ANN, game=game)
    reel = Reel.of(Record.of(table.match, (move.notation for move in table.new_moves)))
    hand = reel.hand(0)

    for made in spread(len(hand.moves), 100):
        page = replay_page(
            WORDS,
            PACKS[game],
            table,
            Moment(reel, 0, hand, made),
            Look(words=WORDS),
            can_draw=False,
        )

        check_message({"components": to_send(page)["view"].to_components()})
        text, view = text_of(page), hand.views(made)[0]
        if view.turn is None:  # the outcome tells how it ended
            assert not story(text)
        elif made:
            told = PACKS[game].story.tell(
                view.steps[-1].events, Viewpoint(WORDS, PACKS[game], table, can_draw=False).reader
            )
            assert text.count(told) == 1


def test_a_long_hand_is_sampled_evenly_from_end_to_end():
    assert spread(3000, 4) == [0, 1000, 2000, 3000]
    assert spread(2, 25) == [0, 1, 2]
    assert spread(0, 25) == [0]
