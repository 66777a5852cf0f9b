"""What can be told of a pack without playing or drawing it. `bot.conformance` does the rest.

Each check yields what is wrong, as the end of a sentence, and may rely on those before it.
"""

import pickle
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse

from bot.games.controls import Controls
from bot.games.pack import GamePack
from bot.games.story import Story
from bot.night.games import NightRound
from bot.night.rounds import MOST_MINUTES
from bot.sound.score import Score
from bot.table.moves.pace import ORDER, STEP
from bot.table.options import TableOptions, game_options
from bot.wording import SHARED_WORDS, Words
from bot.wording.options import choice_name
from render import Scene
from render.catalogue import catalogue_files
from rules import BadOption, Game, Move
from rules.ai import AI
from rules.game import State
from rules.options import Option, Options

SEATS = range(2, 9)
LONGEST_NAME = 32  # of a slash command, and of its options
LONGEST_CHOICE = 72  # what a custom id has left after its table and revision
LONGEST_TEXT = 100  # in a menu or a slash command
LONGEST_LABEL = 45  # an option's label is the title of the form that asks for it

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_OPTION_NAME = re.compile(r"[a-z][a-z0-9_]*")
_ATTRIBUTE = re.compile(r"[a-zA-Z][a-zA-Z0-9_-]*")
_NOTATION = re.compile(r"[!-~]+( [!-~]+)*")
_MESSAGE_ID = re.compile(r"^-?([a-zA-Z][a-zA-Z0-9_-]*) *=", re.MULTILINE)

_ALL_GAMES = "all"  # stands for every game, in a menu
_TAKEN_NAMES = {
    *("invite", "opponent", "interaction"),  # by /play
    *("cls", "game", "seed"),  # by `Match.start`
    *("as_dict", "changed", "declared", "of", "sides"),  # by `Options`
    *TableOptions().as_dict(),
}
_PARTS: dict[str, type] = {
    "rules": Sequence,
    "ai": AI,
    "scene": Scene,
    "controls": Controls,
    "story": Story,
    "locales": Path,
    "tune": Score,
    "short": Mapping,
    "night": NightRound,
}


def faults(pack: GamePack, others: Sequence[GamePack]) -> Iterator[str]:
    """What keeps a pack from running beside the others. Ask only for the first."""
    yield from _parts(pack)
    yield from _versions(pack.rules)
    yield from _id(pack.id, others)
    yield from _functions(pack)
    for game in pack.rules:
        yield from _options(game)
        yield from _notation(game)
        yield from _values("its controls' quick_game", pack.controls.quick_game, game)
        for name, values in pack.controls.presets.items():
            yield from _preset_values(name, values, game)
    yield from _values("its part 'short'", pack.short, pack.game)
    yield from _values("its part 'daily'", pack.daily or {}, pack.game)
    yield from _night(pack)
    yield from _luck(pack)
    yield from _orders(pack.controls.orders)
    yield from _catalogues(pack, others)
    yield from _texts(pack)
    yield from _presets(pack)
    yield from _names(pack, others)


def own_words(pack: GamePack) -> Words:
    """The shared catalogues and this game's, so that it cannot lean on another game's."""
    return SHARED_WORDS.with_folders(pack.locales)


def seat_counts(game: Game) -> list[int]:
    return [count for count in SEATS if _players(game).accepts(count)]


def _presets(pack: GamePack) -> Iterator[str]:
    for name in pack.controls.presets:
        if not re.fullmatch("[a-z][a-z0-9-]{0,31}", name):
            yield f"its preset {name!r} must be named in up to 32 small letters, digits and dashes"
        if not own_words(pack).has(message := f"{pack.id}-preset-{name}"):
            yield f"its preset {name!r} needs the message {message!r}"


def _parts(pack: GamePack) -> Iterator[str]:
    for name, kind in _PARTS.items():
        if (part := getattr(pack, name, None)) is None:
            yield f"its part {name!r} is missing"
        elif not isinstance(part, kind):
            yield f"its part {name!r} must be of type {kind.__name__}, not {type(part).__name__}"


def _versions(games: Sequence[Game]) -> Iterator[str]:
    if not games or not all(isinstance(game, Game) for game in games):
        yield "its part 'rules' must list a Game for each version"
    if len(ids := {game.id for game in games}) > 1:
        yield f"the versions of its rules disagree on its id: {', '.join(sorted(ids))}"
    for version in _repeated(game.version for game in games):
        yield f"its rules have version {version} twice"
    for game in games:
        if type(game.version) is not int or game.version < 1:
            yield f"the version of its rules must be a whole number from 1, not {game.version!r}"
        for name, base in (("options", Options), ("state", State)):
            if not (isinstance(kind := getattr(game, name), type) and issubclass(kind, base)):
                yield f"the {name!r} of its rules must be a subclass of {base.__name__}"


def _id(game_id: str, others: Sequence[GamePack]) -> Iterator[str]:
    if not _ID.fullmatch(game_id) or len(game_id) > LONGEST_NAME:
        yield f"its id {game_id!r} must be up to {LONGEST_NAME} small letters, digits and hyphens"
    if game_id == _ALL_GAMES:
        yield f"its id {game_id!r} is reserved"
    if any(other.id == game_id for other in others):
        yield f"its id {game_id!r} is a duplicate of another game's"


def _functions(pack: GamePack) -> Iterator[str]:
    if not callable(pack.ai.choose):
        yield "its AI's 'choose' is not a function"
    if any(game.has_levels for game in pack.rules):
        if not callable(pack.ai.advise):
            yield "it has levels, but its AI has no 'advise'"
        if type(pack.story).advice is Story.advice:
            yield "it has levels, but its story has no 'advice'"
    if pack.ai.judge is not None:
        yield from _judge(pack)
    for name in ("goal", "draw", "draw_ending"):
        if not callable(getattr(pack.scene, name)):
            yield f"its scene's {name!r} is not a function"
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(pack.scene.felt)):
        yield f"its scene's felt must be written as #rrggbb, not {pack.scene.felt!r}"
    yield from _pickling(pack)


def _judge(pack: GamePack) -> Iterator[str]:
    if not callable(pack.ai.judge):
        yield "its AI's 'judge' is not a function"
    if not pack.game.has_levels:
        yield "its AI has a 'judge', but it has no levels"
    if type(pack.story).move is Story.move:
        yield "its AI has a 'judge', but its story has no 'move'"


def _pickling(pack: GamePack) -> Iterator[str]:
    reviewed = ("controls",) if pack.ai.judge else ()  # a review asks them which moves were forced
    for name in ("ai", "scene", "rules", *reviewed):
        try:
            pickle.dumps(getattr(pack, name))
        except (pickle.PicklingError, AttributeError, TypeError):
            yield (
                f"its part {name!r} cannot be pickled for a worker process, so define its "
                "functions and classes at the top of a module"
            )


def _players(game: Game) -> Option:
    return next(option for option in game.options.declared() if option.name == "players")


def _options(game: Game) -> Iterator[str]:
    players = _players(game)
    if any(count not in SEATS for count in (players.default, *(players.limits or players.choices))):
        yield f"its seats must be within {SEATS[0]} to {SEATS[-1]}"
    for option in game.options.declared():
        yield from _option(option)


def _option(option: Option) -> Iterator[str]:
    its = f"its option {option.name!r}"
    if not _OPTION_NAME.fullmatch(option.name) or len(option.name) > LONGEST_NAME:
        yield f"{its} must be named in up to {LONGEST_NAME} small letters, digits and underscores"
    if option.name in _TAKEN_NAMES:
        yield f"{its} clashes with a name that Card Night uses itself"
    if not option.accepts(option.default):
        yield f"{its} does not allow its own default"
    if option.limits and max(map(abs, option.limits)) >= 2**53:
        yield f"{its} allows numbers that are too large for Discord"
    kinds = {type(choice) for choice in option.choices}
    if not (option.is_switch or option.limits or kinds in ({int}, {str})):
        yield f"the choices of {its} must be all whole numbers or all texts"
    for choice in _text_choices(option):
        if not _ATTRIBUTE.fullmatch(choice) or len(choice) > LONGEST_NAME or choice == "help":
            yield f"the choice {choice!r} of {its} cannot name an attribute in a catalogue"


def _text_choices(option: Option) -> list[str]:
    return [choice for choice in option.choices if isinstance(choice, str)]


def _values(whose: str, values: Mapping[str, object], game: Game) -> Iterator[str]:
    try:
        game.options.of(values)
    except BadOption as error:
        yield f"{whose} does not fit version {game.version} of its rules: {error}"


def _preset_values(name: str, values: Mapping[str, object], game: Game) -> Iterator[str]:
    """A preset may also set the options of a table."""
    ours = {one.name: one for one in TableOptions.declared()}
    theirs = {option: value for option, value in values.items() if option not in ours}
    yield from _values(f"its preset {name!r}", theirs, game)
    for option, value in values.items():
        if option in ours and not ours[option].accepts(value):
            yield f"its preset {name!r} gives {option!r} a value that a table does not allow"


def _night(pack: GamePack) -> Iterator[str]:
    yield from _values("its part 'night'", pack.night.options or {}, pack.game)
    if pack.night.minutes not in range(1, MOST_MINUTES + 1):
        yield f"the minutes of its part 'night' must be from 1 to {MOST_MINUTES}"


def _luck(pack: GamePack) -> Iterator[str]:
    if pack.game.has_levels and not (luck := pack.controls.luck(pack.game.options())) > 0:
        yield f"its controls' luck must be above 0, not {luck!r}"


def _notation(game: Game) -> Iterator[str]:
    if not game.moves or not all(isinstance(move, Move) for move in game.moves):
        yield "the 'moves' of its rules must list every Move"
    for notation in map(str, game.moves):
        yield from _choice(notation)
        if (word := notation.split()[0]) in (ORDER, STEP):
            yield f"its move {notation!r} begins with {word!r}, which is reserved"
    for repeated in _repeated(str(move).lower() for move in game.moves):
        yield f"two of its moves are written {repeated!r}"


def _orders(orders: Iterable[str]) -> Iterator[str]:
    for order in orders:
        yield from _choice(f"{ORDER} {order}")


def _choice(choice: str) -> Iterator[str]:
    if not _NOTATION.fullmatch(choice) or len(choice) > LONGEST_CHOICE:
        yield (
            f"its move {choice!r} cannot go in a custom id, which takes up to "
            f"{LONGEST_CHOICE} ASCII characters with single spaces between words"
        )


def _catalogues(pack: GamePack, others: Sequence[GamePack]) -> Iterator[str]:
    if not catalogue_files(pack.locales):
        yield f"its part 'locales' has no en.ftl in {pack.locales}"
    folders = [*map(Path, SHARED_WORDS.folders), *(other.locales for other in others)]
    taken = {one for folder in folders for one in _ids(catalogue_files(folder))}
    # English alone, since what is wrong in a translation is said in English, and costs no game.
    for file in catalogue_files(pack.locales):
        if (junk := _junk(_text(file))) is not None:
            yield f"its catalogue {file.name} cannot be read at {junk!r}"
        for message in _ids([file]):
            if not message.startswith(f"{pack.id}-"):
                yield f"its message {message!r} must begin with '{pack.id}-'"
            if message in taken:
                yield f"its message {message!r} collides with one that is already in use"
    for repeated in _repeated(_ids(catalogue_files(pack.locales))):
        yield f"its message {repeated!r} is defined twice"


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig")


def _ids(files: Iterable[Path]) -> list[str]:
    """Found without parsing, which is slow. Only an entry may begin at the margin."""
    return [message for file in files for message in _MESSAGE_ID.findall(_text(file))]


@cache
def _junk(catalogue: str) -> str | None:
    """The first line of the first entry that is not Fluent."""
    entries = parse(catalogue, with_spans=False).body
    found = (entry.content or "" for entry in entries if isinstance(entry, ast.Junk))
    return next((content.strip().partition("\n")[0][:60] for content in found), None)


def _texts(pack: GamePack) -> Iterator[str]:
    words = own_words(pack)
    for message, longest in _required(pack).items():
        if not words.has(message):
            yield f"its catalogue lacks the message {message!r}"
        elif not 0 < (length := len(words.say(message, count=2))) <= longest:
            yield f"its message {message!r} has {length} characters, and Discord takes {longest}"


def _names(pack: GamePack, others: Sequence[GamePack]) -> Iterator[str]:
    """A slash command tells games and choices apart by their names."""
    title, *taken = (own_words(one).say(f"{one.id}-title") for one in (pack, *others))
    if title in taken:
        yield f"its title {title!r} is a duplicate of another game's"
    for option in game_options(pack.game):
        names = (choice_name(own_words(pack), pack.game, option, one) for one in option.choices)
        for name in _repeated(names):
            yield f"two choices of its option {option.name!r} are called {name!r}"


def _required(pack: GamePack) -> dict[str, int]:
    """The messages that shared pages say, and how long each may be."""
    required = {f"{pack.id}-{name}": LONGEST_TEXT for name in ("title", "blurb", "score")}
    for option in (one for game in pack.rules for one in game_options(game)):
        if option.name != "players":
            label = f"{pack.id}-option-{option.name}"
            required[label] = LONGEST_LABEL
            required |= {f"{label}.{one}": LONGEST_TEXT for one in ("help", *_text_choices(option))}
    return required


def _repeated(items: Iterable[object]) -> list[object]:
    return [item for item, count in Counter(items).items() if count > 1]
