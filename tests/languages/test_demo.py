"""Each of the demo's people has a Discord of their own."""

import json

import pytest

from bot.cli.demo import interactions
from bot.cli.demo.hosting import running_bot
from bot.cli.demo.interactions import Mistake, Visitor
from bot.cli.demo.typed import suggest
from bot.cli.demo.world import World
from tests.cli.test_demo import shown
from tests.packs import PACKS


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


@pytest.mark.unshared
async def test_the_list_of_commands_is_in_their_language_and_helps_to_choose(tmp_path, errors):
    world = World()
    alex, sam = (Visitor(world, one, world.home.id) for one in world.people[:2])
    sam.speak("de")
    german = PACKS.words("de")
    async with running_bot(world, str(tmp_path / "demo.db")):
        [his], [theirs] = [await suggest(one, "/play war") for one in (alex, sam)]
        [option] = await suggest(sam, "/play war invite_o")
        skills = await suggest(sam, "/play frogs skill:")
        lobby = await shown(sam, skills[-1]["line"])

    assert his["about"].endswith("2 players · 1 min · all luck")
    assert theirs["about"].startswith(german.say("war-blurb"))
    assert option["about"] == german.say("option-invite_only.help")
    assert skills[-1]["label"].lower() == german.say("option-skill.hard")
    assert f": {german.say('option-skill.hard')}" in json.dumps(lobby.components)
