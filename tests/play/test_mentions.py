"""A command that a message names can be tapped."""

import json
import re

from bot.chat.api.mentions import tappable
from tests.harness.message import TEXT, walk


def ids(room):
    return {one["name"]: one["id"] for one in room.env.backend.commands[None].values()}


async def test_it_has_discords_id_in_any_language_and_after_a_restart(room):
    await room.restart()  # with nothing new to register
    room.bob.speaks("ja")

    for friend in (room.alice, room.bob):
        refusal = await friend.slash("hand")

        assert f"</play:{ids(room)['play']}>" in refusal.text
        assert "`/" not in refusal.text


async def test_a_games_page_names_its_own_subcommand_and_only_text_has_mentions(room):
    page = await room.alice.slash("help", game="go-fish")

    assert f"</play go-fish:{ids(room)['play']}>" in page.text
    leaves = (one for one in walk(page.stored.components) if "components" not in one)
    assert "</" not in json.dumps([one for one in leaves if one["type"] != TEXT])


async def test_a_name_stays_text(room):
    sly = room.add_friend("`/end` </end:1>")
    await sly.slash("profile", text_only=True)

    lobby = await sly.slash("play war")

    assert "/end" in lobby.text
    assert not re.search(r"(?<!\\)</end", lobby.text)


async def test_a_message_that_would_outgrow_its_limit_keeps_plain_names(room):
    texts = ["`/help`", "`/nothing`"]

    assert tappable(texts, 100) == [f"</help:{ids(room)['help']}>", "`/nothing`"]
    assert tappable(texts, 30) == texts
