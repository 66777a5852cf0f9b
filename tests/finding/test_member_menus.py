"""Invite to table and Card stats do what `/invite` and `/stats` do."""

import pytest

from bot.table.options import DAY
from tests.finding.server import add_channel, overwrite, table_in_thread
from tests.languages.test_commands import named, syncs
from tests.manners.server import bar, invitation
from tests.packs import WORDS
from tests.people.test_boards import rank

INVITE, STATS = "Invite to table", "Card stats"


async def test_an_invitation_has_the_guards_of_the_command(room):
    alice, bob, carol = room.alice, room.bob, room.carol
    assert "no table here" in (await alice.use_menu(INVITE, bob)).text
    await alice.slash("play spades")
    await carol.slash("profile", invitations=False)
    for by, guest in ((alice, alice), (alice, carol), (bob, carol)):
        refusal = await by.use_menu(INVITE, guest)
        assert refusal.is_private and refusal.text == (await by.slash("invite", friend=guest)).text
    assert not (await room.saved()).invited

    await alice.use_menu(INVITE, bob)

    assert invitation(room).pinged == [bob.id]
    await bar(room, bob)
    assert "barred" in (await bob.use_menu(INVITE, carol)).text


async def test_it_finds_their_lobby_from_another_channel_if_they_may_still_play_there(room):
    await room.alice.slash("play go-fish", players=4, turn_time=DAY)
    lobby = table_in_thread(room)

    await room.alice.use_menu(INVITE, room.bob)

    assert "Bob" in lobby.alt
    overwrite(room, room.channel, room.alice, send_messages_in_threads=False)
    refusal = await room.alice.use_menu(INVITE, room.carol, add_channel(room, "chat"))
    assert "doesn't let you" in refusal.text and "Carol" not in lobby.alt


async def test_card_stats_are_private_and_hide_whoever_is_left_off(room):
    await rank(room, room.bob)
    card = await room.alice.use_menu(STATS, room.bob)
    assert card.is_private and "99" in card.text
    assert card.text == (await room.alice.slash("stats", member=room.bob)).text

    await room.bob.press(await room.bob.slash("leaderboard"), "Leave me off")

    assert "99" not in (await room.alice.use_menu(STATS, room.bob)).text


@pytest.mark.unshared
@pytest.mark.thorough
async def test_they_are_offered_where_their_commands_are_and_in_each_language(room):
    [commands] = syncs(room)
    for name, cousin in ((INVITE, "invite"), (STATS, "stats")):
        menu = named(commands, name)
        assert menu["type"] == 2 and menu["contexts"] == named(commands, cousin)["contexts"]
        said = {WORDS.in_language(one).say(f"member-menu.{cousin}") for one in WORDS.languages}
        assert {name, *menu["name_localizations"].values()} == said and len(said) == 12
