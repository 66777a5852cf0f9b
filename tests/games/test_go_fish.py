"""Go Fish at the table."""

import re

import pytest

from bot.games.kit import key
from bot.layout import Picture
from rules.games.go_fish import Asked, Booked
from tests.games.playing import alts, start, story, whose_turn
from tests.games.tables import (
    NAMES,
    choices,
    move_controls,
    page_of,
    positions,
    seated,
    sensibly,
    text_of,
)
from tests.packs import PACKS


def move_labels(panel):
    return [control["label"] for control in panel.moves]


def told_to(match, seat):
    return story(text_of(page_of(seated(match, text_only=True), seat)))


def test_the_names_stand_above_the_ranks_that_wait_for_them():
    match = next(positions("go-fish"))

    buttons = move_controls(page_of(seated(match), match.turn))

    assert all(one.label.startswith("Ask ") and not one.disabled for one in buttons[:3])
    assert buttons[3:] and all(one.disabled for one in buttons[3:])


async def test_you_pick_an_opponent_and_can_change_your_mind_before_the_rank(room):
    _, panels = await start(room, "go-fish", friends=[room.bob, room.carol], players=3)
    saved = await room.saved()
    friend, hand = [*panels.items()][saved.turn]
    first, second = move_labels(hand)  # the ranks wait until someone is picked

    await friend.press(hand, first)
    assert f"You are asking **{first.removeprefix('Ask ')}**." in hand.text
    assert not {first, second} & {*move_labels(hand)}
    await friend.press(hand, "Back")
    assert move_labels(hand) == [first, second]
    await friend.press(hand, second)
    assert (await room.saved()).revision == 0
    await friend.press(hand, move_labels(hand)[0])

    ask = (await room.saved()).match.view(None).last_ask
    assert f"Ask {saved.seats[ask.opponent].person.name}" == second


@pytest.mark.parametrize("players", [3, 6])
async def test_the_first_live_button_always_leads_on(room, players):
    _, panels = await start(room, "go-fish", players=players)
    hand, before = panels[room.alice], (await room.saved()).revision

    for _ in range(2):
        await room.alice.press(hand, move_labels(hand)[0])

    assert (await room.saved()).revision > before


async def test_with_one_opponent_there_is_only_the_rank(room):
    _, panels = await start(room, "go-fish", friends=[room.bob], players=2)
    mover, _ = await whose_turn(room)
    assert not any(label.startswith("Ask") for label in move_labels(panels[mover]))

    await mover.move(panels[mover])

    assert (await room.saved()).revision == 1


@pytest.mark.parametrize("step", ["", "9", "-1", "1.0", "01", "bob", "1 2", "<@1>", "own seat"])
def test_a_step_that_names_no_opponent_is_no_step(step):
    match = next(positions("go-fish"))
    step = str(match.turn) if step == "own seat" else step

    assert page_of(seated(match), match.turn, step) == page_of(seated(match), match.turn)


def test_every_legal_ask_can_be_reached_and_no_other():
    for match in list(positions("go-fish", choose=sensibly))[:-1]:
        table, reached = seated(match), set()
        for choice in choices(page_of(table, match.turn)).values():
            step = choice.removeprefix("step ")
            offered = choices(page_of(table, match.turn, step)).values()
            reached |= {one for one in offered if not one.startswith("step")}
        assert reached == {str(move) for move in match.legal_moves()}


async def test_each_ask_is_a_frame_of_its_own(room):
    _, panels = await start(room, "go-fish", books_to_win=1)
    await room.alice.move(panels[room.alice])
    since, before = (await room.saved()).revision, len(room.requests)
    await room.play(panels, until=lambda saved: saved.revision > since + 8)
    saved = await room.saved()
    asks = [event for event in saved.match.view(None).events if isinstance(event, Asked)]

    stories = {alt for alt in alts(room.requests[before:]) if "Your hand" in alt}

    assert len(asks) - since > 4
    assert len(stories) >= len(asks) - since - (saved.turn is None)


def test_nobody_is_told_of_more_than_the_last_round_even_when_sitting_out():
    sat_out = 0
    for match in list(positions("go-fish", 3, players=6))[1:-1]:
        for seat in (None, *range(6)):
            turns = [line.split()[0] for line in told_to(match, seat)]
            assert 0 < len(turns) == len(set(turns))
        sat_out += not match.state.stock and not all(match.state.hands)
    assert sat_out > 6


async def test_the_deal_itself_can_end_the_game(room):
    table, _ = await start(room, "go-fish", players=6, match_pairs=True, books_to_win=1)

    assert (await room.saved()).revision == 0
    assert "The books in the deal settled it" in table.text
    assert "'s books: " in table.alt
    assert "Rematch" in table.labels


def test_you_are_reminded_of_your_own_last_ask_and_draw():
    played = list(positions("go-fish", choose=sensibly))
    missed = next(at for at in range(9) if played[at].turn == 0 and played[at + 1].turn == 1)
    again = next(match for match in played[missed + 1 :] if match.turn == 0)

    first, *others = told_to(again, 0)

    assert re.search(r"^You .*asked \w+ for \w+\. Go fish! You drew", first)
    assert others[-1].startswith("Dan")


@pytest.mark.parametrize("players", [3, 6])
def test_text_and_alt_text_tell_all_that_you_lost_and_every_book(players):
    lost = 0
    for match in list(positions("go-fish", choose=sensibly, players=players))[1:-1]:
        view = match.view(match.turn)
        page = page_of(seated(match), match.turn)
        alt = next(block.alt for block in page.blocks if isinstance(block, Picture))
        events = [one for _, turn in PACKS["go-fish"].story.recent_turns(view) for one in turn]
        for told in (alt, " ".join(told_to(match, match.turn))):
            for one in events:
                if isinstance(one, Asked) and one.given and one.opponent == view.seat:
                    assert re.search(rf"got \w+ {key(one.rank)}\w* from you", told)
                    lost += 1
                elif isinstance(one, Booked):
                    assert re.search(rf"books? of [\w, ]*{key(one.rank)}", told)
    assert lost


def test_the_result_tells_the_winning_ask():
    *_, last, over = positions("go-fish", choose=sensibly)

    text = text_of(page_of(seated(over), last.turn))

    assert re.search(r"You got .* from \w+ and made a book of \w+!", text)


@pytest.mark.parametrize("players", [2, 6])
def test_a_turn_in_text_never_drops_your_own_last_ask(players):
    asked = {}
    for match in list(positions("go-fish", choose=sensibly, players=players))[1:-1]:
        ask = match.view(None).last_ask
        asked[ask.seat] = ask
        if own := asked.get(match.turn):
            told = told_to(match, match.turn)
            rank, whom = key(own.rank), NAMES[own.opponent]
            said = rf"^You .*(asked {whom} for {rank}|got \w+ {rank}\w* from {whom})"
            assert any(re.search(said, line.replace("Go fish! You", "")) for line in told), told
