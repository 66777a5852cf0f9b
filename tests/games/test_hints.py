"""Hints: when they are offered, and how they read."""

import re
from dataclasses import fields
from itertools import islice, product
from random import Random

import pytest

from bot.wording.reader import Reader
from rules import GAMES, Card, Rank, Suit
from rules.ai.advice import Advice, Reason
from rules.ai.euchre import reasons as euchre_reasons
from rules.ai.hearts.reasons import Why
from rules.ai.spades.reasons import Aim
from rules.pictures import DECKS
from tests.games.playing import start, whose_turn
from tests.games.tables import NAMES, positions
from tests.packs import OF_LUCK, PACKS, WITH_LEVELS, WORDS

SAMPLES = {
    bool: [False, True],
    int: [0, 1, 2],
    float: [0.0, 0.4, 1.0],
    Card: [Card.parse("KC")],
    Card | None: [None, Card.parse("KC")],
    Why: [*Why],
    Aim: [*Aim],
    euchre_reasons.Why: [*euchre_reasons.Why],
    Rank: [Rank.SIX],
    Suit: [Suit.HEARTS],
    tuple[int, int]: [(3, 7)],
    type(DECKS["animals"][0]): [DECKS["animals"][0]],
}


def reasons_of(game):
    package = PACKS[game].ai.choose.__module__
    return [kind for kind in Reason.__subclasses__() if kind.__module__.startswith(package)]


def test_every_kind_of_reason_belongs_to_a_game():
    assert {kind for game in WITH_LEVELS for kind in reasons_of(game)} == {*Reason.__subclasses__()}


@pytest.mark.parametrize("game", WITH_LEVELS)
def test_every_kind_of_reason_has_words_of_its_own(game):
    story, move, said = PACKS[game].story, GAMES[game].moves[0], {}
    for kind in reasons_of(game):
        for facts in product(*(SAMPLES[field.type] for field in fields(kind))):
            hint = story.advice(Advice(move, kind(*facts)), Reader(WORDS, NAMES, seat=3))
            assert re.fullmatch(r"[A-Z].+\. [A-Z].+[.!]", hint)
            assert len(hint) <= 120
            assert said.setdefault(hint, kind) is kind
    assert said


@pytest.mark.parametrize("game", WITH_LEVELS)
def test_a_hint_is_spelled_out_for_a_screen_reader(game):
    for match in islice(positions(game), 8):
        advice = PACKS[game].ai.advise(match.view(match.turn), Random(0))
        assert PACKS[game].story.advice(advice, Reader(WORDS, NAMES, match.turn, True)).isascii()


@pytest.mark.spread(2)
@pytest.mark.parametrize("game", WITH_LEVELS)
async def test_alone_a_hint_is_private_and_moves_nothing(room, game):
    await room.spare_pictures()
    _, panels = await start(room, game)
    before = await room.saved()

    hint = await room.alice.press(panels[room.alice], "Hint")

    assert hint.is_private
    assert re.match(
        r"\*\*Hint:\*\* (Flip|Take|Play|Draw|Ask|Pass|Bid|Call|Go alone|Discard)", hint.text
    )
    assert (await room.saved()).revision == before.revision


@pytest.mark.parametrize("game", ["concentration", "go-fish"])
async def test_against_a_friend_there_is_no_memory_aid(room, game):
    _, panels = await start(room, game, friends=[room.bob], players=2)
    mover, _ = await whose_turn(room)
    assert "Hint" not in panels[mover].labels

    refusal = await mover.send(panels[mover], f"do:{(await room.saved()).id}:hint:")

    assert "**Hint:**" not in refusal.text


async def test_against_a_friend_a_game_without_memory_still_has_hints(room):
    _, panels = await start(room, "crazy-eights", friends=[room.bob], players=2)
    mover, other = await whose_turn(room)

    assert "Hint" in panels[mover].labels
    assert "Hint" not in panels[other].labels


@pytest.mark.parametrize("game", OF_LUCK)
async def test_a_game_of_luck_has_no_hints(room, game):
    _, panels = await start(room, game)

    assert panels[room.alice].moves
    assert "Hint" not in panels[room.alice].labels
