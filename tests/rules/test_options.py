import pytest

from rules import GAMES, BadOption, Match

PICTURE_DECKS = "animals, transportation, household or music"

# game, option, default, the values at its edges, some beyond them, and the range in words
RANGES = [
    ("concentration", "players", 2, (2, 4), (1, 5), "a whole number from 2 to 4"),
    ("concentration", "pairs", 8, (6, 26), (7, 27, 8.0, "8"), "6, 8, 10, 12, 18 or 26"),
    (
        "concentration",
        "deck",
        "animals",
        ("alphabet", "numbers", "transportation", "household", "music"),
        ("flags", None),
        f"alphabet, numbers, {PICTURE_DECKS}",
    ),
    ("crazy-eights", "players", 4, (2, 8), (1, 9), "a whole number from 2 to 8"),
    ("crazy-eights", "winning_score", 500, (1, 9999), (0, 10_000, None, True), "from 1 to 9999"),
    ("crazy-eights", "draw_one", False, (True,), (1, "yes", None), "True or False"),
    ("frogs", "players", 4, (4,), (3, 5), "must be 4"),
    ("euchre", "players", 4, (4,), (3, 5), "must be 4"),
    ("euchre", "winning_score", 10, (1, 99), (0, 100, None), "from 1 to 99"),
    ("frogs", "winning_score", 100, (1, 9999), (0, 10_000, 50.5), "from 1 to 9999"),
    ("gin-rummy", "players", 2, (2,), (1, 3), "must be 2"),
    ("gin-rummy", "winning_score", 100, (1, 999), (0, 1000, None), "from 1 to 999"),
    ("go-fish", "players", 4, (2, 6), (1, 7), "a whole number from 2 to 6"),
    ("go-fish", "books_to_win", None, (1, 99, None), (0, 100, False), "from 1 to 99"),
    ("hearts", "players", 4, (4,), (3, 5), "must be 4"),
    ("hearts", "losing_score", 100, (1, 999), (0, 1000, None), "from 1 to 999"),
    ("old-maid", "players", 4, (2, 6), (1, 7), "a whole number from 2 to 6"),
    ("old-maid", "maids_to_end", 1, (1, 99), (0, 100), "from 1 to 99"),
    ("old-maid", "deck", "animals", ("household", "music"), ("alphabet",), PICTURE_DECKS),
    ("spades", "winning_score", 500, (1, 9999), (0, 10_000), "from 1 to 9999"),
    ("spades", "hands", None, (1, 99, None), (0, 100), "from 1 to 99"),
    ("spades", "players", 4, (4,), (3, 5), "must be 4"),
    ("war", "players", 2, (2,), (1, 3), "must be 2"),
    ("war", "face_down", 3, (1, 2), (0, 4, True), "1, 2 or 3"),
]


@pytest.mark.parametrize(("game", "name", "default", "inside", "outside", "words"), RANGES)
def test_an_option_keeps_to_its_range(game, name, default, inside, outside, words):
    assert getattr(Match.start(game, seed=b"").options, name) == default
    for value in inside:
        assert getattr(Match.start(game, seed=b"", **{name: value}).options, name) == value
    for value in outside:
        with pytest.raises(BadOption) as refusal:
            Match.start(game, seed=b"", **{name: value})
        assert str(refusal.value).startswith(name)
        assert f"{words}, not {value!r}" in str(refusal.value)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_but_a_switch_has_its_range_checked(game):
    wanted = {(game, one.name) for one in GAMES[game].options.declared() if not one.is_switch}
    assert wanted <= {row[:2] for row in RANGES}


def test_an_option_of_another_game_is_refused_with_the_real_ones_named():
    with pytest.raises(BadOption, match="no option 'teams'; the options are players, face_down"):
        Match.start("war", seed=b"", teams=True)


def test_house_rules_are_off_unless_asked_for():
    switches = {
        option.name: option.default
        for game in GAMES.values()
        for option in game.options.declared()
        if option.is_switch
    }
    names = "twos_draw jacks_skip kings_reverse draw_one teams spade_jack_penalty match_pairs"
    names += " twos_stack sevens_swap last_card reshuffle"
    names += " jack_bonus queen_breaks no_passing no_bags no_nil"
    names += " stick_the_dealer"
    names += " oklahoma"
    assert switches == dict.fromkeys(names.split(), False)
