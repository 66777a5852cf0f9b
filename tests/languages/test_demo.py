"""Each of the demo's people has a Discord of their own."""

import json

import pytest

from bot.cli.demo import interactions
from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.world import World
from tests.cli.test_demo import shown


async def test_a_person_in_the_demo_is_given_a_language(tmp_path, made_up, errors, monkeypatch):
    monkeypatch.setattr(interactions, "LOCALES", ("en-US", "ja"))
    world = World()
    alex, sam = (Visitor(world, one, world.home.id) for one in world.people[:2])
    sam.speak("ja")
    with pytest.raises(Mistake):
        alex.speak("klingon")
    async with running_bot(world, str(tmp_path / "demo.db")):
        panels = [await shown(one, "/profile") for one in (alex, sam)]
    texts = [json.dumps(one.components, ensure_ascii=False) for one in panels]
    assert ["プロフィール" in one for one in texts] == [False, True]
