"""Euchre at the table."""

from dataclasses import replace

import pytest

from bot.table.clocks.deadlines import QUIET_SECONDS
from bot.table.moves import play
from render import Look, Player
from render.paint.legibility import marks
from render.pictures import compose
from rules.games.euchre import Stage
from tests.games.playing import start
from tests.games.tables import NAMES, choices, move_controls, page_of, positions, seated, text_of
from tests.packs import PACKS, WORDS
from tests.play.turns import pings
from tests.rules.euchre_deals import after, dealt

ROUND = "pass, pass, pass, pass"
# Bob holds the left bower when hearts are trumps.
BOWER = after(
    dealt("AH AD 9C 10C QC", "JD 9D KC AC 9S", "KH JH 10S QS KS", upcard="JS"), f"{ROUND}, call H"
)


def plain(text):
    return text.replace("\ufe0f", "").replace("\ufe0e", "")


def panel(match, seat=None, step="", *, text_only=False):
    return page_of(seated(match, text_only=text_only), match.turn if seat is None else seat, step)


def labels(match, step=""):
    return {choice: plain(label) for label, choice in choices(panel(match, step=step)).items()}


def drawn(match, seat):
    players = [Player(name, "🐸") for name in NAMES[:4]]
    cloth = compose([match.view(seat)], players, Look(words=WORDS), PACKS["euchre"].scene)
    return [mark.what for mark in marks(cloth)]


@pytest.mark.parametrize(
    ("passes", "called", "alone"),
    [
        (0, "opponent Dan gets", "opponent Dan gets"),
        (1, "partner Dan gets", "nobody gets"),
        (3, "you get", "you get"),
    ],
)
def test_a_call_says_who_gets_the_upcard(passes, called, alone):
    match = dealt().replay(["pass"] * passes)

    assert labels(match)["call H"] == f"Call: {called} 9♥"
    assert labels(match, "alone")["alone H"] == f"Alone: {alone} 9♥"


@pytest.mark.parametrize("match", [dealt(), after(dealt(), ROUND)])
def test_going_alone_takes_a_second_tap_in_another_row(match):
    def rows(step):
        page = panel(match, step=step)
        moves = move_controls(page)
        found = [row for row in page.blocks if isinstance(row, tuple) and row[0] in moves]
        return [[one.id.split(":", 3)[-1] for one in row] for row in found]

    (calls, others), (lone_calls, way_back) = rows(""), rows("alone")

    assert {choice.split()[0] for choice in calls} == {"call"}
    assert (others, way_back) == (["step alone", "pass"], ["step"])
    assert lone_calls == [choice.replace("call", "alone") for choice in calls]
    assert "Carol would sit out" in text_of(panel(match, step="alone"))


def test_the_left_bower_is_marked_on_its_button_in_words_and_in_the_picture():
    match = after(BOWER, "AH")

    assert labels(match) == {"play JD": "J ♦ (trump)"}
    spelled = panel(match, text_only=True)
    assert [*choices(spelled)] == ["Jack of diamonds (left bower, a trump)"]
    assert "9 of spades; jack of diamonds (left bower, a trump)." in text_of(spelled)
    assert drawn(match, 1).count("hearts") == drawn(match, None).count("hearts") + 1


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("AH", "Your left bower, J♦, counts as ♥ hearts, so it follows suit."),
        ("AD", "Your left bower, J♦, counts as ♥ hearts, so it doesn't follow ♦ diamonds."),
        ("9C, AC, 10S, JC, JD", "The left bower, J♦, counts as ♥ hearts, so trumps were led."),
    ],
)
def test_a_player_is_told_why_the_left_bower_follows_or_not(moves, told):
    hands = ("AH AD 9C 10C QC", "JD 9D KC AC 9S", "KH JH 10S QS KS", "JC 9H 10H 10D QD")
    match = after(dealt(*hands, upcard="JS"), f"{ROUND}, call H, {moves}")

    assert told in plain(text_of(panel(match)))


def test_the_left_bower_goes_unmentioned_where_it_does_not_matter():
    assert "bower" not in text_of(panel(after(BOWER, "9C")))


@pytest.mark.parametrize("seat", [None, 0, 1, 2, 3])
def test_the_call_and_the_tricks_are_always_in_view(seat):
    match = after(dealt(), "alone H, discard JC, JH, 9C, 9H")

    assert {"Trumps", "Taken up", "1 trick", "0 tricks"} <= set(drawn(match, seat))
    for role in ("Dealer", "Alone", "Sits out"):
        assert any(role in what for what in drawn(match, seat))
    text = text_of(page_of(seated(match, text_only=True), seat))
    for fact in ("Trumps: hearts. Maker: ", "Dealer: ", "the nine of hearts", "alone", ": 1 trick"):
        assert fact in text


def test_only_the_dealer_reads_the_discard():
    table = seated(after(dealt(), "call H, discard JC"), text_only=True)

    for seat in (None, 0, 1, 2, 3):
        assert ("jack of clubs" in text_of(page_of(table, seat))) == (seat == 3)


def test_someone_who_sits_out_is_told_and_never_waited_for():
    match = after(dealt(), "alone H, discard JC")

    assert "You sit this hand out: your partner Alice" in text_of(panel(match, 2))
    assert "You sit out" in drawn(match, 2)
    while match.hand_number == 1:
        assert 2 not in seated(match).awaited
        assert not PACKS["euchre"].controls.has_move_left(match.view(2))
        match = match.play(match.legal_moves()[0])


def test_a_hand_that_all_pass_is_told_briefly():
    passed = replace(seated(after(dealt(), f"{ROUND}, {ROUND}")), sheet=True)
    match = next(one for one in positions("euchre") if any(one.scores))

    assert "Everyone passed, so nobody scores." in text_of(page_of(passed, 0))
    assert play.hold(passed) <= play.hold(replace(seated(match), sheet=True)) / 3


def test_a_hand_plays_itself_out_only_when_no_choice_can_change_the_score():
    def endings(match, hand):
        if match.hand_number != hand or match.turn is None:
            return {match.scores}
        return set().union(*(endings(match.play(move), hand) for move in match.legal_moves()))

    turns = [one for one in positions("euchre", winning_score=20) if one.turn is not None]
    forced = [one for one in turns if play.unasked_move(seated(one))]

    assert any(len(one.legal_moves()) > 1 for one in forced)
    assert all(len(endings(one, one.hand_number)) == 1 for one in forced)
    for match in turns:
        view = match.view(None)
        if view.stage is Stage.PLAY and view.side_tricks(view.maker + 1) >= 3:
            assert match in forced


async def test_a_notice_goes_to_the_lone_player_and_none_to_the_partner(room):
    friends = [room.alice, room.bob, room.add_friend("Cleo"), room.add_friend("Dev")]
    _, panels = await start(room, "euchre", friends=friends[1:])
    saved = await room.saved()
    by_id = {friend.id: friend for friend in friends}
    maker, partner = (by_id[saved.seats[(saved.turn + way) % 4].person.id] for way in (0, 2))

    await maker.press(panels[maker], "Go alone…")
    await maker.press(panels[maker], panels[maker].labels[0])
    await room.play(panels, until=lambda now: now.turn == saved.turn)
    await room.wait(QUIET_SECONDS + 1)

    assert "You sit this hand out" in panels[partner].text
    assert not panels[partner].moves
    assert pings(room, maker) or "your turn" in maker.dms[-1].text
    assert not pings(room, partner)
    assert not any("your turn" in message.text for message in partner.dms)


async def test_two_friends_play_a_whole_game_by_buttons(room):
    table, panels = await start(room, "euchre", friends=[room.bob], winning_score=1)

    await room.play(panels)

    assert "Rematch" in table.labels
    assert "makers took" in table.text


def test_the_column_of_a_sheet_holds_only_points_and_adds_up():
    ended = next(one for one in positions("euchre") if all(one.scores)).view(0).last_hand
    players = [Player(name, "🐸") for name in NAMES[:4]]
    cloth = compose([ended], players, Look(words=WORDS), PACKS["euchre"].scene)
    shown = [mark.what for mark in marks(cloth)]

    # A line's number is drawn before its words.
    columns = [shown[at - 1 : at + 2 : 2] for at, one in enumerate(shown) if one == "Score before"]
    assert sorted(sum(map(int, column)) for column in columns) == sorted(ended.scores[:2])
