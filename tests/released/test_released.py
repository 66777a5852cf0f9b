"""Games that release ad271e7 left behind go on by the buttons that it posted.

That release wrote the files beside this one: its database, what its messages showed, and a
record. Never write them again. For a later release, add others.
"""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from rules.record import Record
from tests.harness.message import BUTTON, TEXT, Message

HERE = Path(__file__).parent
RECORD = HERE / "ad271e7-record.json"
WORLD = json.loads((HERE / "ad271e7.json").read_text(encoding="utf-8"))
GAMES = [name.removesuffix("-live") for name in WORLD["tables"] if name.endswith("-live")]
COMPONENTS_V2 = 1 << 15


@pytest.fixture
async def old(room, tmp_path):
    """Each old message by its old id, in a room whose bot has started on the old database."""
    new_ids, messages = rebuild(room)
    dump = (HERE / "ad271e7.sql").read_text(encoding="utf-8")
    # simcord hands out ids of its own, so the dump's are exchanged for those.
    dump = re.sub(r"\b\d{19}\b", lambda found: str(new_ids.get(int(found[0]), found[0])), dump)
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(dump)
    room.settings = room.settings.model_copy(update={"database": str(tmp_path / "old.db")})
    await room.restart()
    return messages


def rebuild(room):
    new_ids, messages = {WORLD["server"]: room.guild.id}, {}
    for name, person in WORLD["people"].items():
        friend = getattr(room, name)
        new_ids |= {person["id"]: friend.id, person["dm"]: friend.user.dm_channel.id}
    for name, table in WORLD["tables"].items():
        channel = room.add_channel(name)
        new_ids[table["channel"]] = channel.id
        messages[table["message"]["id"]] = post(room, channel, table["message"])
        for owner, hand in table["hands"].items():
            messages[hand["id"]] = post(room, getattr(room, owner).user.dm_channel, hand)
    return new_ids | {old_id: message.id for old_id, message in messages.items()}, messages


def post(room, channel, shown):
    """The message as it was, though without its picture and its layout."""
    backend = room.env.backend
    buttons = [
        {"type": BUTTON, "style": 2, "custom_id": custom_id, "label": label}
        for custom_id, label in shown["controls"].items()
    ]
    rows = [{"type": 1, "components": buttons[at : at + 5]} for at in range(0, len(buttons), 5)]
    components = [{"type": TEXT, "content": shown["text"]}, *rows]
    stored = backend.create_message(
        channel.id, backend.bot_user.id, components=components, flags=COMPONENTS_V2, broadcast=False
    )
    return Message(backend, channel.id, stored.id)


def old_id(shown, label):
    return next(custom_id for custom_id, one in shown["controls"].items() if one == label)


def look_at(room, table):
    """Point `room.saved` and `room.play` at this message's channel."""
    room.channel = room.env.backend.get_channel(table.channel_id)


async def finish(room, table, panels):
    """Play to the result, and return the game's record, which must verify."""
    await room.play(panels, rng=Random(1))
    assert "Rematch" in table.labels
    record = Record.read((await next(iter(panels)).press(table, "Record")).file)
    assert record.check().scores == (await room.saved()).match.scores
    return record


@pytest.mark.spread(2)
@pytest.mark.parametrize("game", GAMES)
async def test_an_old_lobby_is_joined_started_and_played_out(room, old, game):
    shown = WORLD["tables"][f"{game}-lobby"]["message"]
    table = old[shown["id"]]
    look_at(room, table)

    await room.bob.send(table, old_id(shown, "Join"))
    assert "2. Bob" in table.alt
    hand = await room.carol.send(table, old_id(shown, "Start"))

    panels = {room.carol: hand or table, room.bob: room.bob.dms[-1] if hand else table}
    assert (await finish(room, table, panels)).game == game


@pytest.mark.spread(2)
@pytest.mark.parametrize("game", GAMES)
async def test_an_old_game_takes_an_old_move_and_is_played_out(room, old, game):
    was = WORLD["tables"][f"{game}-live"]
    table = old[was["message"]["id"]]
    look_at(room, table)
    shown = {name: was["hands"].get(name, was["message"]) for name in ("alice", "bob")}
    panels = {getattr(room, name): old[one["id"]] for name, one in shown.items()}
    mover, offered = getattr(room, was["turn"]), shown[was["turn"]]["controls"]
    move = next(custom_id for custom_id in offered if custom_id.startswith("move:"))

    assert await mover.send(panels[mover], move) is None
    if ":step " in move:
        asks = [one["custom_id"] for one in panels[mover].moves if ":ask " in one["custom_id"]]
        await mover.send(panels[mover], asks[-1])
    assert (await room.saved()).revision > was["revision"]

    record = await finish(room, table, panels)
    assert f"Shuffle sealed as {record.fingerprint}" in was["message"]["text"]


async def test_an_old_result_still_gives_the_same_record(room, old):
    shown = WORLD["tables"]["finished"]["message"]

    answer = await room.alice.send(old[shown["id"]], old_id(shown, "Record"))

    assert json.loads(answer.file) == json.loads(RECORD.read_bytes())


def test_the_old_record_verifies():
    shown = WORLD["tables"]["finished"]["message"]["text"]
    [fingerprint] = re.findall(r"sealed as (\w+)", shown)
    command = [sys.executable, "-m", "bot", "verify", RECORD, "--fingerprint", fingerprint]

    done = subprocess.run(command, capture_output=True, text=True, check=True)

    assert done.stdout.startswith("Verified: Frogs in the Pond.")
