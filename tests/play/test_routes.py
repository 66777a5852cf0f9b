"""Every action has a handler, and reads back from its custom id."""

from dataclasses import fields
from types import SimpleNamespace

import pytest

from bot.pages.controls import ids
from bot.table.refusal import Refusal

TABLE = SimpleNamespace(id="0123456789ab")


async def test_every_kind_of_action_has_a_handler(room):
    handled = {route for route in room.bot.router.handlers if isinstance(route, type)}

    assert handled == {*ids.KINDS.values(), ids.MakeMove}


@pytest.mark.parametrize("kind", [*ids.KINDS.values(), ids.MakeMove], ids=lambda one: one.__name__)
def test_an_action_is_read_back_from_its_id(kind):
    action = kind(*("a=b" if one.type is str else 7 for one in fields(kind)))
    table = TABLE if isinstance(action, ids.TableAction) else None

    assert ids.parse(action.id(table)) == (table and table.id, action)


@pytest.mark.parametrize(
    "custom_id",
    ["do::join:", f"do:{TABLE.id}:help:", f"do:{TABLE.id}:take:", f"do:{TABLE.id}:take:-1"],
)
def test_an_id_that_we_never_made_is_refused(custom_id):
    with pytest.raises(Refusal):
        ids.parse(custom_id)
