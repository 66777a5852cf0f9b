"""Work that hundreds of tests would repeat is done once, by the real code.

A test marked `unshared` shares nothing: it changes what that code does, or watches it work.
With THOROUGH set, the longest tests run at their full width, and `waits_weeks` skips nothing.
"""

import compileall
import gc
import os
import pickle
import sys
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path
from threading import Lock
from types import SimpleNamespace

import pytest
from cachetools import LRUCache, cached
from filelock import FileLock

from bot.chat import client
from bot.chat.slash.translator import Translator
from bot.games.builtin import PACKS
from bot.runtime import drawing, installed
from bot.runtime.health.upkeep import Upkeep
from bot.store.opening import open_database
from bot.table.options import DAY
from tests.selection import THOROUGH

ROOT = Path(__file__).parent.parent
PICTURE_BYTES = 64 * 2**20
COLLECT_AFTER = (20_000, 20, 20)

_timed, _fault_of = drawing.timed, installed.fault_of
_usual_entry_points = cached({})(entry_points)
_usual_path = []
_migrated = []
_digest = cached({}, key=lambda translator: translator._english)(Translator.digest)


def pytest_configure(config):
    sys.dont_write_bytecode = False  # or each worker would rewrite every test's assertions again
    # Where PYTHONDONTWRITEBYTECODE is set, every process that a test starts would compile it all.
    if not hasattr(config, "workerinput"):
        for package in ("bot", "render", "rules", "tests/loopback"):
            compileall.compile_dir(ROOT / package, quiet=2)


def pytest_collection_finish():
    _usual_path[:] = sys.path
    gc.freeze()  # every module and test stays to the end, and need not be looked at again
    gc.set_threshold(*COLLECT_AFTER)


@pytest.fixture(autouse=True)
def shared_work(request, monkeypatch):
    if request.node.get_closest_marker("unshared"):
        return
    monkeypatch.setattr(drawing, "timed", _picture)
    monkeypatch.setattr(installed, "fault_of", _fault)
    monkeypatch.setattr(installed, "entry_points", _entry_points)
    monkeypatch.setattr(client.Tree, "set_translator", _stay_english)
    monkeypatch.setattr(Translator, "digest", lambda translator: _digest(translator))


@pytest.fixture(autouse=True)
def quick_weeks(request, monkeypatch):
    """Weeks pass without their daily backups, and the bot notes daily, not hourly, that it runs."""
    if request.node.get_closest_marker("waits_weeks") and not THOROUGH:
        monkeypatch.setattr(Upkeep, "start", lambda upkeep: None)
        for module in ("bot.tools.clock", "bot.runtime.health.downtime_log"):
            monkeypatch.setattr(f"{module}.READ_EVERY_SECONDS", DAY)


@pytest.fixture(scope="session", autouse=True)
def quick_copies():
    """simcord copies every payload several times, and pickle does that faster than `deepcopy`."""

    def copied(payload):
        return pickle.loads(pickle.dumps(payload))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("simcord.components.deepcopy", copied)
        for module in ("simcord.gateway", "simcord.http.router"):
            patch.setattr(f"{module}.copy", SimpleNamespace(deepcopy=copied))
        yield


@pytest.fixture
async def new_database(tmp_path):
    """The path of an SQLite database that has had its migrations and holds nothing."""
    path = tmp_path / "cardnight.db"
    if _migrated:
        path.touch(mode=0o600)
        path.write_bytes(_migrated[0])
    else:
        await (await open_database(str(path))).close()
        _migrated.append(path.read_bytes())
    return path


async def _stay_english(tree, translator):
    """Every new database has the commands registered, and simcord shows none of their texts."""


def _picture(draw, args):
    """Deals are seeded, so most tests open with the same lobby and the same hands.

    Each is pickled and drawn from the copy, as a helper process would have it.
    """
    recipe = pickle.dumps((draw, args))
    return _drawn(sha256(recipe).digest(), recipe)


@cached(
    LRUCache(PICTURE_BYTES, getsizeof=lambda drawn: len(drawn[0])),
    key=lambda digest, _: digest,
    lock=Lock(),
)
def _drawn(digest, recipe):
    return _timed(*pickle.loads(recipe))


def _fault(pack, others):
    """Our own games pass or fail their start-up checks alike for every bot."""
    if all(PACKS.get(getattr(one, "id", None)) is one for one in (pack, *others)):
        return _builtin_fault(pack, others)
    return _fault_of(pack, others)


@cached({}, key=lambda pack, others: tuple(map(id, (pack, *others))))
def _builtin_fault(pack, others):
    return _fault_of(pack, others)


def _entry_points(group):
    """A test that installs a game puts a folder on the path."""
    find = _usual_entry_points if sys.path == _usual_path else entry_points
    return find(group=group)


@pytest.fixture(scope="session", autouse=True)
def shared_music(tmp_path_factory):
    """Each loop is synthesized once in a run, by whichever worker wants it first."""
    library = sys.modules.get("bot.sound.library")
    if library is None:  # no test of sound was collected
        yield
        return
    folder, render_loop = tmp_path_factory.getbasetemp(), library.render_loop
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    files = {pack.tune: folder / f"{pack.id}.loop" for pack in PACKS.values()}

    def loop(score):
        if (file := files.get(score)) is None:
            return render_loop(score)
        with FileLock(f"{file}.lock"):
            if not file.exists():
                file.write_bytes(pickle.dumps(render_loop(score)))
            return pickle.loads(file.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(library, "render_loop", loop)
        yield
