"""An unavailable server and a channel that is hidden from the bot say nothing about anyone."""

import asyncio
from random import Random

import pytest

from bot.store.people.preferences import HOUSE_RULES
from bot.table.model import Happening, Phase
from bot.table.preferences.house_rules import HouseRules
from tests.loopback import screen
from tests.loopback.party import Party
from tests.loopback.waiting import until


async def lose_server(scene, when):
    if when == "at login":
        await scene.stop()
        scene.guild.unavailable = True
        await scene.start()
    else:
        scene.discord.set_available(scene.guild, is_available=False)
        await until(lambda: scene.bot.get_guild(scene.guild.id).unavailable, "the news")


async def hide_from_bot(scene):
    scene.discord.set_hidden(scene.channel, is_hidden=True)
    await until(lambda: "hidden" in scene.bot.get_channel(scene.channel.id).name, "the news")


async def look_at_the_quiet(scene):
    """As happens at each change of a table, once someone has pressed nothing for a minute."""
    scene.pass_time(90)
    await scene.bot.tables.wake(scene.ann.memory.table_id)
    await asyncio.sleep(0.3)


async def is_seated(scene):
    return (await scene.saved()).seat_of(scene.ann.user.id) is not None


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    ("when", "answers_requests"), [("at login", True), ("at login", False), ("in play", False)]
)
async def test_a_game_outlasts_its_servers_outage(scene, when, answers_requests):
    await scene.deal()
    scene.guild.answers_requests = answers_requests
    await lose_server(scene, when)

    await look_at_the_quiet(scene)
    assert await is_seated(scene)
    await scene.ann.play_a_round()
    table = await scene.saved()
    assert table.phase is Phase.PLAYING and await is_seated(scene)

    scene.discord.set_available(scene.guild, is_available=True)
    await until(
        lambda: screen.revision_shown(scene.ann.memory.table) == table.revision,
        "the table to catch up",
    )


async def test_a_channel_hidden_from_the_bot_costs_no_seat_and_the_game_can_be_resumed(scene):
    ann, discord = scene.ann, scene.discord
    await scene.deal()
    await hide_from_bot(scene)
    await look_at_the_quiet(scene)
    assert await is_seated(scene)

    for click in ann.clicks:
        click.interaction.revoked = True
    await ann.move()
    await until(lambda: ann.panel.button("Resume"), "the game to be put away")
    assert (await scene.saved()).news.what is Happening.NO_ACCESS and await is_seated(scene)

    discord.set_hidden(scene.channel, is_hidden=False)
    discord.command(ann.user, scene.channel, "resume")
    await ann.wait_for_turn()
    assert (await scene.saved()).phase is Phase.PLAYING


@pytest.mark.parametrize("is_still_so", [True, False])
async def test_a_seat_is_lost_on_discords_word_and_not_on_our_copy(scene, is_still_so):
    scene.channel.hidden_from = [ann := scene.ann.user]
    await scene.deal()
    if not is_still_so:
        scene.channel.hidden_from.remove(ann)  # and the gateway has yet to say so

    await scene.ann.move()
    assert await is_seated(scene) is not is_still_so


async def test_nobody_is_refused_for_a_false_reason_while_a_server_is_unavailable(scene):
    discord, ann = scene.discord, scene.ann.user
    elsewhere = discord.world.add_channel(scene.guild)
    scene.guild.unavailable = True
    await scene.start()
    rules = HouseRules(channels=(elsewhere.id,))
    await HOUSE_RULES.change(scene.bot.database, scene.guild.id, lambda _: rules)

    told = await scene.answer_to(discord.command(ann, scene.channel, "play war"))
    assert f"<#{elsewhere.id}>" in told
    discord.command(ann, elsewhere, "play war")
    await until(lambda: any(one.button("Start") for one in elsewhere.messages.values()), "a lobby")
    for command in ("tables", "settings"):
        told = await scene.answer_to(discord.command(ann, elsewhere, command))
        assert "try again in a moment" in told


@pytest.mark.thorough
async def test_a_rematch_in_a_hidden_channel_names_what_the_bot_lacks(scene):
    ann = scene.ann
    ann.game, ann.options, ann.pace = "crazy-eights", {"players": 2, "winning_score": 1}, 0.12
    await scene.deal()
    await ann.finish()
    await until(lambda: ann.panel.button("Rematch"), "the result")
    await hide_from_bot(scene)

    press = scene.discord.press(ann.user, ann.panel, ann.panel.button("Rematch"))
    assert "View Channel" in await scene.answer_to(press)


@pytest.mark.spread(1)
@pytest.mark.parametrize("when", ["at login", "in play"])
async def test_a_night_outlasts_its_servers_outage(scene, when):
    party = Party(scene.discord, 3, Random(0))
    scene.guild = party.channel.guild
    await scene.start()
    message = await party.sign_up()
    [(night_id,)] = await scene.bot.database.rows("SELECT id FROM nights")
    scene.guild.answers_requests = False
    await lose_server(scene, when)

    runner = scene.bot.parts.night_runner
    runner.show_again(night_id)
    await runner.flush(night_id)
    assert (await scene.bot.parts.nights.get(night_id)).is_open
    assert party.messages == [message]
