"""Gin Rummy at the table."""

from random import Random

import pytest

from bot.layout import Button
from bot.pages.game.second_tap import guarded, press_on
from bot.runtime.games.ai_players import AiPlayers
from bot.table import arranged
from bot.table.model import Phase
from bot.table.moves import play
from bot.wording.reader import Reader
from rules import Match
from rules.ai import choose_move
from rules.games.gin_rummy import Take
from tests.games.playing import start
from tests.games.tables import NAMES, choices, page_of, seated, text_of
from tests.nights.test_stalling import InProcess
from tests.nights.test_stalling import dealt as night_table
from tests.packs import PACKS, WORDS
from tests.rules.test_gin_rummy import THREE_MELDS, dealt

OPENING = ["pass", "pass", "draw"]
STORY = PACKS["gin-rummy"].story


def offered(match, step=""):
    return choices(page_of(seated(match, text_only=True), match.turn, step))


def buttons(page):
    rows = [block for block in page.blocks if isinstance(block, tuple)]
    return [[one for one in row if isinstance(one, Button)] for row in rows]


def test_the_cards_are_in_their_melds_and_then_from_the_ace_up():
    match = dealt("KD 3C AC 2C 9H 9D 9C AS 5H JH", then="KH KS").replay(OPENING)

    told = text_of(page_of(seated(match, text_only=True), 0))

    order = " ".join(choice.removeprefix("discard ") for choice in offered(match).values())
    assert order == "9C 9D 9H AC 2C 3C AS 5H JH KD KS"
    assert "New card: the king of spades." in told
    assert "Melds: nines (clubs, diamonds, hearts); ace, 2 and 3 of clubs." in told
    assert "Deadwood 36: king of diamonds; ace and king of spades; 5 and jack of hearts." in told
    assert "After a discard: 26 at best.\nKnock limit: 10." in told


def test_knock_is_offered_only_when_it_is_legal():
    assert "Knock" not in offered(dealt())
    assert "Knock" not in offered(dealt("4H 5H 6H 7H 9C 9D 9S 9H 7C 4C").replay(OPENING))
    assert offered(dealt("4H 5H 6H 7H 9C 9D 9S 9H 7C 3C").replay(OPENING))["Knock"] == "knock KS"


def test_with_a_choice_of_knocks_each_card_says_what_it_leaves():
    match = dealt().replay(OPENING)

    assert offered(match)["Knock"] == "step knock"
    assert offered(match, "knock") == {
        "Back": "step",
        "Three of clubs (10)": "knock 3C",
        "King of spades (3)": "knock KS",
    }


def test_gin_is_called_gin_and_takes_one_tap():
    match = dealt(then="7H").play("take")

    assert offered(match)["Gin"] == "knock 3C"
    assert "You have gin!" in text_of(page_of(seated(match), 0))


@pytest.mark.parametrize(
    ("before", "choice"),
    [
        ([], "take"),
        (["pass"], "take"),
        (["pass", "take", "discard QS"], "take"),
        (["pass", "take", "discard QS"], "draw"),
    ],
)
def test_a_second_tap_on_draw_or_take_finds_the_same_button_greyed(before, choice):
    match = dealt(then="KH 7H").replay(before)
    table, seat = seated(match), match.turn
    page = page_of(table, seat)
    pressed = next(one for one in buttons(page)[0] if one.id.endswith(choice))

    after = play.choose(table, 0, seat + 1, table.revision, choice)
    shown = guarded(
        page_of(after, seat), after, press_on(buttons(page), pressed.id, table, seat + 1)
    )

    assert len(buttons(shown)) == len(buttons(page))
    assert [(one.label, one.disabled) for one in buttons(shown)[0][:2]] == [
        (one.label, True) for one in buttons(page)[0]
    ]


def test_the_end_of_a_hand_tells_both_hands_and_the_sum():
    match = dealt(f"{THREE_MELDS} 3C", "7H 8H QC QD QS 10C 10D 10S AC AD")
    ended = match.replay([*OPENING, "knock KS"]).view(0).last_hand
    reader = Reader(WORDS, NAMES[:2], 0, spelled=True)

    assert STORY.outcome(ended, reader) == (
        "Undercut! Bob scored 26 points: bonus 25 + deadwood 3 − 2."
    )
    assert STORY.describe_ending(ended, reader)[1].endswith(
        "Laid off: 7 and 8 of hearts. Deadwood 2: ace of clubs; ace of diamonds."
    )


@pytest.mark.parametrize("text_only", [False, True])
async def test_a_friend_who_plays_sensibly_finishes_a_game(room, text_only):
    await room.alice.slash("profile", text_only=text_only)
    _, panels = await start(room, "gin-rummy", winning_score=1)
    panel = panels[room.alice]

    while (saved := await room.saved()).turn is not None:
        move = str(choose_move(saved.match.view(0), "medium", Random(1)))
        ids = {one["custom_id"].split(":")[-1]: one["custom_id"] for one in panel.moves}
        assert await room.alice.send(panel, ids.get(move) or ids["step knock"]) is None

    assert "scored" in panel.text and "Rematch" in panel.labels


async def test_a_nights_table_at_which_both_only_take_is_finished_by_ai_players():
    table, limit = night_table("gin-rummy", 1), PACKS["gin-rummy"].night.minutes * 60
    for now in range(limit):  # a tap a second
        moves = table.dealt.legal_moves()
        move, mover = Take() if Take() in moves else moves[0], table.seats[table.turn].person
        table = play.choose(table, now, mover.id, table.revision, str(move))
    assert (table.dealt.hand_number, table.dealt.view(None).stock_size) == (1, 31)

    after = await AiPlayers(PACKS, InProcess()).play_through(arranged.left_to_ai(table))

    assert after.phase is Phase.FINISHED and after.dealt.winners


def test_a_single_hand_is_called_that_and_not_a_game_to_one_point():
    match = Match.start("gin-rummy", seed=b"one", winning_score=1)

    assert STORY.goal(match.options, WORDS) == "Single hand"
    assert PACKS["gin-rummy"].scene.goal(match.view(0), WORDS) == "Single hand"
