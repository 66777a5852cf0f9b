"""Nothing to be read is covered, cut off or too small. Conformance tries each game's usual play."""

from dataclasses import replace

import pytest

from bot.conformance.reading import PLAYERS
from bot.table.preferences.portraits import PORTRAITS
from bot.wording.names import portrait_name
from render import Look, Words
from render.catalogue import PICTURE_WORDS
from render.paint.canvas import WIDTH, Canvas
from render.paint.cloth import Cloth
from render.paint.legibility import SMALLEST, faults, marks
from render.paint.sprites import Sprite
from render.pictures import compose
from render.pieces.cards import face
from render.pieces.hands import stock
from render.sheets.menus import compose_backs, compose_lobby, compose_portraits, compose_stats
from render.sheets.standings import Line, compose_podium, compose_standings
from render.text.lines import label
from rules import GAMES, Card, Match
from rules.games.war import Flipped
from tests.packs import WORDS
from tests.render.tables import SCENES, all_views, hoarded, played, seat_counts

NAMES = [player.name for player in PLAYERS]
QUEEN = Card.parse("QH")


class LongWords(Words):
    """A language that takes half as many letters again."""

    def say(self, message, /, **values):
        text = own = super().say(message, **values)
        for value in values.values():
            own = own.replace(str(value), "")
        return text + ("anoeti" * 9)[: sum(map(str.isalpha, own)) // 2]


def table(*views, look=Look(), scene=None):  # noqa: B008
    return compose(views, PLAYERS[: views[0].players], look, scene or SCENES[views[0].game])


def cloth_with(*laid):
    cloth = Cloth("#1d7a52")
    for art, x, y in laid:
        cloth.put(art, x, y)
    return cloth


def test_each_kind_of_fault_is_named():
    word, card = label("Skipped", 30), face(QUEEN, 144, 200)
    assert faults(cloth_with((card, 300, 300), (word, 500, 300))) == []
    for complaint, laid in {
        "is covered": [(word, 380, 300), (card, 300, 300)],
        "is cut off": [(word, WIDTH - 20, 300)],
        "is too small: 5.8 px on a phone": [(label("Skipped", 20), 300, 300)],
    }.items():
        (fault,) = faults(cloth_with(*laid))
        assert fault.startswith("'Skipped'")
        assert fault.endswith(complaint)


def test_only_a_name_may_end_in_an_ellipsis():
    cloth = cloth_with((label("Marguerite de la Tour", 40, width=150), 300, 300))
    assert "is cut off" in faults(cloth)[0]
    assert faults(cloth, ["Marguerite de la Tour"]) == []


def test_what_is_covered_inside_a_sprite_is_found_too():
    two = Canvas.clear(200, 200)
    for x in (72, 76):
        two.put(face(QUEEN, 144, 200), x, 100)
    assert "is covered" in faults(cloth_with((Sprite.of(two.image), 300, 300)))[0]


def with_a_stock_too_large(drawing):
    SCENES["crazy-eights"].draw(drawing)
    stock(drawing.canvas, drawing.look, 20, 425, 260, 320)


@pytest.mark.parametrize("players", [3, 5])
def test_a_stock_that_reaches_a_name_is_caught(players):
    view = played("crazy-eights", players=players)[0].view(0)
    scene = replace(SCENES["crazy-eights"], draw=with_a_stock_too_large)
    assert faults(table(view), NAMES) == []
    assert any(one.startswith(f"'{NAMES[1]}'") for one in faults(table(view, scene=scene), NAMES))


@pytest.mark.parametrize("players", seat_counts("crazy-eights"))
def test_the_fullest_hand_is_large_for_its_holder_and_whole_in_a_replay(players):
    match = hoarded(players)
    view = match.view(match.turn)
    ranks = sorted(str(card.rank) for card in view.hand)
    own, replay = table(view), table(*all_views(match))
    assert faults(own, NAMES) == faults(replay, NAMES) == []
    assert faults(table(match.view((match.turn + 1) % players)), NAMES) == []
    for cloth, size in ((own, 35), (replay, SMALLEST)):
        seen = [mark.what for mark in marks(cloth) if mark.size >= size]
        assert all(seen.count(rank) >= ranks.count(rank) for rank in ranks)


@pytest.mark.parametrize("pairs", [18, 26])
@pytest.mark.parametrize("second", [10, 12, 17, 20, 21, 2, 3, 36])
def test_turned_cards_of_a_large_board_are_large_and_hide_no_number(pairs, second):
    match = Match.start("concentration", seed=b"board", pairs=pairs, players=4)
    view = match.replay(["flip 11", f"flip {second}"]).view(None)
    cloth = table(view)
    assert faults(cloth, NAMES) == []
    sizes = {mark.what: mark.size for mark in marks(cloth)}
    assert all(sizes[one.symbol] >= 64 for one in view.face_up.values())
    assert all(sizes[str(position)] >= 32 for position in view.on_board)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("go-fish", {"players": 2, "match_pairs": True}),
        ("old-maid", {"players": 2}),
        ("concentration", {"players": 4, "pairs": 26, "deck": "numbers"}),
    ],
)
def test_the_most_laid_pairs_can_be_read(game, options):
    matches = [one for one in played(game, **options) if one.hand_number == 1]
    for match in matches[-2:]:
        for views in ([match.view(0)], [match.view(None)], all_views(match)):
            assert faults(table(*views), NAMES) == []


@pytest.mark.spread(4)
@pytest.mark.parametrize("game", GAMES)
def test_words_half_as_long_again_are_neither_covered_nor_cut(game):
    look = Look(words=LongWords(PICTURE_WORDS.folders))
    matches = played(game, players=max(seat_counts(game)))
    cloths = [table(match.view(0), look=look) for match in (matches[9], matches[14], matches[-1])]
    for cloth in (*cloths, compose_lobby(GAMES[game], [PLAYERS[0], None], look, SCENES[game])):
        assert faults(cloth, NAMES, smallest=0) == []


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_lobby_can_be_read(seats):
    cloth = compose_lobby(GAMES["frogs"], [*PLAYERS[: seats - 1], None], Look(), SCENES["frogs"])
    assert faults(cloth, NAMES) == []


@pytest.mark.parametrize("games", [0, 1, 6])
def test_a_players_card_is_in_large_type(games):
    header = ["Game", "Played", "Won", "Streak", "Best", "Rating"]
    rows = [["Frogs in the Pond", "1234", "567", "8", "12", "1534"]] * games
    cloth = compose_stats(PLAYERS[1], [header, *rows], [("Wins v Medium", "31 of 70")] * 4, Look())
    assert faults(cloth, NAMES, smallest=29) == []


@pytest.mark.parametrize("players", seat_counts("crazy-eights"))
def test_a_score_sheet_has_room_for_the_fullest_hand_and_the_highest_score(players):
    match, view = hoarded(players), played("crazy-eights", players=players)[-1].view(None)
    hands = [match.view(seat).hand for seat in range(players)]
    view = replace(
        view, scores=(10_234,) * players, result=replace(view.result, hands=hands, out=None)
    )
    assert faults(table(view), NAMES) == []


@pytest.mark.parametrize("wars", [2, 5, 12])
def test_a_long_war_can_be_read(wars):
    flips = tuple(Flipped(0, 3 * bool(at), Card.parse("10H")) for at in range(wars + 1))
    start, end = played("war")[0].view(None), played("war")[-1].view(None)
    fought = replace(start, table=(flips, flips), wars=wars)
    ended = replace(end, last_battle=replace(end.last_battle, table=(flips, flips)))
    assert faults(table(fought), NAMES) == faults(table(ended), NAMES) == []


@pytest.mark.parametrize("compose_night", [compose_standings, compose_podium])
@pytest.mark.parametrize("people", [1, 2, 3, 7, 8, 20, 120])
def test_a_nights_standings_and_podium_can_be_read(compose_night, people):
    lines = [Line(at + 1, PLAYERS[at % len(PLAYERS)], 120 - at) for at in range(people)]
    assert faults(compose_night(lines, people, Look()), NAMES) == []


def test_the_sheets_of_backs_and_portraits_can_be_read():
    portraits = [(one, portrait_name(WORDS, one)) for one in PORTRAITS]
    assert faults(compose_backs("", Look())) == []
    assert faults(compose_portraits(portraits, PORTRAITS[0], Look())) == []
