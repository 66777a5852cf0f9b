"""A party of eight: its preset, its lobby, the ninth friend, and what follows the game."""

from random import Random

import pytest

from bot.night.draw import table_sizes
from bot.night.games import seated_by
from bot.store.games.nights import NightStore
from bot.table.shards import Shards
from rules import GAMES
from tests.bench.waiting import MOST_SECONDS, played
from tests.packs import PACKS

MENU = "Ways to play"
RULES = [one.name for one in GAMES["crazy-eights"].options.declared() if one.is_switch]


@pytest.fixture
async def friends(room):
    """Nine, who play in text."""
    room.deny_bot(room.channel, "attach_files")
    more = map(room.add_friend, ("Dan", "Erin", "Frank", "Grace", "Hugo", "Iris"))
    everyone = [room.alice, room.bob, room.carol, *more]
    for friend in everyone:
        await friend.slash("profile", text_only=True)
    return everyone


async def full_lobby(friends, **options):
    table = await friends[0].slash("play crazy-eights", **options)
    for friend in friends[1:8]:
        await friend.press(table, "Join")
    return table


def ways(table):
    return [one["label"] for one in table.control(MENU)["options"]]


async def test_party_is_one_pick_and_another_takes_it_back(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.alice.slash("play crazy-eights")
    usual = (await room.saved()).values

    await room.alice.pick(table, MENU, "Party")

    party = {"winning_score": 1, "turn_time": 30} | dict.fromkeys(RULES, True)
    assert (await room.saved()).values == usual | party
    assert "Party · One hand with every rule on · " in table.text
    assert "Jacks skip" not in table.text
    assert not {"Single hand", "Classic house rules"} & {*ways(table)}
    await room.alice.pick(table, MENU, "Party")
    assert (await room.saved()).values == usual


async def test_what_is_typed_beside_party_counts_for_more(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.alice.slash("play crazy-eights", party=True, sevens_swap=False)

    values = (await room.saved()).values
    assert [name for name in RULES if not values[name]] == ["sevens_swap"]
    assert (values["winning_score"], values["turn_time"]) == (1, 30)
    assert "Jacks skip" in table.text


async def test_a_lobby_that_looks_full_says_how_far_it_grows(room, friends):
    table = await room.alice.slash("play crazy-eights")
    assert "up to" not in table.text
    for friend in friends[1:4]:
        await friend.press(table, "Join")

    assert "More friends can join, up to 8 players." in table.text
    assert "room for more, up to 8 players" in (await friends[8].slash("tables")).text
    for friend in friends[4:8]:
        await friend.press(table, "Join")
    assert "up to" not in table.text


@pytest.mark.parametrize(
    ("options", "grows"), [({}, True), ({"players": 4}, False), ({"invite_only": True}, False)]
)
async def test_a_party_says_at_once_that_it_grows_if_it_does(room, options, grows):
    room.deny_bot(room.channel, "attach_files")
    table = await room.alice.slash("play crazy-eights", party=True, **options)

    assert ("up to 8 players" in table.text) == grows


@pytest.mark.parametrize(("draw_one", "minutes"), [(False, 7), (True, 4)])
async def test_a_hand_for_eight_is_longer_without_draw_one(friends, draw_one, minutes):
    table = await full_lobby(friends, winning_score=1, draw_one=draw_one)

    assert f"about {minutes} minutes" in table.text


async def test_held_seats_count_toward_the_eight(room, friends):
    table = await room.alice.slash("play crazy-eights")
    for friend in friends[1:6]:
        await friend.press(table, "Join")
    for friend in friends[6:8]:
        await room.alice.pick(table, "Invite a friend", friend)

    assert "8. Hugo · invited" in table.text
    assert (await friends[8].press(table, "Join")).labels == ["Watch", "Hold a night"]
    assert (await room.alice.slash("invite", friend=friends[8])).labels == ["Hold a night"]
    await friends[7].press(table, "Join")
    assert len((await room.saved()).people) == 7


async def test_a_ninth_watches_from_the_lobby_into_the_game(room, friends):
    table, ninth = await full_lobby(friends, party=True), friends[8]
    answer = await ninth.press(table, "Join")
    assert answer.is_private
    assert "about 5 minutes" in table.text
    assert "has room for 8" in answer.text

    await ninth.press(answer, "Watch")
    assert "8. Hugo" in answer.text
    assert answer.labels == ["Refresh"]
    await room.alice.press(table, "Start")

    assert "You're watching" in answer.text
    assert "Party · " not in answer.text
    assert not answer.moves


async def test_a_ninth_holds_a_night_by_the_tables_rules(room, friends):
    answer = await friends[8].press(await full_lobby(friends, party=True), "Join")

    for _ in range(2):
        await friends[8].press(answer, "Hold a night")

    [night] = await NightStore(room.bot.database, Shards()).open_in(room.guild.id)
    assert (night.game, night.playing) == ("crazy-eights", [friends[8].id])
    assert night.plan.rules == {"crazy-eights": dict.fromkeys(RULES, True)}


async def test_no_night_is_offered_where_none_can_be_held(room):
    room.deny_bot(room.channel, "attach_files", "create_public_threads")
    table = await room.alice.slash("play war")
    await room.bob.press(table, "Join")

    answer = await room.carol.press(table, "Join")

    assert answer.labels == ["Watch"]
    assert "night" not in answer.text


@pytest.mark.parametrize(
    ("rules", "people", "seats"),
    [
        ({}, 8, [4, 4]),
        ({"sevens_swap": True}, 8, [8]),
        ({"sevens_swap": True}, 9, [5, 4]),
        ({"last_card": True}, 15, [8, 7]),
    ],
)
def test_a_night_with_party_rules_has_large_tables(rules, people, seats):
    options = seated_by(PACKS["crazy-eights"], rules)

    assert table_sizes(options, people) == [(count, count) for count in seats]
    first, *others = table_sizes(options, people, are_alike=True)
    assert {size for _, size in others} == {first[1]}


@pytest.mark.spread(2)
@pytest.mark.parametrize("seed", range(6))
def test_seven_ai_players_keep_nobody_waiting_long_at_a_party(seed):
    party = PACKS["crazy-eights"].controls.presets["party"]

    assert max(played("crazy-eights", seed, players=8, **party).waits()) <= MOST_SECONDS


@pytest.mark.thorough
async def test_eight_play_a_party_look_back_on_it_and_play_again(room, friends):
    table = await full_lobby(friends, party=True)
    await room.alice.press(table, "Start")
    await room.play({one: one.dms[0] for one in friends[:8]}, rng=Random(8))

    assert all(one.user.name.title() in table.text for one in friends[:8])
    assert "in 1 game" in (await friends[7].slash("stats")).text
    room.allow_bot(room.channel)
    assert (await friends[7].press(table, "Record")).file
    await friends[7].slash("profile", text_only=False)
    replay = await friends[7].press(table, "Replay")
    assert (await friends[7].press(replay, "GIF of the game")).file.startswith(b"GIF")
    await friends[7].press(table, "Rematch")
    again = await room.saved()
    assert (len(again.invited), again.series.games) == (7, 1)
    assert "Party · " in room.table.text
