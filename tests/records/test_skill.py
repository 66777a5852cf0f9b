"""A rating means skill: which games count, finishing order, hints, and random play."""

from dataclasses import replace

import pytest

from bot.games.kit import Controls
from bot.store.database import write
from bot.table.moves import hints
from bot.table.results.placing import placing
from bot.table.results.ratings import Rating
from bot.table.seats import seating
from rules import Match
from tests.games.playing import start
from tests.packs import PACKS
from tests.records import careers
from tests.records.club import ANN, BEN, CAT, SERVER, finish, open_club, play_on
from tests.records.test_fair_results import points
from tests.records.test_results import after, ben_leads

FRESH = Rating().points
COIN_TOSS = {"game": "go-fish", "players": 2, "match_pairs": True, "books_to_win": 3}


async def take_hints(club, table, seat, revisions=(0, 1)):
    for revision in revisions:
        await club.change(table, hints.note_hint, seat, revision)


async def deal_ending(club, *people, ends, **values):
    """A game whose final scores pass the test `ends`."""
    table = await club.start(*people, **values)
    for number in range(500):
        match = Match.start(table.game, seed=(seed := b"%d" % number), **table.options.as_dict())
        dealt = table.but(seed=seed, match=match)
        if ends(play_on(dealt, 0).dealt.scores):
            return await club.change(table, lambda table, now, dealt=dealt: dealt)
    raise AssertionError("no deal ends so")


@pytest.mark.parametrize("game", [game.id for game in PACKS.games if game.has_levels])
def test_a_game_s_usual_options_are_rated(game):
    assert PACKS[game].controls.is_rated(PACKS[game].game.options())


def test_a_game_that_does_not_say_is_rated_unless_it_is_shorter_than_usual():
    pack = PACKS["frogs"]
    rated = [
        Controls.is_rated(pack.controls, pack.game.options(winning_score=score))
        for score in (99, 100, 101)
    ]

    assert rated == [False, True, True]


async def test_the_lobby_says_what_will_not_be_rated_and_so_does_its_rematch(room):
    lobby = await room.alice.slash("play go-fish")
    assert "Not rated" not in lobby.text
    assert "Won't change your rating" in lobby.control("Ways to play")["options"][0]["description"]

    await room.alice.pick(lobby, "Ways to play", "Quick game to 3 books")
    await room.alice.press(lobby, "Start")
    assert not (await finish(room)).rating_changes
    assert "This game was not rated." in room.table.text

    await room.alice.press(room.table, "Rematch")
    assert "**Not rated:**" in room.table.text
    single_hand = room.table.control("Ways to play")["options"][1]
    assert "Counts toward your rating" in single_hand["description"]


async def test_a_game_of_luck_says_nothing_of_ratings(room):
    assert "rat" not in (await room.alice.slash("play old-maid")).text.lower()


@pytest.mark.spread(1)
async def test_nothing_in_an_unrated_game_moves_a_rating(database_location):
    async with open_club(database_location) as club:
        for winner in (0, 1):
            await club.game(ANN, skill="hard", winners=(winner,), **COIN_TOSS)
        await club.change(await club.start(ANN, **COIN_TOSS), seating.leave, ANN.id)
        await club.game(BEN, game="go-fish", books_to_win=None, winners=(1,))

        standing = (await club.stats.of(SERVER, ANN.id)).games["go-fish"]
        assert (standing.won, standing.rating) == (1, Rating())
        board = await club.stats.leaderboard(SERVER, "go-fish", ANN.id)
        assert [(place.name, bool(place.merit)) for place in board] == [
            ("Ben", True),
            ("Ann", False),
        ]


async def test_an_unrated_win_does_not_make_up_for_a_loss_that_was_spared(club):
    rated = {"game": "go-fish", "books_to_win": None, "winners": (0,)}
    await club.change(await club.start(ANN, **rated), seating.end, CAT, is_moderator=True)
    await club.game(ANN, winners=(0,), **COIN_TOSS)

    assert not (await club.game(ANN, **rated)).rating_changes


async def test_each_place_is_worth_more_than_the_next(club):
    table = await deal_ending(
        club, ANN, BEN, CAT, players=4, pairs=8, ends=lambda s: s[3] > s[0] > s[1] > s[2]
    )
    await club.play(table)

    assert await points(club, ANN) > FRESH > await points(club, BEN) > await points(club, CAT)


async def test_a_tie_is_the_same_for_both_and_a_leaver_is_last(club):
    table = await deal_ending(
        club, ANN, BEN, CAT, players=4, pairs=10, ends=lambda s: s[2] > s[0] == s[1] > s[3]
    )
    await club.play(table, after(8))
    await club.change(table, seating.leave, CAT.id)
    await club.play(table)

    assert await points(club, ANN) == await points(club, BEN) > await points(club, CAT)


def test_a_game_says_whether_a_low_score_is_better():
    match = Match.start("crazy-eights", seed=b"", players=3)
    golf = replace(match, game=replace(match.game, high_score_wins=False))

    assert placing(match, 1, (9, 5, 2)) == (((0,),), ((2,),))
    assert placing(golf, 1, (9, 5, 2)) == (((2,),), ((0,),))


@pytest.mark.parametrize(("revisions", "counts"), [((0,), True), ((0, 0), True), ((0, 1), False)])
async def test_after_a_second_hint_a_win_is_not_rated_and_beats_no_ai(club, revisions, counts):
    table = await club.start(ANN, skill="hard", winners=(0,))
    await take_hints(club, table, 0, revisions)

    assert await club.outcomes(await club.play(table)) == {"Ann": "won"}
    assert (await points(club, ANN) > FRESH) == counts
    assert bool((await club.stats.of(SERVER, ANN.id)).against_ai) == counts


async def test_hints_earn_nothing_for_second_place_either(club):
    table = await deal_ending(club, ANN, players=4, ends=lambda s: s[1] > s[0] > max(s[2:]))
    await take_hints(club, table, 0)
    await club.play(table)

    assert await points(club, ANN) == FRESH


async def test_hints_dodge_no_loss_and_deny_the_winner_nothing(club):
    plain = await club.game(ANN, BEN, winners=(1,), guild_id=SERVER + 1)
    table = await club.play(await club.start(ANN, BEN, winners=(1,)), ben_leads)
    await take_hints(club, table, 0)

    assert (await club.play(table)).rating_changes == plain.rating_changes != ()


async def test_losing_to_hints_costs_what_losing_to_hard_does(club):
    await club.game(CAT, skill="hard", winners=(1,))
    table = await club.start(ANN, BEN, winners=(1,))
    await take_hints(club, table, 1)
    await club.play(table)

    assert await points(club, ANN) == await points(club, CAT) < FRESH


async def test_a_hint_says_what_the_next_will_cost_and_a_restart_forgets_none(room):
    _, panels = await start(room, "concentration")
    panel = panels[room.alice]
    assert "This hint is free" in (await room.alice.press(panel, "Hint")).text
    assert "This hint is free" in (await room.alice.press(panel, "Hint")).text

    await room.alice.move(panel)
    await room.restart()

    assert "A loss still counts" in (await room.alice.press(room.table, "Hint")).text


async def test_there_is_one_free_hint_however_it_is_asked_for(room):
    await room.spare_pictures()
    table = await room.start("crazy-eights", friends=[room.bob, room.carol], players=3)
    panels = {room.alice: room.alice.panel, room.bob: room.bob.dms[0]}
    panels[room.carol] = room.carol.dms[0]
    await room.play(panels, until=lambda table: table.turn == 1)
    in_channel = await room.bob.press(table, "My hand")
    for panel in (in_channel, in_channel, panels[room.bob]):
        room.bob.tap(panel, panel.control("Hint")["custom_id"])
    await room.settle()
    before = await room.saved()
    assert before.seats[1].hints == (before.revision,)
    await room.play(panels, until=lambda now: now.turn == 1 and now.revision > before.revision)

    await room.bob.slash("leave")
    await room.play(panels, until=lambda table: table.turn != 1)
    question = await room.bob.press(table, "Join")
    await room.bob.press(question, question.labels[0])
    panels[room.bob] = await room.bob.press(table, "My hand")
    await room.play(panels, until=lambda table: table.turn == 1)

    assert "A loss still counts" in (await room.bob.press(panels[room.bob], "Hint")).text


@pytest.mark.parametrize("old", [Rating(44, 2.4), Rating(12, 3), Rating(31, 7.9)])
@pytest.mark.parametrize("winner", [0, 1])
async def test_a_rating_from_the_first_release_moves_on_from_where_it_was(club, old, winner):
    """Its σ could fall further than it now does."""
    await club.game(ANN)
    sql = "UPDATE standings SET mu = ?, sigma = ?, merit = ?"
    await write(club.database, sql, old.mu, old.sigma, old.points)

    [change] = (await club.game(ANN, skill="hard", winners=(winner,))).rating_changes

    assert change.before == old.points
    assert 0 <= (change.after - change.before) * (-1 if winner else 1) < 150


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    "setup",
    [
        careers.setup_of("concentration", "hard", "hard", "hard", pairs=6),
        careers.setup_of("go-fish", "easy", "medium", match_pairs=True),
        careers.setup_of("frogs", "easy", "medium", "medium", spade_jack_penalty=True),
    ],
    ids=lambda setup: setup.game,
)
def test_200_games_of_random_play_rank_below_20_of_medium_s(setup):
    """`python -m tests.bench.ratings` searches every game's options."""
    blind = careers.games(setup, "random", careers.RANDOM_GAMES, "test")
    skilled = careers.games(setup, "medium", careers.MEDIUM_GAMES, "test")

    assert setup.is_rated
    assert careers.points_after(setup, blind) < careers.points_after(setup, skilled)
