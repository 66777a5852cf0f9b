"""Copying a table."""

import pytest


async def test_a_copy_with_a_misspelt_field_is_an_error(room):
    await room.start("war")
    table = await room.saved()
    assert table.but(sheet=True).sheet
    for name in ("sheeet", "turn"):
        with pytest.raises(TypeError, match=name):
            table.but(version=1, **{name: False})
