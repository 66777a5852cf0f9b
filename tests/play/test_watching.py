"""Private messages that are not a hand: a spectator's view, and the Setup panel."""

import pytest

from bot.chat.delivery import spectators
from bot.chat.replies import TOKEN_SECONDS


@pytest.fixture
def text_room(room):
    room.deny_bot(room.channel, "attach_files")
    return room


async def test_a_spectator_sees_the_public_table_as_it_moves(room):
    table = await room.start()
    view = await room.carol.more(table, "Watch")

    await room.alice.press(room.alice.panel, "Draw")

    assert view.is_private
    assert "Alice drew" in view.alt
    assert (view.file, view.alt) == (table.file, table.alt)
    assert view.labels == ["Refresh"]


async def test_a_text_only_spectator_gets_words_and_no_moves(room):
    await room.carol.press(await room.carol.slash("profile"), "Text only: off")
    table = await room.start("concentration")

    view = await room.carol.more(table, "Watch")

    assert table.alt
    assert not view.alt
    assert "Face down: 1 to 16" in view.text
    assert not view.moves


async def test_only_so_many_watch_and_a_lapsed_view_frees_its_place(text_room, monkeypatch):
    monkeypatch.setattr(spectators, "MOST_SPECTATORS", 1)
    room, table = text_room, await text_room.start("war")
    watch = (await room.carol.more(table, "Watch")).control("Refresh")["custom_id"]

    assert "You're watching" in (await room.carol.more(table, "Watch")).text
    assert "Too many" in (await room.bob.more(table, "Watch")).text
    assert "You have a seat" in (await room.alice.send(table, watch)).text
    await room.wait(TOKEN_SECONDS)
    assert "You're watching" in (await room.bob.more(table, "Watch")).text


async def test_after_a_restart_refresh_brings_a_view_back_to_life(text_room):
    room, table = text_room, await text_room.start("war")
    view = await room.carol.more(table, "Watch")
    await room.restart()
    await room.carol.press(view, "Refresh")
    before = view.text

    await room.alice.move(table)

    assert view.text != before


async def test_a_setup_panel_out_of_reach_closes_at_its_first_press(text_room):
    alice = text_room.alice
    table = await alice.slash("play war")
    panel = await alice.press(table, "Setup")
    await text_room.restart()
    await alice.press(table, "Start")

    assert await alice.press(panel, "Seats") is None

    assert not panel.controls
