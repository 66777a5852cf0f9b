"""Each way in which a pack can be unfit to start is named, and costs only that game."""

import shutil
from dataclasses import dataclass, make_dataclass, replace
from importlib.metadata import EntryPoint

import pytest

from bot.games.builtin import PACKS
from bot.games.kit import AI, Move, Options, choice, number, player_count, switch
from bot.runtime import installed
from bot.runtime.installed import fault_of, load_packs
from tests.games.example import high_card  # noqa: F401

OURS = [*PACKS.values()]


@dataclass(frozen=True)
class Written(Move):
    notation: str

    def __str__(self):
        return self.notation


def with_rules(pack, **changes):
    return replace(pack, rules=[replace(pack.game, **changes)])


def with_moves(pack, *notations):
    return with_rules(pack, moves=tuple(map(Written, notations)))


def with_options(pack, **declared):
    fields = [(name, object, field) for name, field in declared.items()]
    options = make_dataclass("Made", fields, bases=(Options,), frozen=True, kw_only=True)
    options.__module__, globals()["Made"] = __name__, options  # so that it pickles
    return replace(with_rules(pack, options=options), short={})


@pytest.fixture
def pack(high_card, tmp_path):  # noqa: F811
    """High Card, with a catalogue that a test may change."""
    return replace(high_card, locales=shutil.copytree(high_card.locales, tmp_path / "locales"))


def edit(pack, old, new):
    file = pack.locales / "en.ftl"
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def add(pack, *messages):
    edit(pack, "", "\n".join(messages) + "\n")


def test_our_own_games_and_the_example_pass(pack):
    packs, problems = load_packs()

    assert ([*packs][: len(PACKS)], problems) == ([*PACKS], [])
    assert fault_of(pack, OURS) is None


BROKEN = {
    "its part 'story' is missing": lambda p: replace(p, story=None),
    "'controls' must be of type Controls, not ABCMeta": lambda p: replace(
        p, controls=type(p.controls)
    ),
    "'rules' must be of type Sequence, not Game": lambda p: replace(p, rules=p.game),
    "'locales' must be of type Path, not str": lambda p: replace(p, locales=str(p.locales)),
    "must list a Game": lambda p: replace(p, rules=[]),
    "has no en.ftl": lambda p: replace(p, locales=p.locales / "nowhere"),
    "'war' is a duplicate": lambda p: with_rules(p, id="war"),
    "'High Card' must be up to 32 small letters": lambda p: with_rules(p, id="High Card"),
    "'all' is reserved": lambda p: with_rules(p, id="all"),
    "disagree on its id": lambda p: replace(p, rules=[p.game, replace(p.game, id="x", version=2)]),
    "version 1 twice": lambda p: replace(p, rules=[p.game, p.game]),
    "whole number from 1": lambda p: with_rules(p, version="1"),
    "subclass of State": lambda p: with_rules(p, state=dict),
    "its AI has no 'advise'": lambda p: with_rules(p, has_levels=True),
    "its story has no 'advice'": lambda p: replace(with_rules(p, has_levels=True), ai=AI(max, max)),
    "'judge' is not a function": lambda p: replace(p, ai=AI(max, judge=True)),
    "'judge', but it has no levels": lambda p: replace(p, ai=AI(max, judge=max)),
    "'ai' cannot be pickled": lambda p: replace(p, ai=AI(lambda *_: None)),
    "'scene' cannot be pickled": lambda p: replace(p, scene=replace(p.scene, draw=lambda _: None)),
    "#rrggbb": lambda p: replace(p, scene=replace(p.scene, felt="blue")),
    "seats must be within 2 to 8": lambda p: with_options(p, players=player_count(2, 2, 9)),
    "within 2 to 8": lambda p: with_options(p, players=player_count(1, 1, 1)),
    "'invite' clashes": lambda p: with_options(p, invite=switch()),
    "'opponent' clashes": lambda p: with_options(p, opponent=switch()),
    "'turn_time' clashes": lambda p: with_options(p, turn_time=switch()),
    "'seed' clashes": lambda p: with_options(p, seed=switch()),
    "'acesLow' must be named": lambda p: with_options(p, acesLow=switch()),
    "its own default": lambda p: with_options(p, size=number(default=0, low=1, high=2)),
    "all whole numbers or all texts": lambda p: with_options(
        p, size=choice(default=1, among=(1, "big"))
    ),
    "'keep ♥' cannot go in a custom id": lambda p: with_moves(p, "keep ♥"),
    "up to 72 ASCII characters": lambda p: with_moves(p, "k" * 73),
    "begins with 'step'": lambda p: with_moves(p, "step up"),
    "two of its moves are written 'keep'": lambda p: with_moves(p, "keep", "Keep"),
    "'short' does not fit": lambda p: replace(p, short={"winning_score": 0}),
    "lacks the message 'high-card-option-jokers'": lambda p: with_options(p, jokers=switch()),
    "checking it raised TypeError": lambda p: with_rules(p, id=7),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_part_is_named(pack, cause):
    assert cause in fault_of(BROKEN[cause](pack), OURS)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("keep = Keep", "keep = { Keep", "en.ftl cannot be read at 'high-card-keep = { Keep'"),
        ("high-card-blurb", "high-card-blub", "lacks the message 'high-card-blurb'"),
        (".help", ".hint", "lacks the message 'high-card-option-winning_score.help'"),
        ("high-card-keep =", "keep =", "'keep' must begin with 'high-card-'"),
        ("high-card-keep =", "high-card-swap =", "'high-card-swap' is defined twice"),
        ("The highest one scores.", "!" * 80, "'high-card-blurb' has 107 characters"),
        ("Winning score", "W" * 46, "has 46 characters, and Discord takes 45"),
        ("How many points win the game", "H" * 95, "107 characters of help"),
        ("= High Card", "= War", "its title 'War' is a duplicate"),
        ("= High Card", "= { $name }", "high-card-title cannot be formatted"),
    ],
)
def test_a_fault_in_the_catalogue_is_named(pack, old, new, cause):
    edit(pack, old, new)

    assert cause in fault_of(pack, OURS)


def test_a_game_cannot_take_over_a_message_of_another(pack):
    (pack.locales / "en.ftl").write_text("crazy-eights-blurb = Mine now\n")

    assert "'crazy-eights-blurb' collides" in fault_of(with_rules(pack, id="crazy"), OURS)


def with_switches(pack, count):
    names = [f"rule_{at}" for at in range(count)]
    add(pack, *(f"high-card-option-{name} = Rule\n    .help = On or off" for name in names))
    return with_options(pack, **{name: switch() for name in names})


def test_too_many_options_for_play(pack):
    assert "27 options, and Discord takes 25" in fault_of(with_switches(pack, 20), OURS)


def test_two_choices_cannot_have_one_name(pack):
    add(pack, "high-card-option-size = Size\n  .help = How large\n  .big = big\n  .huge = big")
    vague = with_options(pack, size=choice(default="big", among=("big", "huge")))

    assert "are called 'Big'" in fault_of(vague, OURS)


def test_too_many_choices_for_play(pack):
    add(pack, "high-card-option-size = Size\n    .help = How large")
    wide = with_options(pack, size=choice(default=0, among=tuple(range(26))))

    assert "26 choices, and Discord takes 25" in fault_of(wide, OURS)


def test_too_many_characters_for_play(pack):
    sizes = [f"size-{at:0>27}" for at in range(25)]
    choices = (f"    .{one} = {one:w<70}" for one in sizes)
    add(pack, "high-card-option-size = Size\n    .help = How large", *choices)
    wordy = with_options(pack, size=choice(default=sizes[0], among=tuple(sizes)))

    assert fault_of(wordy, []) is None
    assert "characters, and Discord takes 8,000" in fault_of(wordy, OURS[:6] * 3)


def test_too_many_games_for_a_menu(pack):
    assert "room for only 24 games" in fault_of(pack, OURS * 4)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "ModuleNotFoundError: No module named 'no_such_module'"),
        ("raise SystemExit('Buy\\nthe full version.')", "SystemExit: Buy the full version"),
        ("PACK = (", "SyntaxError"),
        ("", "has no attribute 'PACK'"),
        ("from bot.games.kit import GamePack; PACK = GamePack(rules=[])", "'story'"),
        ("PACK = {}", "must name a GamePack, not a dict"),
    ],
)
@pytest.mark.unshared
def test_a_module_that_gives_no_pack_costs_only_its_own_game(source, cause, tmp_path, monkeypatch):
    module = tmp_path.name
    (tmp_path / f"{module}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    point = EntryPoint("snap", f"{module}:PACK", installed.GROUP)
    monkeypatch.setattr(installed, "entry_points", lambda group: [point])

    packs, [problem] = load_packs()

    assert [*packs] == [*PACKS]
    assert problem.startswith(f"The game snap ({module}:PACK, ")
    assert cause in problem
    assert "\n" not in problem


@pytest.mark.unshared
def test_a_package_with_damaged_metadata_does_not_stop_our_games(tmp_path, monkeypatch):
    (tmp_path / "snap-1.dist-info").mkdir()
    (tmp_path / "snap-1.dist-info" / "entry_points.txt").write_text("[cardnight.games]\nsnap")
    monkeypatch.syspath_prepend(tmp_path)

    packs, [problem] = load_packs()

    assert [*packs] == [*PACKS]
    assert problem.startswith("Every game from another package was left out")
