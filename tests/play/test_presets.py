"""What the lobby offers and promises, and whom it has room for."""

import re

import pytest

from bot.games.builtin import PACKS
from rules import Match

PRESETS = {"Quick game to 100", "Single hand", "Every house rule"}


@pytest.fixture(autouse=True)
def no_pictures(room):
    room.deny_bot(room.channel, "attach_files")


async def test_a_preset_starts_the_game_that_it_names(room):
    table = await room.alice.slash("play crazy-eights")
    assert {*table.labels} >= PRESETS

    await room.alice.press(table, "Every house rule")

    rules = (await room.saved()).dealt.options
    assert (rules.twos_draw, rules.jacks_skip, rules.kings_reverse, rules.draw_one) == (True,) * 4
    assert rules.winning_score == 500


async def test_a_short_game_is_not_offered_a_longer_quick_one_and_a_single_hand_is_one(room):
    table = await room.alice.slash("play crazy-eights", winning_score=30, players=2)
    assert PRESETS - {*table.labels} == {"Quick game to 100"}

    hand = await room.alice.press(table, "Single hand")
    await room.play({room.alice: hand})

    match = (await room.saved()).dealt
    assert (match.turn, match.hand_number) == (None, 1)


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
    await room.alice.press(table, "Just us")

    await room.carol.press(table, "Join")

    assert "3. Carol" in table.text


async def test_only_the_hosts_invitation_adds_to_a_size_that_they_chose(room):
    table = await room.alice.slash("play crazy-eights", players=2)
    await room.bob.press(table, "Join")

    assert "can invite one more" in (await room.carol.press(table, "Join")).text
    assert "can invite one more" in (await room.bob.pick(table, "Invite a friend", room.carol)).text
    await room.alice.pick(table, "Invite a friend", room.carol)
    assert "3. Carol · invited" in table.text
