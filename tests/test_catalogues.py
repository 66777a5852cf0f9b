"""The code and the English catalogues agree: nothing is missing, and nothing is left over.

The code is read, not run, so a message on a path that no test takes is checked too.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.games.builtin import PACKS
from bot.games.presets import presets_of
from bot.pages.lobby.setup import TABS
from bot.pages.personal.help import TOUR
from bot.pages.personal.my_games import STATES
from bot.pages.personal.quiet_hours import QUIET_OPTIONS
from bot.pages.personal.stats import COLUMNS
from bot.pages.season import export
from bot.pages.server.calls import Giving
from bot.pages.slash.member_menus import MEMBER_MENUS
from bot.season.points import Source
from bot.table.model import Happening
from bot.table.moves.reactions import REACTIONS
from bot.table.preferences.house_rules import all_options
from bot.table.preferences.portraits import PORTRAITS
from bot.table.preferences.profile import SWITCHES
from bot.table.refusal import Why
from bot.table.results.outcomes import Outcome
from bot.table.seats.characters import CHARACTERS
from bot.wording import options
from bot.wording.names import PORTRAIT_IDS, game_title
from bot.wording.reader import Reader
from bot.wording.times.vocabulary import KINDS
from render import BACKS
from render.catalogue import ENGLISH, catalogue_files
from rules import Game
from rules.ai import LEVELS
from rules.pictures import DECKS, OLD_MAID

ROOT = Path(__file__).parent.parent
WORDS = PACKS.words(ENGLISH)
PICTURES = [OLD_MAID, *(picture for deck in DECKS.values() for picture in deck)]
OPTIONS = [
    ("" if option.name in options.SHARED else f"{game.id}-", option)
    for game in PACKS.games
    for option in all_options(game)
]

Families = Mapping[str, Iterable[Any]]


def templates(node: ast.expr) -> list[str]:
    """The ids that an expression may be, with `{}` for whatever is not literal."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp():
            return templates(node.body) + templates(node.orelse)
        case ast.JoinedStr():
            return ["".join(templates(part)[0] for part in node.values)]
    return ["{}"]


def texts_passed_to(function: str) -> set[str]:
    """The literal texts among the positional arguments of a function's calls in `bot.chat`."""
    files = (ROOT / "bot" / "chat").rglob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    return {
        text
        for call in calls
        if ast.unparse(call.func).split(".")[-1] == function
        for argument in call.args
        for text in templates(argument)
        if "{}" not in text
    }


# Each f-string that code says, and all that can fill its gaps.
FAMILIES: Families = {
    "{}-title": PACKS,
    "{}-blurb": PACKS,
    "{}-score": PACKS,
    "{}-rated": ("crazy-eights", "euchre", "frogs", "go-fish", "hearts", "spades", "gin-rummy"),
    "{}-preset-{}.help": [("crazy-eights", "party")],
    "{}-preset-{}": [(one, name) for one in PACKS for name in presets_of(PACKS[one].controls)],
    "{}option-{}": [(owner, option.name) for owner, option in OPTIONS],
    "{}option-{}.help": [(owner, option.name) for owner, option in OPTIONS],
    "{}option-{}.{}": [
        (owner, option.name, value)
        for owner, option in OPTIONS
        for value in option.choices
        if isinstance(value, str)
    ],
    "back-{}": BACKS,
    "call-giving.{}": Giving,
    "character-{}": CHARACTERS,
    "character-{}.about": CHARACTERS,
    "character-{}.{}": [
        (one, occasion) for one in CHARACTERS for occasion in ("takes-hand", "wins", "loses")
    ],
    "command-{}": texts_passed_to("Command"),
    "command-profile.{}": (*SWITCHES, *QUIET_OPTIONS),
    "games-state.{}": STATES,
    "help-command.{}": [one for section in TOUR.values() for one in section],
    "help-section.{}": TOUR,
    "member-menu.{}": MEMBER_MENUS,
    "news-{}": Happening,
    "option-skill.{}": LEVELS,
    "permission-{}": texts_passed_to("require"),
    "picture.{}": [one.name.lower().replace(" ", "-") for one in PICTURES if one.is_emoji],
    "portrait-{}": [PORTRAIT_IDS[one] for one in PORTRAITS],
    "profile-switch-{}": SWITCHES,
    "quiet-form-{}": QUIET_OPTIONS,
    "quiet-form-{}.hint": QUIET_OPTIONS,
    "reaction-{}": REACTIONS,
    "reaction-{}.told": REACTIONS,
    "refusal-{}": [why.name.lower().replace("_", "-") for why in Why],
    "season-column.{}": export.COLUMNS,
    "season-rule.{}": Source,
    "season-source.{}": Source,
    "setup-tab-{}": TABS,
    "stats-column.{}": COLUMNS,
    "stats-outcome-{}": Outcome,
    "typed-time.{}": KINDS,
}

# It looks in any pack's catalogue for the messages that other code will say.
NOT_READ = {"bot/games/checks.py"}

# A language may have these, and the code does without them in English.
OPTIONAL = {"list-deeds"}


@dataclass(frozen=True)
class Call:
    place: str
    message: str
    given: frozenset[str] | None  # None where `**` hides them


class Audit:
    """Some code and some catalogues, each given as texts by file name."""

    def __init__(
        self, code: Mapping[str, str], catalogues: Mapping[str, str], families: Families
    ) -> None:
        self.families = families
        self.entries = [
            (name, entry) for name, text in catalogues.items() for entry in parse(text).body
        ]
        self.patterns = dict(one for _, entry in self.entries for one in patterns_of(entry))
        self.said = [
            (f"{name}:{node.lineno}", node, template)
            for name, text in code.items()
            for node in say_calls(ast.parse(text))
            for template in templates(node.args[0])
        ]
        self.calls = [
            Call(place, message, keywords(node))
            for place, node, template in self.said
            for message in self.members(template)
        ]

    def members(self, template: str) -> list[str]:
        if "{}" not in template:
            return [template]
        gaps = self.families.get(template, ())
        return [template.format(*(one if isinstance(one, tuple) else [one])) for one in gaps]

    def reached(self, message: str) -> set[str]:
        """A message, and all that it refers to, however indirectly."""
        found, waiting = set(), [message]
        while waiting:
            if (one := waiting.pop()) not in found:
                found.add(one)
                waiting += references(self.patterns.get(one))
        return found

    def needs(self, message: str) -> set[str]:
        # A term sees only the values that a message hands it, never the caller's.
        patterns = [self.patterns.get(one) for one in self.reached(message) if one[0] != "-"]
        return {node.id.name for node in walk(patterns) if isinstance(node, ftl.VariableReference)}

    def junk(self) -> list[str]:
        junk = ((name, one) for name, one in self.entries if isinstance(one, ftl.Junk))
        return [f"{name}: {one.content}" for name, one in junk]

    def duplicates(self) -> list[str]:
        ids = Counter(one for _, entry in self.entries for one in ids_of(entry))
        return [one for one, times in ids.items() if times > 1]

    def unreadable(self) -> list[str]:
        """Ids that are neither literal nor of a family that is listed."""
        return [
            f"{place}: {ast.unparse(node.args[0])}"
            for place, node, template in self.said
            if "{}" in template and template not in self.families
        ]

    def missing(self) -> list[str]:
        return [
            f"{call.place}: {message}"
            for call in self.calls
            for message in sorted(self.reached(call.message) - self.patterns.keys() - OPTIONAL)
        ]

    def unused(self) -> list[str]:
        used = {message for call in self.calls for message in self.reached(call.message)}
        return sorted(self.patterns.keys() - used)

    def lacking(self) -> list[str]:
        """Variables that a message needs and its call does not give."""
        return [
            f"{call.place}: {call.message} needs ${name}"
            for call in self.calls
            if call.given is not None
            for name in sorted(self.needs(call.message) - call.given)
        ]


CHECKS = (
    Audit.junk,
    Audit.duplicates,
    Audit.unreadable,
    Audit.missing,
    Audit.unused,
    Audit.lacking,
)


def say_calls(node: ast.AST) -> Iterator[ast.Call]:
    """Every `.say(...)`, except in a method of that name, which only passes a message on."""
    if isinstance(node, ast.FunctionDef) and node.name == "say":
        return
    if isinstance(node, ast.Call) and getattr(node.func, "attr", None) in ("say", "plain"):
        yield node
    for child in ast.iter_child_nodes(node):
        yield from say_calls(child)


def keywords(call: ast.Call) -> frozenset[str] | None:
    names = [keyword.arg for keyword in call.keywords]
    return None if None in names else frozenset(filter(None, names))


def id_of(node: Any, attribute: Any = None) -> str:
    dash = "-" if isinstance(node, ftl.Term | ftl.TermReference) else ""
    return f"{dash}{node.id.name}" + (f".{attribute.name}" if attribute else "")


def ids_of(entry: Any) -> list[str]:
    if not isinstance(entry, ftl.Message | ftl.Term):
        return []
    return [id_of(entry), *(id_of(entry, one.id) for one in entry.attributes)]


def patterns_of(entry: Any) -> list[tuple[str, ftl.Pattern]]:
    if not isinstance(entry, ftl.Message | ftl.Term):
        return []
    patterns = [entry.value, *(one.value for one in entry.attributes)]
    return [(name, one) for name, one in zip(ids_of(entry), patterns, strict=True) if one]


def references(pattern: ftl.Pattern | None) -> list[str]:
    kinds = (ftl.MessageReference, ftl.TermReference)
    return [id_of(node, node.attribute) for node in walk(pattern) if isinstance(node, kinds)]


def walk(node: object) -> Iterator[ftl.BaseNode]:
    if isinstance(node, ftl.BaseNode):
        yield node
        node = [*vars(node).values()]
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def texts(files: Iterable[Path]) -> dict[str, str]:
    named = {file.relative_to(ROOT).as_posix(): file for file in files}
    return {name: file.read_text("utf-8") for name, file in named.items() if name not in NOT_READ}


@pytest.fixture(scope="module")
def audit() -> Audit:
    packages = [ROOT / "bot", ROOT / "render"]
    folders = [folder for package in packages for folder in package.rglob("locales")]
    code = texts(file for package in packages for file in package.rglob("*.py"))
    return Audit(code, texts(file for one in folders for file in catalogue_files(one)), FAMILIES)


@pytest.mark.parametrize("check", CHECKS)
def test_the_code_and_the_catalogues_agree(audit: Audit, check: Any) -> None:
    faults = check(audit)
    assert not faults, "\n".join(faults)


def test_every_listed_family_is_said(audit: Audit) -> None:
    assert FAMILIES.keys() - {template for _, _, template in audit.said} == set()


@pytest.mark.parametrize(
    ("code", "catalogue", "faults"),
    [
        ("w.say('a', n=1)", "a = { b } { -c(x: 1) }\nb = { $n }\n-c = { $x }", {}),
        ("w.say('a', **facts)", "a = { $n }", {}),
        ("w.say('a')", "a = A\n}", {"junk": ["en.ftl: }"]}),
        ("w.say('a')", "a = A\na = B", {"duplicates": ["a"]}),
        ("w.say('a.b')", "a =\n .b = B\n .b = C", {"duplicates": ["a.b"]}),
        ("w.say(chosen)", "", {"unreadable": ["page.py:1: chosen"]}),
        ("w.say(f'dog-{x}')", "", {"unreadable": ["page.py:1: f'dog-{x}'"]}),
        ("w.say('a' if x else 'b')", "a = A", {"missing": ["page.py:1: b"]}),
        ("w.say('a.b')", "a =\n .b = { c }", {"missing": ["page.py:1: c"]}),
        ("w.say('a')", "a = A\n .b = B\n-c = C\nd = { -c }", {"unused": ["-c", "a.b", "d"]}),
        (
            "w.say('a', n=1)",
            "a = { b }\nb = { $who ->\n *[other] { $n }\n }",
            {"lacking": ["page.py:1: a needs $who"]},
        ),
        (
            "w.say(f'pet-{x}')",
            "pet-cat = Cat\npet-owl = Owl",
            {"missing": ["page.py:1: pet-dog"], "unused": ["pet-owl"]},
        ),
    ],
)
def test_each_check_can_fail(code: str, catalogue: str, faults: dict[str, list[str]]) -> None:
    sample = Audit({"page.py": code}, {"en.ftl": catalogue}, {"pet-{}": ["cat", "dog"]})
    assert {check.__name__: check(sample) for check in CHECKS if check(sample)} == faults


@pytest.mark.parametrize("game", PACKS.games, ids=list(PACKS))
def test_english_agrees_with_what_the_rules_say_in_errors(game: Game) -> None:
    assert game_title(WORDS, game) == game.title
    for option in all_options(game):
        assert options.allowed(WORDS, game, option) == option.allowed


@pytest.mark.parametrize("game", PACKS.games, ids=list(PACKS))
def test_labels_and_help_are_short_enough_for_slash_commands(game: Game) -> None:
    for option in game.options.declared():
        assert 0 < len(options.label(WORDS, game, option)) <= 45
        assert 0 < len(options.help_text(WORDS, game, option)) <= 75


def test_english_calls_each_picture_what_the_rules_call_it() -> None:
    assert [*map(Reader(WORDS, ()).picture, PICTURES)] == [one.name for one in PICTURES]
