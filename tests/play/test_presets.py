"""What the lobby offers and promises, and whom it has room for."""

import re

import pytest

from bot.games.builtin import PACKS
from bot.table.seats.lobby import HOST_AWAY_SECONDS
from rules import Match
from tests.packs import WORDS

MENU = "Ways to play"


@pytest.fixture(autouse=True)
def no_pictures(room):
    room.deny_bot(room.channel, "attach_files")


def ways(table):
    return {one["label"]: one.get("description") for one in table.control(MENU)["options"]}


@pytest.mark.spread(4)
@pytest.mark.parametrize("game", PACKS)
async def test_a_lobby_has_at_most_seven_controls_however_it_fills(room, game):
    teams = {"teams": True} if game == "frogs" else {}
    table = await room.alice.slash(f"play {game}", **teams)

    for friend in (room.bob, room.carol, room.add_friend("Dave"), None):
        assert len(table.controls) <= 7
        assert table.labels[:4] == ["Join", "Start", "Leave", "Setup"]
        if friend:
            await friend.press(table, "Join")


async def test_presets_combine_and_leave_the_dealing_to_start(room):
    table = await room.alice.slash("play crazy-eights")

    await room.alice.pick(table, MENU, "Classic house rules")
    await room.alice.pick(table, MENU, "Quick game to 100")
    assert (await room.saved()).match is None
    await room.alice.press(table, "Start")

    rules = (await room.saved()).dealt.options
    assert (rules.twos_draw, rules.jacks_skip, rules.kings_reverse, rules.draw_one) == (True,) * 4
    assert rules.winning_score == 100


async def test_picking_again_goes_back_to_the_servers_default_but_a_double_tap_does_not(room):
    manager = room.add_friend("Mona", manage_guild=True)
    settings = await manager.slash("settings")
    await manager.send(settings, "do::house-set:crazy-eights/winning_score", ["250"])
    table = await room.alice.slash("play crazy-eights")
    menu = table.control(MENU)

    for _ in range(2):
        await room.alice.send(table, menu["custom_id"], [menu["options"][0]["value"]])
    assert "Winning score: 100" in table.text
    assert ways(table)["Quick game to 100"] == "Chosen. Pick it again to undo that."

    await room.alice.pick(table, MENU, "Quick game to 100")
    assert "Winning score: 250" in table.text


async def test_a_slow_game_can_be_taken_back(room):
    manager = room.add_friend("Mona", manage_guild=True)
    table = await room.alice.slash("play war")
    await manager.pick(table, MENU, "Slow game")
    [thread] = room.channel.threads
    assert (await room.saved(thread)).is_slow

    await room.alice.pick(room.table_in(thread), MENU, "Slow game")

    assert (await room.saved(thread)).setup.turn_time == 120


async def test_a_guest_picks_a_preset_only_once_they_may_start(room):
    table = await room.alice.slash("play crazy-eights")
    await room.bob.press(table, "Join")
    for way in ("Quick game", "Just us", "Slow game"):
        assert "Only the host" in (await room.bob.pick(table, MENU, way)).text

    await room.wait(HOST_AWAY_SECONDS + 1)
    await room.bob.pick(table, MENU, "Quick game")
    await room.bob.press(table, "Start")

    assert (await room.saved()).dealt.options.winning_score == 100


@pytest.mark.parametrize("value", ["", "set", "set nothing", "unset", "quick"])
async def test_an_entry_that_we_never_made_changes_nothing(room, value):
    table = await room.alice.slash("play crazy-eights")
    before = await room.saved()

    refusal = await room.alice.send(table, table.control(MENU)["custom_id"], [value])

    assert refusal.is_private
    assert (await room.saved()).version == before.version


async def test_the_buttons_of_a_lobby_from_the_last_release_do_what_they_say(room):
    table = await room.alice.slash("play crazy-eights")
    await room.bob.press(table, "Join")
    lobby = await room.saved()

    await room.alice.send(table, f"do:{lobby.id}:just-us:")
    await room.alice.send(table, f"do:{lobby.id}:start:quick")

    rules = (await room.saved()).dealt.options
    assert (rules.players, rules.winning_score) == (2, 100)


async def test_a_short_game_is_not_offered_a_longer_quick_one_and_a_single_hand_is_one(room):
    await room.spare_pictures()
    table = await room.alice.slash("play crazy-eights", winning_score=30, players=2)
    assert "Quick game to 100" not in ways(table)

    await room.alice.pick(table, MENU, "Single hand")
    assert "Single hand" in table.text
    assert "Winning score" not in table.text
    assert "Quick game to 100" in ways(table)
    hand = await room.alice.press(table, "Start")
    pack, view = PACKS["crazy-eights"], (await room.saved()).dealt.view(None)
    assert pack.scene.goal(view, WORDS) == pack.story.goal(view.options, WORDS) == "Single hand"
    await room.play({room.alice: hand})

    match = (await room.saved()).dealt
    assert (match.turn, match.hand_number) == (None, 1)


async def test_the_short_form_takes_as_long_as_was_promised(room):
    table = await room.alice.slash("play crazy-eights")
    await room.bob.press(table, "Join")
    promised = (
        f"Takes about {re.search(r'quick game takes about ([0-9]+) min', table.text)[1]} minutes"
    )
    assert ways(table)["Quick game to 100"].startswith(promised)

    await room.alice.pick(table, MENU, "Quick game to 100")

    assert f"**{promised}**" in table.text
    assert "quick game" not in table.text


async def test_the_length_grows_with_the_company(room):
    table = await room.alice.slash("play crazy-eights")
    alone = int(re.search(r"about (\d+) minutes", table.text)[1])
    await room.bob.press(table, "Join")
    assert int(re.search(r"about (\d+) minutes", table.text)[1]) > alone


async def test_dms_are_not_promised_to_someone_who_refused_the_last_or_turned_them_off(room):
    room.alice.close_dms()
    await room.start(friends=[room.bob])
    await room.alice.slash("end")
    await room.carol.slash("profile", by_dm=False)

    table = await room.bob.slash("play crazy-eights")
    assert "by DM" in table.text
    for friend in (room.alice, room.carol):
        await room.bob.pick(table, "Invite a friend", friend)
        invitation = next(one for one in room.messages()[::-1] if friend.id in one.pinged)
        assert "invited" in invitation.text
        assert "DM" not in table.text + invitation.text
        await friend.press(invitation, "Decline")


@pytest.mark.parametrize(("pairs", "books"), [(True, 1), (True, 2), (True, 3), (False, 1)])
async def test_go_fish_warns_as_often_as_the_deal_ends_it(room, pairs, books):
    options = {"match_pairs": pairs, "books_to_win": books}
    deals = [Match.start(PACKS["go-fish"].game, seed=bytes([n] * 32), **options) for n in range(99)]
    over = sum(deal.turn is None for deal in deals)

    table = await room.alice.slash("play go-fish", **options)

    assert ("usually over at the deal" in table.text) == (over > 50)
    assert ("sometimes over at the deal" in table.text) == (5 < over <= 50)


async def test_friends_spare_the_seat_that_the_host_set_to_hard(room):
    table = await room.alice.slash("play crazy-eights")
    setup = await room.alice.press(table, "Setup")
    await room.alice.press(setup, "Seats")
    await room.alice.pick(setup, "Skill: as the table (medium)", "hard")

    await room.bob.press(table, "Join")
    await room.alice.pick(table, "Invite a friend", room.carol)

    assert "2. Open seat · hard\n3. Bob\n4. Carol" in table.text


async def test_a_lobby_grows_for_a_friend_who_comes_after_just_us(room):
    table = await room.alice.slash("play crazy-eights", players=3)
    await room.bob.press(table, "Join")
    await room.alice.pick(table, MENU, "Just us")

    await room.carol.press(table, "Join")

    assert "3. Carol" in table.text


async def test_only_the_hosts_invitation_adds_to_a_size_that_they_chose(room):
    table = await room.alice.slash("play crazy-eights", players=2)
    await room.bob.press(table, "Join")

    assert "can invite one more" in (await room.carol.press(table, "Join")).text
    assert "can invite one more" in (await room.bob.pick(table, "Invite a friend", room.carol)).text
    await room.alice.pick(table, "Invite a friend", room.carol)
    assert "3. Carol · invited" in table.text
