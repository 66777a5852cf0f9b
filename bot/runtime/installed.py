"""The games of this bot: ours, and those that other packages add. One bad game stops no other."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from itertools import chain

from bot.games.builtin import PACKS
from bot.games.checks import LONGEST_TEXT, faults, own_words
from bot.games.pack import GamePack, Packs
from bot.layout import MENU_LENGTH
from bot.pages.slash.options import LARGEST_COMMAND
from bot.pages.slash.play import fullest, play_size, smallest
from bot.wording import SHARED_WORDS

GROUP = "cardnight.games"

MOST_GAMES = MENU_LENGTH - 1  # one menu lists them after "all games"
MOST_FIELDS = MOST_CHOICES = 25

_LONGEST_ERROR = 300

Source = tuple[str, Callable[[], object]]  # what to call it, and how to load it


def load_packs() -> tuple[Packs, list[str]]:
    """The games that can run, and a sentence for each that cannot."""
    packs: list[GamePack] = []
    problems = []
    for name, load in _sources():
        if isinstance(found := _admitted(load, packs), GamePack):
            packs.append(found)
        else:
            problems.append(f"{name} was left out: {found}.")
    return Packs(packs), problems


def fault_of(pack: GamePack, others: Sequence[GamePack]) -> str | None:
    """Why a pack cannot run beside the others, if it cannot."""
    try:
        return next(chain(faults(pack, others), _crowding(pack, others)), None)
    except (Exception, SystemExit) as error:
        return f"checking it raised {_brief(error)}"


def _sources() -> Iterator[Source]:
    for game_id in PACKS:
        yield f"The built-in game {game_id}", partial(PACKS.get, game_id)
    try:
        points = entry_points(group=GROUP)
    except Exception as error:  # one package's damaged metadata hides every entry point
        yield "Every game from another package", partial(_raise, error)
        return
    # Sorted, so that every process gives a contested id to the same game.
    for point in sorted(points, key=lambda point: (point.name, _package(point))):
        yield f"The game {point.name} ({point.value}, from {_package(point)})", point.load


def _package(point: EntryPoint) -> str:
    return f"{point.dist.name} {point.dist.version}" if point.dist else "an unknown package"


def _raise(error: Exception) -> None:
    raise error


def _admitted(load: Callable[[], object], others: Sequence[GamePack]) -> GamePack | str:
    """The pack, or why not."""
    try:
        pack = load()
    except (Exception, SystemExit) as error:
        return f"loading it raised {_brief(error)}"
    if not isinstance(pack, GamePack):
        return f"its entry point must name a GamePack, not a {type(pack).__name__}"
    return fault_of(pack, others) or pack


def _crowding(pack: GamePack, others: Sequence[GamePack]) -> Iterator[str]:
    """Discord refuses every command if one of them is past a limit."""
    if len(others) >= MOST_GAMES:
        yield f"Discord's menus have room for only {MOST_GAMES} games"
    fields = fullest(pack.game).fields(own_words(pack))
    if len(fields) > MOST_FIELDS:
        yield f"it would give /play {len(fields)} options, and Discord takes {MOST_FIELDS}"
    for field in fields:
        its = f"its option {field.name!r}"
        if (count := len(field.choices)) > MOST_CHOICES:
            yield f"{its} would give /play {count} choices, and Discord takes {MOST_CHOICES}"
        if (length := len(field.description)) > LONGEST_TEXT:
            yield f"{its} has {length} characters of help, and Discord takes {LONGEST_TEXT}"
    if (size := _play_size([*others, pack])) > LARGEST_COMMAND:
        yield f"it would take /play to {size:,} characters, and Discord takes {LARGEST_COMMAND:,}"


def _play_size(packs: Sequence[GamePack]) -> int:
    """The least that it can be: translations and help give way to a game that needs room.

    Summed game by game, since each game's own words are already formatted.
    """
    sizes = (smallest(pack.game).size(own_words(pack)) for pack in packs)
    return play_size(SHARED_WORDS, []) + sum(sizes)


def _brief(error: BaseException) -> str:
    text = " ".join(str(error).split()).rstrip(".")[:_LONGEST_ERROR]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
