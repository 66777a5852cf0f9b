"""Every hand's ending is shown, so that the scores add up."""

from dataclasses import replace

from bot.layout import LONGEST_ALT
from bot.pages.game.ending import last_hand_page
from bot.pages.game.replay import Moment, replay_page
from bot.pages.game.viewpoint import Viewpoint
from render import Look
from rules import Match
from rules.games.old_maid import GAME as OLD_MAID
from rules.games.old_maid import OldMaid
from rules.pictures import OLD_MAID as THE_MAID
from rules.record import Record
from rules.replay import Reel
from tests.games.playing import story
from tests.games.tables import page_of, positions, seated, sensibly, text_of
from tests.packs import PACKS, WORDS


def test_when_the_next_deal_ends_the_game_the_hand_before_is_still_told():
    options = {"match_pairs": True, "players": 6, "books_to_win": 8}
    games = ([*positions("go-fish", seed, sensibly, **options)][-1] for seed in range(60))
    over = next(match for match in games if len(match.view(None).steps) == 1)
    last, table = over.view(None).last_hand, seated(over)

    lines = text_of(page_of(table)).splitlines()

    at = next(at for at, line in enumerate(lines) if f"**Hand {last.hand_number}:**" in line)
    assert "made a book" in lines[at]
    assert f"Alice: {last.scores[0]} book" in lines[at + 1]
    assert f"**Hand {over.hand_number}:** The books in the deal settled it" in lines[at + 2]
    assert f"Alice: {over.scores[0]} book" in page_of(table).picture.alt
    sheet = last_hand_page(Viewpoint(WORDS, PACKS["go-fish"], table))
    assert sheet.picture.args[0] == last


class DealtOut(OldMaid):
    """In its second and third hands, every card but the Old Maid is paired at the deal."""

    @classmethod
    def deal(cls, options, deal, chance):
        state, events = super().deal(options, deal, chance)
        if deal.hand_number not in (2, 3):
            return state, events
        return replace(state, hands=((THE_MAID,), ()))._offer(0, [])


def test_hands_that_pass_at_a_deal_are_all_told_saved_and_replayed():
    game = replace(OLD_MAID, state=DealtOut)
    match, moves = Match.start(game, seed=b"1", players=2, maids_to_end=4), []
    fourth = None
    while match.turn is not None:
        moves.append(match.legal_moves()[0])
        match = match.play(moves[-1])
        fourth = fourth or (match if match.hand_number == 4 else None)

    start = fourth.checkpoint
    loaded = Match.resume(game, fourth.options, fourth.seed, start)
    loaded = loaded.replay(moves[start.move_count : fourth.move_count])
    text = text_of(page_of(replace(seated(loaded), sheet=True)))

    assert all(f"**Hand {number}:**" in text for number in (1, 2, 3))
    assert text.count("was left with the Old Maid") == 3
    reel = Reel.of(Record.of(match, map(str, moves)), game)
    hands = [reel.hand(index) for index in range(len(reel.deals))]
    endings = [hand.views(len(hand.moves))[0] for hand in hands]
    assert [sum(view.scores) for view in endings] == [*range(1, match.hand_number + 1)]


def test_a_new_hand_does_not_open_with_the_last_ones_news():
    for game, options in (("frogs", {}), ("old-maid", {"maids_to_end": 2})):
        match = next(one for one in positions(game, **options) if one.hand_number == 2)

        told = story(text_of(page_of(seated(match, text_only=True), match.turn)))

        assert told[0] == "Hand 2 is dealt."
        assert not any("took" in line or "left with" in line for line in told)


def test_a_replays_alt_text_has_every_hand_and_fits():
    for game, options in (("frogs", {"winning_score": 1}), ("go-fish", {"players": 6})):
        played = [*positions(game, choose=sensibly, **options)]
        record = Record.of(played[-1], (str(sensibly(match)) for match in played[:-1]))
        reel, table = Reel.of(record), seated(played[-1])
        hand = reel.hand(0)

        for made in range(0, len(hand.moves), 9):
            moment = Moment(reel, 0, hand, made)
            alt = replay_page(WORDS, PACKS[game], table, moment, Look(), can_draw=True).picture.alt

            assert len(alt) <= LONGEST_ALT
            assert alt.count(" holds ") == sum(map(bool, played[made].state.hands))
