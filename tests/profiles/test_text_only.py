"""Playing with a screen reader, after choosing text only in /profile."""

import re

import pytest

from rules import GAMES
from tests.games.playing import start
from tests.games.test_text_play import PLAYERS
from tests.harness.message import BUTTON, GALLERY, MENU, TEXT, walk
from tests.packs import SHORT


def everything_sent(room):
    sent = [one.json.get("data") or one.json for one in room.requests if type(one.json) is dict]
    return [part for body in sent for part in walk(body.get("components") or ())]


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", GAMES)
async def test_each_game_is_finished_from_its_words_alone(room, game):
    await room.alice.slash("profile", text_only=True)
    await room.alice.slash("help", game=game)
    _, panels = await start(room, game, **SHORT[game])
    panel, memory = panels[room.alice], {}

    for _ in range(200):
        if "Rematch" in panel.labels:
            break
        memory["labels"] = panel.labels
        assert await room.alice.press(panel, PLAYERS[game](panel.text, memory)) is None

    assert re.search(r"^## .* win", panel.text, re.MULTILINE)
    parts = everything_sent(room)
    assert GALLERY not in {part["type"] for part in parts}
    labels = [part["label"] for part in parts if part["type"] == BUTTON]
    labels += [
        entry["label"] for part in parts if part["type"] == MENU for entry in part["options"]
    ]
    assert [label for label in labels if not re.search(r"[A-Za-z]{2}", label)] == []
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    assert [text for text in labels + texts if re.search("[♣♦♥♠]", text)] == []


async def test_the_profile_pages_work_without_their_pictures(room):
    panel = await room.alice.slash("profile", text_only=True)
    await room.alice.press(panel, "Picture")
    await room.alice.pick(panel, "Pick a picture", "Owl")
    await room.alice.press(panel, "Back to profile")
    await room.alice.press(panel, "Card backs")
    await room.alice.pick(panel, "Pick a card back", "Moon")
    await room.alice.press(panel, "Back to profile")

    assert "**Picture:** Owl\n**Card backs:** Moon" in panel.text
    assert GALLERY not in {part["type"] for part in everything_sent(room)}


async def test_switching_to_text_in_a_game_leaves_the_others_their_pictures(room):
    table = await room.start(friends=[room.bob], players=2)
    [hers], [his] = room.alice.dms, room.bob.dms

    await room.bob.slash("profile", text_only=True)

    assert his.picture is None
    assert "Your hand: " in his.text
    assert hers.picture
    assert table.picture
    assert "On the pile: " in table.text
    assert "Your hand" not in table.text
