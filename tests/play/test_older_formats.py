"""What a release stored must open whole in every later one.

`saved/` holds a dump of a database in each released format, and what its tables and buttons were.
Never write those again: add another pair beside them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.pages.controls import ids
from bot.store.opening import open_database
from tests.packs import table_store

DUMPS = sorted((Path(__file__).parent / "saved").glob("*.sql"))
each_format = pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)


def as_it_was(dump):
    return json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))


def as_it_is(table):
    return {
        "game": table.game.id,
        "phase": table.phase,
        "people": [person.name for person in table.people + table.invited],
        "revision": table.revision,
        "scores": table.match and list(table.match.scores),
        "moves": table.match and [str(move) for move in table.match.legal_moves()],
    }


@each_format
async def test_every_table_opens_as_it_was(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))

    database = await open_database(str(tmp_path / "old.db"))
    try:
        store, tables = table_store(database), as_it_was(dump)["tables"]
        assert {one: as_it_is(await store.load(one)) for one in tables} == tables
    finally:
        await database.close()


@each_format
def test_every_button_still_leads_to_its_table_and_an_action(dump):
    for custom_id in as_it_was(dump)["buttons"]:
        table_id, action = ids.parse(custom_id)
        assert action.id(SimpleNamespace(id=table_id)) == custom_id
        assert table_id in as_it_was(dump)["tables"]
