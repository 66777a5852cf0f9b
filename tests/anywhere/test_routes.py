"""Every command and action works on tokens, is not offered, or says how to add the bot."""

from dataclasses import fields, replace
from functools import partial

from bot import create_bot
from bot.chat.commands.feature import Command
from bot.chat.slash import building as slash_commands
from bot.pages.controls.ids import KINDS, TableAction
from bot.store.people.preferences import HOUSE_RULES
from tests.anywhere.conftest import as_installed_by_a_user, by_the_bot
from tests.packs import WORDS

ADD_THE_BOT = "needs Card Night in the server"


def commands(room):
    return [route for route in room.bot.router.handlers if isinstance(route, Command)]


def example_of(kind, room):
    return kind(*("" if one.type is str else room.bob.id for one in fields(kind)))


async def test_every_action_works_or_says_how_to_add_the_bot(group):
    message = await group.start("go-fish", friends=[group.bob], players=3)
    table = await group.saved()
    for kind in KINDS.values():
        custom_id = example_of(kind, group).id(table if issubclass(kind, TableAction) else None)
        answer = await group.alice.send(message, custom_id)
        assert (answer is not None and ADD_THE_BOT in answer.text) != kind.anywhere, kind
        await group.wait(1)  # or it would be throttled


async def test_every_command_works_or_says_how_to_add_the_bot(group):
    await group.start("go-fish", friends=[group.bob], players=3)
    everyone = group.add_friend("Dana", administrator=True)
    for command in commands(group):
        needed = [one for one in command.fields(WORDS, group.bot.packs) if one.is_required]
        values = {one.name: group.carol for one in needed}
        name = "play war" if command.is_per_game else command.name
        friend = group.alice if command.anywhere else everyone
        answer = await friend.slash(name, **values)
        assert (ADD_THE_BOT in answer.text) != command.anywhere, command
        await group.wait(1)


async def test_only_what_works_anywhere_is_offered_to_a_personal_install(room):
    bot = create_bot()
    before = {one.name: one.to_dict(bot.tree) for one in bot.tree.get_commands()}

    slash_commands.offer_anywhere(bot.tree, commands(room))

    after = {one.name: one.to_dict(bot.tree) for one in bot.tree.get_commands()}
    await bot.close()
    assert all(one["integration_types"] == [0] for one in before.values())
    assert not any(2 in one["contexts"] for one in before.values())
    offered = {name for name in after if after[name] != before[name]}
    assert offered >= {"play", "daily", "hand", "table", "help", "forget-me"}
    assert not offered & {"night", "settings", "leaderboard", "tables"}
    assert all(after[name]["integration_types"] == [0, 1] for name in offered)
    assert all(2 in after[name]["contexts"] for name in offered)


async def test_help_offers_the_personal_install_only_where_there_is_one(room):
    assert "Add to my apps" not in (await room.alice.slash("help")).labels

    room.bot.application._integration_types_config = {"0": {}, "1": {}}

    tour = await room.alice.slash("help")
    assert "Add to my apps" in tour.labels
    assert "integration_type=1" in tour.links[0]


async def test_a_personal_install_is_no_way_round_a_servers_word(group):
    group.elsewhere.rewrite = as_installed_by_a_user
    moderator, office = group.add_friend("Dana", manage_guild=True), group.add_channel("office")
    await group.start("go-fish", friends=[group.bob], players=3)

    await moderator.slash("bar", office, member=group.bob)

    assert (await group.saved()).seat_of(group.bob.id) is None
    assert "barred" in (await group.bob.slash("play war")).text

    await HOUSE_RULES.change(
        group.bot.database, group.guild.id, partial(replace, channels=(office.id,))
    )
    assert "games start in" in (await group.carol.slash("play war")).text


async def test_a_channel_that_the_bot_cannot_see_is_played_in_on_tokens(room):
    room.deny_bot(room.channel, "view_channel")

    table = await room.start("go-fish", friends=[room.bob], players=2)

    assert "My hand" in table.labels
    assert len(room.bob.private) == 1
    assert by_the_bot(room) == []
    assert "Go Fish" not in (await room.carol.slash("tables")).text


async def test_moderators_who_mute_the_bot_in_a_channel_keep_games_out_of_it(room):
    room.deny_bot(room.channel, "send_messages")
    assert "Send Messages" in (await room.alice.slash("play war")).text
