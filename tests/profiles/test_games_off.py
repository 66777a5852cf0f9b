"""A manager switches games off for the server."""

import pytest

from bot.table.options import DAY
from bot.table.preferences.house_rules import HouseRules
from bot.wording.names import game_title
from tests.nights.evening import Evening
from tests.packs import PACKS, WORDS


@pytest.fixture
async def switch_off(room):
    morgan = room.add_friend("Morgan", manage_guild=True)

    async def switch(*games):
        panel, told = await morgan.slash("settings"), None
        await morgan.press(panel, "Games on/off")
        for game in games:
            title = game_title(WORDS, PACKS[game].game)
            told = await morgan.pick(panel, "Switch a game off", title)
        return morgan, panel, told

    return switch


def offered(message):
    return {one["value"] for menu in message.controls for one in menu.get("options", ())}


async def today(room):
    await room.bob.slash("daily")
    return await room.bot.parts.dailies.store.latest(room.guild.id)


async def test_a_game_that_is_off_cannot_be_opened_until_it_is_on_again(room, switch_off):
    await room.spare_pictures()
    morgan, panel, _ = await switch_off("war")

    for refusal in (await room.bob.slash("play war"), await room.bob.slash("night", game="war")):
        assert refusal.is_private and "War is switched off" in refusal.text
    assert not room.messages() and offered(await room.bob.slash("help")) == {*PACKS} - {"war"}
    forged = await room.bob.send(await room.bob.slash("help"), "do::house-game-on:", ["war"])
    assert "Manage Server" in forged.text

    await morgan.pick(panel, "Switch a game on", "War")
    assert "Start" in (await room.bob.slash("play war")).labels


@pytest.mark.thorough
async def test_a_game_under_way_finishes_but_has_no_rematch(room, switch_off):
    await room.spare_pictures()
    table = await room.start("concentration", pairs=6)
    await switch_off("concentration", "war")

    await room.play({room.alice: table})

    assert "switched off" in (await room.alice.press(table, "Rematch")).text
    others = await room.alice.press(table, "Another game")
    assert offered(others) == {*PACKS} - {"concentration", "war"}
    forged = await room.alice.send(others, others.controls[0]["custom_id"], ["war"])
    assert "switched off" in forged.text


async def test_the_last_game_stays_on_and_nights_play_it(room, switch_off):
    evening = await Evening.held(room, game="hearts")

    *_, told = await switch_off(*PACKS.keys() - {"war"}, "war")

    assert "last game" in told.text and "War" in evening.message.text
    assert "switched off" in (await room.bob.slash("daily")).text
    await room.alice.press(evening.message, "Start")
    assert (await evening.tables())[0].game.id == "war"


def test_all_games_are_on_if_the_last_that_was_is_uninstalled():
    assert HouseRules(games_off=(*PACKS,)).games_on(PACKS).keys() == PACKS.keys()


async def test_a_daily_deal_changes_only_while_nobody_has_played_it(room, switch_off):
    await room.spare_pictures()
    unplayed = await today(room)
    await switch_off(unplayed.game)
    played = await today(room)
    assert played.game != unplayed.game and played.ends_at == unplayed.ends_at

    await room.bob.press(await room.bob.slash("daily"), "Play")
    await room.bob.press(await room.bob.slash("forget-me"), "Erase everything")
    await switch_off(played.game)
    still = await today(room)
    assert (still.game, still.seed) == (played.game, played.seed)

    left = next(
        one for one in ("hearts", "spades", "euchre") if one not in (unplayed.game, played.game)
    )
    await switch_off(*PACKS.keys() - {unplayed.game, played.game, left, "war"})
    await room.restart(down_for=DAY)
    assert (await today(room)).game == left
