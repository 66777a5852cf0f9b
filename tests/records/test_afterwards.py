"""What people see and press once a game is over."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.store.people.preferences import HOUSE_RULES
from bot.table.model import Phase
from bot.table.preferences.house_rules import HouseRules
from bot.table.results.series import EVENING_SECONDS
from rules.chance import fingerprint
from rules.record import Record
from tests.records.club import finish


@pytest.fixture
async def table(room):
    """Alice and Bob have finished a game of Crazy 8's, of several hands, with one AI."""
    table = await room.start(friends=[room.bob], players=3, winning_score=120, skill="easy")
    await finish(room)
    return table


def wins(saved, seat):
    return int(seat in saved.match.winners)


async def test_a_card_shows_the_game_and_how_two_friends_compare(room, table):
    saved = await room.saved()

    own = await room.alice.slash("stats")
    his = await room.alice.slash("stats", member=room.bob)

    assert own.is_private
    assert own.picture.width == 1100
    assert f"Crazy 8's: {wins(saved, 0)} win" in own.alt
    assert "Against Easy" in own.alt
    assert f"you won {wins(saved, 0)}" in his.text
    assert f"Bob won {wins(saved, 1)}" in his.text
    assert "no results" in (await room.carol.slash("stats")).text
    assert "no results" in (await room.alice.slash("stats", where=room.alice.user.dm_channel)).text


async def test_someone_who_opts_out_is_hidden_until_they_come_back(room, table):
    board = await room.bob.slash("leaderboard")
    assert "Crazy 8's leaderboard" in board.text
    assert "Bob (you)" in board.text

    await room.bob.press(board, "Leave me off")

    assert "Bob" not in (await room.alice.slash("leaderboard", game="crazy-eights")).text
    assert (await room.alice.slash("stats", member=room.bob)).picture is None
    assert (await room.bob.slash("stats")).picture
    await room.bob.press(board, "List me again")
    assert "Bob (you)" in board.text
    await room.bob.pick(board, "Pick a game", "War")
    assert "Nobody is on this leaderboard" in board.text


@pytest.mark.thorough
async def test_a_series_runs_on_through_a_change_of_game(room, table):
    first = await room.saved()
    assert "Series" not in table.text

    games = await room.bob.press(table, "Another game")
    await room.bob.pick(games, "Pick a game", "War")

    lobby = room.table
    assert "Alice · invited" in lobby.alt
    assert "Series, after 1 game" in lobby.text
    assert f"Alice {wins(first, 0)}" in lobby.text
    await room.alice.press(room.messages()[-1], "Accept")
    await room.restart()
    await room.bob.press(lobby, "Start")
    second = await finish(room)
    assert "Series, after 2 games" in lobby.text
    assert f"Alice {wins(first, 0) + wins(second, 0)}" in lobby.text
    assert f"Bob {wins(first, 1) + wins(second, 1)}" in lobby.text


async def test_a_rematch_on_another_evening_starts_a_new_score(room, table):
    await room.wait(EVENING_SECONDS + 1)
    await room.alice.press(table, "Rematch")

    assert (await room.saved()).phase is Phase.LOBBY
    assert "Series" not in room.table.text


async def test_three_people_are_not_offered_a_game_for_two(room):
    table = await room.start(friends=[room.bob, room.carol], players=3, winning_score=1)
    await finish(room)

    games = await room.alice.press(table, "Another game")
    menu = games.control("Pick a game")

    assert {"war", "crazy-eights"}.isdisjoint(one["value"] for one in menu["options"])
    assert "don't know" in (await room.alice.send(games, menu["custom_id"], ["war"])).text
    assert (
        "players of this game" in (await room.add_friend("Dan").press(table, "Another game")).text
    )
    await room.alice.pick(games, "Pick a game", "Frogs")
    assert len((await room.saved()).seats) == 4


async def test_the_next_game_follows_the_house_rules(room, table):
    database, elsewhere = room.bot.database, room.add_channel("cards")
    rules = HouseRules(defaults={"concentration": {"pairs": 6}}, channels=(elsewhere.id,))
    await HOUSE_RULES.change(database, room.guild.id, lambda _: rules)
    assert str(elsewhere.id) in (await room.bob.press(table, "Rematch")).text

    await HOUSE_RULES.change(database, room.guild.id, lambda _: replace(rules, channels=()))
    games = await room.bob.press(table, "Another game")
    await room.bob.pick(games, "Pick a game", "Concentration")

    assert (await room.saved()).options.pairs == 6


async def test_anyone_can_step_through_the_replay_in_private(room, table):
    last = (await room.saved()).match.hand_number
    replay = await room.carol.press(table, "Replay")
    assert replay.is_private
    assert f"Hand 1 of {last} · The deal" in replay.text
    assert all(f"{name} holds" in replay.alt for name in ("Alice", "Bob"))
    assert {"Back", "Previous hand"}.isdisjoint(replay.labels)
    assert "GIF of the last hand" in replay.labels

    await room.carol.press(replay, "Next")
    assert "Move 1 of" in replay.text
    await room.carol.press(replay, "End of hand")
    ending = replay.text
    await room.restart()
    await room.carol.press(replay, "Next")
    assert f"Hand 2 of {last} · The deal" in replay.text
    await room.carol.press(replay, "Back")
    assert replay.text == ending

    await room.carol.pick(replay, "Jump to a hand", f"Hand {last} of")
    await room.carol.press(replay, "End of hand")
    assert "Next" not in replay.labels
    assert f"{max((await room.saved()).match.scores)} points" in replay.text
    address = replay.control("Back")["custom_id"].rpartition(":")[0]
    for nowhere in ("99.0", "0.99999", "-1.0", ""):
        assert "don't know" in (await room.carol.send(replay, f"{address}:{nowhere}")).text


@pytest.mark.thorough
async def test_a_game_of_one_hand_comes_whole_as_a_gif(room):
    table = await room.start("concentration", pairs=6)
    await finish(room)
    replay = await room.alice.press(table, "Replay")

    film = await room.alice.press(replay, "GIF of the game")

    assert len(film.file) < 10 * 2**20
    assert Image.open(BytesIO(film.file)).n_frames > 12


async def test_without_attach_files_it_is_all_in_words(room, table):
    room.deny_bot(room.channel, "attach_files")

    replay = await room.alice.press(table, "Replay")

    assert replay.file is None
    assert "Bob holds" in replay.text
    assert "Crazy 8's:" in (await room.alice.slash("stats")).text
    assert "Attach Files" in (await room.alice.press(table, "Record")).text


async def test_the_record_matches_the_fingerprint_shown_from_the_start_and_names_nobody(room):
    table = await room.start(friends=[room.bob], winning_score=1)
    shown = (await room.carol.more(table, "Rules")).text
    saved = await finish(room)

    file = (await room.bob.press(table, "Record")).file

    record = Record.read(file)
    assert record.check() == saved.match
    assert fingerprint(record.seed) in shown
    for trace in (room.alice.id, room.bob.id, room.guild.id, room.channel.id, "alice", saved.id):
        assert str(trace) not in file.decode().lower()


async def test_nothing_is_given_away_of_a_game_that_is_on_or_put_away_or_ended(room):
    table = await room.start()

    async def pry():
        saved = await room.saved()
        for action in ("record:", "replay:", "replay-at:0.0", "film:"):
            answer = await room.alice.send(table, f"do:{saved.id}:{action}")
            assert "isn't finished" in answer.text
            assert answer.file is None
        return saved.phase

    assert await pry() is Phase.PLAYING
    await room.wait(3 * 60 * 60)
    assert await pry() is Phase.PUT_AWAY
    await room.alice.press(table, "Resume")
    await room.alice.slash("end")
    assert await pry() is Phase.CLOSED
