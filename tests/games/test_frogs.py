"""Frogs in the Pond at the table."""

from itertools import islice

from bot.pages.game.page import hint_page
from rules.ai import Advice
from rules.ai.frogs import LeavesToPartner
from rules.games.frogs import SPADE_JACK, Play, TrickTaken, value
from tests.games.playing import start, story
from tests.games.tables import NAMES, choices, page_of, positions, seated, text_of
from tests.harness.room import SLOW_BEAT
from tests.packs import PACKS, WORDS

VALUES = "Points: ten = 10, five = 5, ace = 4, king = 3, queen = 2, jack = 1"


def test_the_buttons_are_the_cards_that_may_be_played():
    for match in islice(positions("frogs"), 40):
        offered = [[*choices(page_of(seated(match), seat)).values()] for seat in range(4)]
        assert offered.pop(match.turn) == [str(move) for move in match.legal_moves()]
        assert offered == [[]] * 3


def test_the_alt_text_recalls_what_the_cards_are_worth():
    for penalty, ending in ((False, "."), (True, ", jack of spades = -10.")):
        match = next(positions("frogs", spade_jack_penalty=penalty))
        assert VALUES + ending in page_of(seated(match), match.turn).picture.alt


def test_in_text_each_button_says_what_its_card_is_worth():
    match = next(positions("frogs"))

    for label, choice in choices(page_of(seated(match, text_only=True), match.turn)).items():
        points = value(match.game.parse(choice).card, match.options)
        assert (f"({points} point" in label) == (points > 0)


def test_a_hint_to_give_a_partner_the_jack_of_spades_says_what_it_costs():
    match = next(positions("frogs", teams=True, spade_jack_penalty=True))
    advice = Advice(Play(SPADE_JACK), LeavesToPartner(2, -10))

    text = text_of(hint_page(WORDS, PACKS["frogs"], seated(match), 0, advice))

    assert "Your partner Carol is winning the trick, so this costs your team 10 points" in text


def test_the_rules_account_for_every_card_and_for_the_next_hand():
    rules = PACKS["frogs"].story.rules(next(positions("frogs")).options, WORDS)

    assert "twos of clubs and diamonds are taken out" in rules
    assert "After the tenth trick the cards are dealt again" in rules


def test_a_trick_is_told_with_its_taker_its_frog_and_its_points():
    match = next(islice(positions("frogs"), 4, None))
    trick = match.view(None).last_trick

    cards, catch = story(text_of(page_of(seated(match, text_only=True))))

    assert cards.count(" of ") == 4
    frog = f"{trick.frog.rank.name} of {trick.frog.suit.name}".lower()
    assert catch.startswith(
        f"{NAMES[trick.winner]} took the trick and its frog, the {frog}, for {trick.points} point"
    )


async def test_a_finished_trick_stays_before_an_ai_leads_the_next(slow_room):
    _, panels = await start(slow_room, "frogs")
    hand = panels[slow_room.alice]
    while True:
        saved = await slow_room.saved()
        events = saved.match.view(None).steps[-1].events
        if events and isinstance(events[-1], TrickTaken) and saved.turn != 0:
            break
        await (slow_room.alice.move(hand) if hand.moves else slow_room.wait(SLOW_BEAT / 4))

    await slow_room.wait(2 * SLOW_BEAT)
    assert "took the trick" in hand.alt
    assert (await slow_room.saved()).revision == saved.revision

    await slow_room.wait(0.6 * SLOW_BEAT)
    assert (await slow_room.saved()).revision == saved.revision + 1


async def test_friends_choose_to_be_partners_and_share_a_score(room):
    table = await room.alice.slash("play frogs", teams=True, winning_score=20)
    await room.bob.press(table, "Join")

    await room.bob.pick(table, "Choose your partner", "Alice")
    hers = await room.alice.press(table, "Start")
    await room.play({room.alice: hers, room.bob: room.bob.dms[0]})

    saved = await room.saved()
    assert (saved.seat_of(room.alice.id), saved.seat_of(room.bob.id)) == (0, 2)
    assert f"Alice and Bob: {saved.match.scores[0]} point" in table.alt
    assert f"You and Bob: {saved.match.scores[0]} point" in hers.alt
