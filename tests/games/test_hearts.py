"""Hearts at the table."""

from dataclasses import replace
from random import Random

import pytest

from bot.chat.voice.table_sound import effects
from bot.daily.deal import lead_of
from bot.games.kit import Effect
from bot.night.points import earned
from bot.table.model import MadeMove
from bot.table.results.placing import placing
from render import Look
from render.paint.legibility import faults, marks
from render.pictures import compose
from rules import Match
from rules.ai import choose_move
from tests.games.playing import start
from tests.games.tables import page_of, seated, text_of
from tests.packs import PACKS, WORDS
from tests.render.tables import PLAYERS
from tests.rules.stacking import deal_hands, with_state
from tests.rules.test_hearts import (
    MIXED,
    ONE_SUIT_EACH,
    PASSES,
    played,
    to_end_of_hand,
    unpassed,
)

PACK = PACKS["hearts"]
SEATED = [replace(one, says="") for one in PLAYERS[:4]]


def text_at(match, seat):
    return text_of(page_of(seated(match, text_only=True), seat))


def drawn(view):
    return [mark.what for mark in marks(compose([view], SEATED, Look(), PACK.scene))]


def before_the_moons_last_card():
    match = unpassed(ONE_SUIT_EACH)
    for _ in range(51):
        match = match.play(match.legal_moves()[0])
    return match


async def test_two_friends_pass_at_once_and_then_see_what_they_got(room):
    for friend in (room.alice, room.bob):
        await friend.slash("profile", text_only=True)
    _, panels = await start(room, "hearts", friends=[room.bob])
    before = (await room.saved()).match

    for friend in (room.bob, room.alice):
        assert "From " not in panels[room.bob].text
        for label in panels[friend].labels[:3]:
            await friend.press(panels[friend], label)
        await friend.press(panels[friend], "Pass left")

    assert (await room.saved()).match.view(1).received == before.view(0).hand[:3]
    assert "From Alice: " in panels[room.bob].text


def test_the_pass_says_which_way_and_to_whom():
    match = deal_hands("hearts", *MIXED)

    assert "to the left. Yours go to Alice." in text_at(match, 3)
    assert {"Pass left", "to Zoë"} <= set(drawn(match.view(3)))


def test_the_picture_names_who_passed_the_marked_cards():
    view = played(deal_hands("hearts", *MIXED), PASSES, "pass").view(1)
    assert {"From Zoë", "You gave", "Hearts unbroken"} <= set(drawn(view))


def test_the_prompt_says_why_cards_are_held_back():
    match = unpassed(MIXED)
    assert "Lead the two of clubs" in text_at(match, 0)
    match = played(match, "2C AC")
    assert "No heart or queen of spades may go on the first trick" in text_at(match, 2)
    match = played(match, "8D 6C")
    assert "Lead any card but a heart." in text_at(match, 1)
    assert "Hearts are not broken yet." in text_at(match, 1)
    assert "Lead any card." in text_at(played(match, "KC 7H 7C 3C"), 1)


def test_points_taken_stand_beside_the_total():
    match = with_state(unpassed(MIXED), scores=(5, 40, 0, 0))
    match = played(match, "2C AC 8D 6C  KC QS 7C 3C  QC 7H 8C 4C")

    assert {"40 pts  ❤️ +14", "5 pts", "Hearts broken"} <= set(drawn(match.view(0)))
    assert "Bob: 40 points, and +14 this hand." in page_of(seated(match), 0).picture.alt


def test_a_hand_plays_itself_out_only_once_everyone_can_see_that_it_is_settled():
    match, early = Match.start("hearts", seed=b"x", losing_score=60, jack_bonus=True), 0
    while (seat := match.turn) is not None:
        view = match.view(seat)
        tricks = [] if view.is_passing else view.plays[:-1]
        gone = {str(play.card) for trick in tricks for play in trick}
        is_settled = {"QS", "JD", *ONE_SUIT_EACH[2].split()} <= gone
        assert bool(PACK.controls.forced(view)) == (is_settled or len(tricks) == 12)
        early += is_settled
        match = match.play(choose_move(view, "medium", Random(0)))
    assert early


def test_a_moon_is_drawn_told_and_heard():
    before = before_the_moons_last_card()
    after = to_end_of_hand(before)
    sheet = seated(after).but(sheet=True)

    assert "Zoë shot the moon!" in drawn(after.view(1).last_hand)
    assert "Alice shot the moon! Everyone else gets 26 points." in text_of(page_of(sheet, 1))
    assert Effect.MOON in effects(PACK, seated(before), sheet)


@pytest.mark.parametrize("locale", WORDS.languages)
def test_a_moon_can_be_read_in_every_language(locale):
    before = before_the_moons_last_card()
    sheet = to_end_of_hand(before).view(1).last_hand
    under_way = with_state(before, piles=sheet.piles, scores=(99,) * 4).view(1)
    look, names = Look(words=PACKS.words(locale)), [one.name for one in PLAYERS]

    for view in (under_way, sheet):
        assert faults(compose([view], SEATED, look, PACK.scene), names) == []


def test_the_lowest_score_is_first_in_places_nights_and_the_daily_deal():
    match = to_end_of_hand(with_state(unpassed(ONE_SUIT_EACH), scores=(10, 80, 0, 30)))

    assert match.scores == (10, 106, 26, 56)
    assert [len(placing(match, seat).ahead) for seat in range(4)] == [0, 3, 1, 2]
    assert lead_of(seated(match)) == 16
    people = [one.id for one in seated(match).people]
    moves = [MadeMove(seat, "play 2C", user_id) for seat, user_id in enumerate(people)]
    first, last, second, third = earned(seated(match), people, moves)
    assert first > second > third > last


def test_in_text_a_sheet_tells_the_last_trick():
    table = seated(to_end_of_hand(unpassed(ONE_SUIT_EACH)), text_only=True).but(sheet=True)

    assert "Last trick: " in text_of(page_of(table, 1))
