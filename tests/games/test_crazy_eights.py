"""The party rules of Crazy 8's at the table: their buttons, words, sounds and pace."""

from dataclasses import replace

import pytest

from bot.chat.voice.table_sound import effects
from bot.conformance.limits import check_nothing_is_cut, check_page
from bot.games.kit import Effect, Reader
from bot.pages.game.second_tap import guarded, press_on
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.pacing import VITAL_HOLD
from bot.table.moves import play
from bot.table.moves.forced import secret_move
from rules.games.crazy_eights import EightsOptions, Last, Play
from tests.games.party import RULES, dealt, hoard
from tests.games.tables import NAMES, choices, move_controls, page_of, seated, text_of
from tests.in_process import InProcess
from tests.packs import PACKS, WORDS

PACK = PACKS["crazy-eights"]
STACKED = dealt("2H 5C 6C", "2S 10D JD", "8S 9D 3C").replay(["play 2H", "play 2S"])


def hand(match, seat=None, **how):
    return page_of(seated(match, **how), match.turn if seat is None else seat)


def labels(page):
    return [[one.label for one in block] for block in page.blocks if isinstance(block, tuple)]


def with_person(match, **preferences):
    table = seated(match)
    return table.with_seat(match.turn, person=replace(table.people[match.turn], **preferences))


@pytest.mark.parametrize("before", [dealt("5H 9C"), dealt("5S", top="9C").play("draw")])
def test_the_call_comes_first_and_stays_greyed_so_that_a_double_tap_plays_nothing(before):
    first, second = hand(before), hand(before.play("last"))

    assert labels(first) == labels(second)
    assert next(one.label for one in move_controls(second) if one.disabled) == "Last card!"
    assert next(iter(choices(first).items())) == ("Last card!", "last")
    assert "Call last card, then play." in first.blocks[0]
    assert "Called! Now play a card." in second.blocks[0]


def test_there_is_no_call_without_the_rule_or_with_another_number_of_cards():
    for match in (dealt("5H 9C", last_card=False), dealt("5H 9C 9D"), dealt("5H")):
        assert "Last card!" not in labels(hand(match))[0]


def test_the_hands_to_swap_with_are_counted_and_the_smallest_comes_first():
    match = dealt("7H 3C 4C", "3S 4S 5S 6S", "KD", players=4).play("play 7H")

    assert [*choices(hand(match)).items()] == [
        ("1 card: Carol", "swap 2"),
        ("3 cards: Dan", "swap 3"),
        ("4 cards: Bob", "swap 1"),
    ]
    assert "They get your 2 cards." in text_of(hand(match))


def test_with_one_opponent_the_swap_makes_itself():
    for players, move in ((2, "swap 1"), (3, "None")):
        match = dealt("7H 3C 4C", players=players).play("play 7H")
        assert str(play.unasked_move(seated(match))) == move


def test_drawing_a_stack_says_how_many_and_a_double_tap_draws_no_more():
    table, before = seated(STACKED), hand(STACKED)
    assert choices(before) == {"Draw 4": "draw"}
    assert "No two, so draw 4." in before.blocks[0]

    rows = [block for block in before.blocks if isinstance(block, tuple)]
    press = press_on(rows, rows[1][0].id, table, 3)
    after = seated(STACKED.play("draw"))
    assert labels(guarded(page_of(after, 2), after, press))[1] == ["✓ Draw 4"]


@pytest.mark.parametrize("text_only", [False, True])
def test_every_move_of_the_largest_hand_can_be_reached(text_only):
    match = hoard(8)
    for position in (match, match.play("play 7H")):
        page = hand(position, names=[name * 6 for name in NAMES], text_only=text_only)
        check_page(page)
        check_nothing_is_cut(page)
        offered = {one.id.split(":", 3)[-1] for one in move_controls(page)}
        assert offered == {*map(str, position.legal_moves())}


@pytest.mark.parametrize(
    "match",
    [
        dealt("5H 3C", stock=0),
        dealt("5S", top="9C", draw_one=True).play("draw"),
        dealt("2H 5C 6C", "2S 10D").play("play 2H"),
    ],
)
def test_nothing_is_played_for_someone_who_may_call(match):
    table = with_person(match, forced_moves=True).with_seat(match.turn, order="draw")

    assert Last() in match.legal_moves()
    assert play.unasked_move(table) is None
    assert secret_move(table) is None


async def test_an_easy_ai_forgets_its_own_call_but_never_that_of_someone_who_timed_out():
    async def chosen(**seat):
        table = seated(dealt("5H 3C", stock=0)).with_seat(0, level="easy", **seat)
        tables = (replace(table, seed=bytes([luck])) for luck in range(40))
        return {type(await AiPlayers(PACKS, InProcess()).choose(one)) for one in tables}

    assert await chosen(person=None, character="stardust") == {Last, Play}
    assert await chosen(covered_at=1) == {Last}


def test_the_next_player_alone_reads_so_in_their_first_line():
    def told(match):
        lines = {at: hand(match, at).blocks[0].splitlines()[0] for at in range(len(match.scores))}
        return {at: line for at, line in lines.items() if "next" in line}

    match = dealt("KH 5C 6C")
    assert told(match) == {1: "**Alice's turn.** You're next."}
    assert told(match.play("play KH")) == {6: "**Hugo's turn.** You're next."}
    assert told(dealt("5C", players=2)) == {}


@pytest.mark.parametrize(
    ("before", "move", "sound", "told"),
    [
        (
            dealt("2H 5C 6C", "2S 10D JD").play("play 2H"),
            "play 2S",
            Effect.STACK,
            "Bob played the two of spades. That makes 4 cards to draw.",
        ),
        (STACKED, "draw", Effect.BIG_DRAW, "Carol had to take 4 cards."),
        (
            dealt("5H 3C"),
            "play 5H",
            Effect.FORGOT,
            "Alice played the five of hearts, forgot to call last card and had to take 2 cards.",
        ),
        (
            dealt("7H 3C 4C", "KD").play("play 7H"),
            "swap 1",
            Effect.SWAP,
            "swapped hands with Bob (gave 2, got 1).",
        ),
    ],
)
def test_a_moment_is_heard_held_and_told(before, move, sound, told):
    old, new = seated(before), seated(before.play(move))

    assert sound in effects(PACK, old, new)
    assert play.hold(new) >= VITAL_HOLD
    assert told in page_of(new).picture.alt
    assert told in text_of(hand(new.match, 5, text_only=True))


def test_a_single_two_sounds_like_any_card_and_is_not_held():
    before = dealt("2H 5C 6C")
    after = seated(before.play("play 2H"))
    assert (effects(PACK, seated(before), after), play.hold(after)) == ([Effect.PLAY], 0)


def test_text_tells_the_stack_and_who_is_next():
    for told in (text_of(hand(STACKED, text_only=True)), page_of(seated(STACKED)).picture.alt):
        assert "The stack of twos is 4 cards." in told
        assert "Dan is next." in told


def test_a_reshuffle_does_not_part_the_draws_around_it():
    match = dealt("2H 5C 6C", "9D 10D", stock=1).replay(["play 2H", "draw"])
    told = PACK.story.tell(match.view(None).steps[-1].events, Reader(WORDS, NAMES))
    assert told == "Bob had to take 2 cards. The pile was shuffled into a new stock."


@pytest.mark.parametrize(
    ("match", "tip"),
    [
        (STACKED, "Twos add up."),
        (dealt("7H 3C 4C").play("play 7H"), "Whoever plays a seven"),
        (dealt("5H 3C"), "press **Last card!** before you play"),
        (dealt("5H 3C").play("last"), "press **Last card!** before you play"),
    ],
)
def test_a_beginner_is_told_each_rule_when_it_matters(match, tip):
    assert tip in text_of(page_of(with_person(match, is_beginner=True), match.turn))


def test_the_rules_are_those_that_are_played():
    def said(**options):
        rules = PACK.story.rules(EightsOptions(**options), WORDS)
        topics = ("another two", "dealt two cards", "**seven**", "Last card!", "shuffled", "empty")
        return [topic for topic in topics if topic in rules]

    assert said(twos_draw=True) == ["dealt two cards", "empty"]
    assert said(players=7) == ["shuffled"]
    assert said(twos_draw=True, **RULES) == ["another two", "**seven**", "Last card!", "shuffled"]
