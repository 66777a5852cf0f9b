"""Two people sign up together, and stay together."""

from dataclasses import replace

import pytest

from bot.night import partners, powers, rounds, sign_up
from bot.night.model import Plan, Stage
from bot.night.points import winners
from bot.table.refusal import Refusal, Why
from tests.nights.crowds import BIG_ID, scored, signed_up
from tests.nights.evening import Evening
from tests.packs import PACKS

A, B, C, D = range(BIG_ID, BIG_ID + 4)


def paired(count, pairs, **fields):
    night = signed_up(count, plan=Plan(has_partners=True), **fields)
    for one, other in zip(night.entrants[: 2 * pairs : 2], night.entrants[1::2], strict=False):
        night = partners.choose(night, 0, one, other.person.id)
        night = partners.accept(night, 0, other, one.person.id)
    return night


def teams(night):
    return {team for one in night.sittings for team in one.partnerships}


def next_round(night):
    return rounds.next_round(scored(night), 0, PACKS, ())


async def test_a_pair_needs_both_and_then_sits_together(room):
    evening, carol = await Evening.held(room, game="spades"), room.carol
    assert "Partner" not in evening.message.labels
    await evening.switch_on("Fixed partners")

    panel = await room.alice.press(evening.message, "Partner")
    await room.alice.pick(panel, "Choose your partner", carol)
    assert f"Alice has asked {carol.mention}" in evening.message.text
    assert "2 signed up" in evening.message.text and not carol.dms
    assert not any(one.pinged for one in room.messages())
    await carol.press(await carol.press(evening.message, "Partner"), "Accept")
    assert "Alice & Carol · Bob" in evening.message.text

    await room.alice.press(evening.message, "Start")
    [table] = await evening.tables()
    assert table.seat_of(carol.id) in table.side_of(table.seat_of(room.alice.id))
    assert "has begun" in (await room.alice.send(panel, f"do::night-alone:{table.tag[6:]}")).text


async def test_a_request_can_be_refused_and_cannot_be_forged(room):
    evening, alice, bob = await Evening.held(room, 3), room.alice, room.bob
    await evening.switch_on("Fixed partners")
    panel = await alice.press(evening.message, "Partner")
    for unfit in (alice, room.add_friend("Robot", bot=True)):
        assert "another person" in (await alice.pick(panel, "Choose your partner", unfit)).text
    await alice.pick(panel, "Choose your partner", bob)
    question = await bob.press(evening.message, "Partner")
    accept = question.control("Accept")["custom_id"]

    assert "no longer asking" in (await room.carol.send(evening.message, accept)).text
    await bob.press(question, "Decline")
    assert "has asked" not in evening.message.text
    assert "no longer asking" in (await bob.send(question, accept)).text

    await evening.pair(bob, room.carol)
    assert "has a partner" in (await alice.pick(panel, "Choose your partner", bob)).text


@pytest.mark.parametrize("game", ["spades", "frogs"])
def test_pairs_stay_together_and_the_rest_are_seated_with_the_fewest_ai_players(game):
    for count, pairs in ((size, some) for size in range(2, 12) for some in range(size // 2)):
        night = rounds.start(paired(count, pairs + 1, game=game), 0, PACKS)
        for played in (night, next_round(night)):
            seated = [[*filter(None, one.people)] for one in played.sittings]
            assert sorted(one for table in seated for one in table) == night.playing
            assert len(seated) == -(-count // 4) and min(map(len, seated)) > 1
            assert {*map(frozenset, night.pairs)} <= teams(played)


def test_the_night_chooses_games_for_pairs():
    night = next_round(next_round(rounds.start(paired(4, 2), 0, PACKS)))
    assert {one.game for one in night.rounds} == {"spades", "euchre", "frogs"}


def test_in_a_game_for_individuals_partners_are_kept_apart():
    night = rounds.start(paired(8, 4, game="hearts"), 0, PACKS)
    for sitting in (*night.sittings, *next_round(night).sittings):
        assert not any({*pair} <= {*sitting.people} for pair in night.pairs)


def test_a_partner_who_leaves_is_stood_in_for_until_they_are_back():
    night = rounds.start(paired(4, 2, game="euchre"), 0, PACKS)
    entrant = replace(night.entrant(B), partner=0)

    night = next_round(sign_up.leave(night, 0, B))
    assert teams(night) == {frozenset({A}), frozenset({C, D})}
    night = next_round(sign_up.join(night, 0, entrant))
    assert teams(night) == {frozenset({A, B}), frozenset({C, D})}


@pytest.mark.parametrize("go", [sign_up.leave, sign_up.withdraw, sign_up.forget])
def test_someone_who_has_gone_is_nobody_s_partner(go):
    night = go(paired(4, 2), 0, B)
    assert night.pairs == [(C, D)] and str(B) not in repr(night)


def test_one_of_a_pair_cannot_remove_their_last_rival():
    night = powers.remove(rounds.start(paired(4, 2), 0, PACKS), 0, A, C, movers=())
    with pytest.raises(Refusal, match=Why.NIGHT_OWN_GAME.name):
        powers.remove(night, 0, A, D, movers=())


@pytest.mark.parametrize("how", ["bar", "kick"])
def test_a_moderator_cannot_hand_the_night_to_their_partner(how):
    night = rounds.start(paired(4, 2, length=1).with_entrant(A, can_expel=True), 0, PACKS)
    points = tuple(100 if one in (A, B) else 40 for one in night.sittings[0].people)
    assert {one.id for one in winners(rounds.score(night, 0, {0: points}))} == {A, B}

    night = powers.bar(night, 0, A, C, {C}) if how == "bar" else powers.note_gone(night, 0, C)
    night = rounds.score(night, 0, {0: points})

    assert night.stage is Stage.FINISHED and not {A, B} & {one.id for one in winners(night)}
