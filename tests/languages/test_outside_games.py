"""A game from another package, among translated pages."""

import shutil
from dataclasses import replace

import pytest

from bot.games.builtin import PACKS
from bot.games.pack import Packs
from bot.runtime.installed import fault_of
from tests.games.example import high_card  # noqa: F401


@pytest.fixture
def pack(high_card, tmp_path):  # noqa: F811
    return replace(high_card, locales=shutil.copytree(high_card.locales, tmp_path / "locales"))


def test_it_brings_its_own_translations_and_a_broken_one_costs_no_game(made_up, pack):
    (pack.locales / "nl.ftl").write_text("high-card-title = Hoogste kaart\nhigh-card-blurb = {")
    assert fault_of(pack, [*PACKS.values()]) is None
    english, dutch, japanese = map(Packs([pack]).words, ("en-US", "nl", "ja"))
    assert dutch.say("high-card-title") == "Hoogste kaart"
    assert dutch.say("high-card-blurb") == english.say("high-card-blurb")
    assert japanese.say("high-card-title") == english.say("high-card-title")
    assert japanese.say("button-refresh") == "更新"
