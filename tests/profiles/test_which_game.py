"""A newcomer can tell the games apart: for how many, how long, and luck or skill."""

import re

import pytest

from tests.packs import PACKS
from tests.records.club import finish


def described(message, placeholder):
    return {one["value"]: one["description"] for one in message.control(placeholder)["options"]}


@pytest.mark.parametrize("command", ["help", "stats"])
async def test_each_game_is_told_in_one_line(room, command):
    told = described(await room.alice.slash(command), "Read a game's rules")

    assert [*told] == [*PACKS]
    for line in told.values():
        assert re.fullmatch(r"[\d–]+ players( in teams)? · [\d–]+ min · .*(luck|skill)", line)
    assert re.fullmatch(r"2 players · \d+ min · all luck", told["war"])
    assert told["concentration"].endswith("mostly skill")
    assert told["crazy-eights"].endswith("mostly luck")


async def test_another_game_gives_the_length_that_its_lobby_will(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.start("concentration", friends=[room.bob], pairs=6)
    await finish(room)
    offer = await room.alice.press(table, "Another game")
    quick, full = re.search(r"(\d+)–(\d+) min", described(offer, "Pick a game")["frogs"]).groups()

    await room.alice.pick(offer, "Pick a game", "Frogs")

    assert (
        f"**Takes about {full} minutes**\n-# A quick game takes about {quick} min"
        in room.table.text
    )


async def test_two_quick_presses_of_share_post_once_and_without_the_menu(room):
    room.deny_bot(room.channel, "attach_files")
    await room.start("concentration", pairs=6)
    await finish(room)

    for command in ("stats", "leaderboard"):
        before, own = len(room.messages()), await room.alice.slash(command)
        share = own.control("Share")["custom_id"]
        room.alice.tap(own, share)
        room.alice.tap(own, share)
        await room.settle()
        await room.alice.send(own, share)

        assert len(room.messages()) == before + 1
        assert not room.messages()[-1].controls
        assert own.text == "Shared with the channel."
