"""What to do comes first, the buttons stay under the thumb, and a turn in text is short."""

import re
from dataclasses import replace
from itertools import chain, islice, pairwise, takewhile
from statistics import median

import pytest

from bot.layout import Picture
from rules import GAMES
from rules.games.crazy_eights import Draw
from tests.games.playing import start
from tests.games.tables import choices, page_of, positions, seated, sensibly, text_of
from tests.packs import ByGame

ONE_LINE = 26  # letters, at 320 px
LONG_NAMES = [name * 8 for name in ("Anna", "Bert", "Cleo", "Dirk", "Edna", "Finn")]
# The options under which a turn takes several taps.
SEVERAL_TAPS = ByGame(
    {
        "concentration": [
            {"deck": "numbers", "pairs": 12},
            {"deck": "alphabet"},
            {"deck": "household"},
        ],
        "crazy-eights": [
            {},
            {"draw_one": True, "jacks_skip": True, "players": 2},
            {"twos_stack": True, "sevens_swap": True, "last_card": True, "players": 3},
        ],
        "frogs": [{}],
        "go-fish": [{}],
        "old-maid": [],
        "war": [{}],
        "hearts": [{"no_passing": True, "losing_score": 1}],
        "spades": [{"hands": 1}],
        "euchre": [{}],
        "gin-rummy": [{}],
    }
)


def turn_page(match, step="", *, text_only=False):
    """Where the seat to move plays, as a beginner among people with long names."""
    table = seated(match, LONG_NAMES, text_only=text_only)
    person = replace(table.seats[match.turn].person, is_beginner=True)
    table = table.with_seat(match.turn, person=person)
    return page_of(table, match.turn if table.pace.has_secret_hand else None, step)


def above_the_buttons(page):
    """All that sets its height: a line that cannot wrap is as tall as any other."""
    text, *rest = takewhile(lambda block: isinstance(block, str | Picture), page.blocks)
    turn, *prompt = text.replace("\ufe0e", "").replace("\ufe0f", "").splitlines()
    return turn, [len(line) <= ONE_LINE or line for line in prompt], [*map(type, rest)]


def taps_in_a_row(game, **options):
    played = islice(positions(game, **options), 90)
    return [(one, then) for one, then in pairwise(played) if one.turn == then.turn]


@pytest.mark.parametrize("text_only", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_above_the_buttons_changes_height_between_two_taps(game, text_only):
    taps = [taps_in_a_row(game, **options) for options in SEVERAL_TAPS[game]]
    assert all(taps) if taps else not taps_in_a_row(game)

    for one, then in chain(*taps):
        before = turn_page(one, text_only=text_only)
        steps = [choice[5:] for choice in choices(before).values() if choice.startswith("step ")]
        later = [turn_page(one, step, text_only=text_only) for step in steps[:1]]
        for page in [*later, turn_page(then, text_only=text_only)]:
            assert above_the_buttons(page) == above_the_buttons(before)


def test_concentration_keeps_its_whole_height_since_a_chat_is_held_by_its_foot():
    for one, then in taps_in_a_row("concentration"):
        assert turn_page(one).blocks[-1] == turn_page(then).blocks[-1]


@pytest.mark.parametrize("text_only", [False, True])
@pytest.mark.parametrize("players", [3, 6])
def test_go_fish_keeps_every_button_and_line_when_a_player_is_picked(players, text_only):
    def shape(page):
        rows = [[one.label for one in block] for block in page.blocks if isinstance(block, tuple)]
        return rows, text_of(page).count("\n")

    for match in islice(positions("go-fish", players=players), 12):
        picked = turn_page(match, str(match.legal_moves()[0].seat), text_only=text_only)
        assert shape(picked) == shape(turn_page(match, text_only=text_only))


def test_war_has_as_many_lines_whatever_happens_so_that_flip_stays_put():
    pages = [page_of(seated(match)) for match in islice(positions("war"), 2, 90)]

    assert len({text_of(page).count("\n") for page in pages}) == 1
    assert any("War!" in page.picture.alt for page in pages)


def test_draw_stays_put_whatever_is_drawn():
    def down_to_draw(match):
        rows = [block for block in turn_page(match).blocks if isinstance(block, tuple)]
        at = next(at for at, row in enumerate(rows) if row[0].label == "Draw")
        return [len(row) for row in rows[:at]], len(rows)

    draws = [
        (one, then)
        for one, then in taps_in_a_row("crazy-eights")
        if Draw() in one.legal_moves() and Draw() in then.legal_moves()
    ]

    assert any(len(then.legal_moves()) > len(one.legal_moves()) for one, then in draws)
    for one, then in draws:
        assert down_to_draw(one) == down_to_draw(then)
        assert turn_page(one).blocks[-1] == turn_page(then).blocks[-1] or not one.state.has_drawn


@pytest.mark.parametrize("game", GAMES)
def test_what_to_do_comes_first_and_the_fingerprint_is_out_of_the_way(game):
    page = turn_page(next(positions(game)))

    turn, prompt = page.blocks[0].splitlines()

    assert turn.endswith(" turn.**")
    assert prompt.endswith((".", "?"))
    assert "sealed" not in text_of(page)


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_turn_in_text_is_at_most_sixty_words(game):
    def words(match):
        text = text_of(page_of(seated(match, text_only=True), match.turn))
        return sum(bool(re.search(r"\w", word)) for word in text.split())

    played = islice(positions(game, choose=sensibly), 60)

    assert median(words(match) for match in played if match.turn is not None) <= 60


async def test_the_rest_is_a_press_away_and_shows_a_stranger_no_hand(room):
    await room.alice.slash("profile", text_only=True)
    table, panels = await start(room, "crazy-eights")
    assert "The stock has" not in panels[room.alice].text

    hers = await room.alice.press(panels[room.alice], "Details")
    anyones = await room.carol.press(table, "Details")

    for details in (hers, anyones):
        assert details.is_private
        assert "The stock has" in details.text
        assert details.text.count("0 points.") == 4
    assert "Your hand" in hers.text
    assert "Your hand" not in anyones.text
