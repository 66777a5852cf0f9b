"""Hearts, Spades, Euchre and Gin Rummy in nights, daily deals, slow games and records."""

import re
from io import BytesIO
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from bot.daily.deal import lead_of
from bot.night.model import Stage
from bot.night.rounds import BREAK_SECONDS
from bot.runtime.daily import dailies
from bot.table.model import Phase
from bot.table.moves import play
from bot.table.options import DAY
from tests.daily.test_playing import begin, table_id
from tests.games.playing import start
from tests.harness.room import open_room
from tests.nights.conftest import repeatable_nights as repeatable_nights
from tests.nights.evening import Evening
from tests.packs import PACKS
from tests.records.club import finish, play_on
from tests.selection import THOROUGH

GAMES = ("hearts", "spades", "euchre", "gin-rummy")
FILMED = GAMES if THOROUGH else GAMES[:1]
FORGED = (
    *("step", "step knock", "step alone", "step nil", "step 11", "step 99", "step pick 2C 3C"),
    *("step confirm", "bid 14", "bid -1", "alone X", "knock", "pass 2C", "play 2C 3C", "order x"),
)


def merit(table, at):
    return table.dealt.scores[at] * (-1 if table.game.id == "hearts" else 1)


async def play_out(room, table_id, **how):
    """Random moves in everyone's name, without the cost of showing each."""
    with room.env._bot_scope():
        await room.bot.tables.change(table_id, lambda table, now: play_on(table, now, **how))
    await room.settle()
    return await room.bot.tables.store.load(table_id)


async def slow_game(room, game, **options):
    """Alice and Bob, with a day for each turn, in text."""
    room.deny_bot(room.channel, "create_public_threads", "attach_files")
    for friend in (room.alice, room.bob):
        await friend.slash("profile", text_only=True)
    lobby = await room.alice.slash(f"play {game}", **options)
    await room.bob.press(lobby, "Join")
    await room.alice.pick(lobby, menu_of(lobby), "Slow game")
    await room.alice.press(room.table, "Start")
    assert (await room.saved()).setup.turn_time == DAY


def menu_of(lobby):
    names = (one.get("placeholder", "") for one in lobby.controls)
    return next(name for name in names if name.startswith("Ways to play"))


@pytest.mark.parametrize("game", GAMES)
async def test_a_night_of_five_gives_more_points_for_a_better_score(room, game):
    evening = await Evening.started(room, 5, game=game, rounds=2)
    totals = dict.fromkeys((await evening.points()), 0)

    for _ in range(2):
        tables = [await play_out(room, one.id) for one in await evening.tables()]
        assert sum(len(table.people) for table in tables) == 5
        for table, sitting in zip(tables, (await evening.night()).sittings, strict=True):
            seats = [at for at, seat in enumerate(table.seats) if seat.person]
            for at in seats:
                totals[table.seats[at].person.name] += sitting.points[at]
                assert (sitting.points[at] == 100) == (table.dealt.winners in own_side(table, at))
                for other in seats:
                    is_better = merit(table, at) > merit(table, other)
                    assert (sitting.points[at] > sitting.points[other]) == is_better
        await room.wait(BREAK_SECONDS + 1)

    assert (await evening.night()).stage is Stage.FINISHED
    assert await evening.points() == totals


def own_side(table, at):
    return [side for side in table.options.sides if at in side]


@pytest.mark.parametrize("game", GAMES)
async def test_a_daily_deal_is_the_same_for_all_and_its_board_has_the_best_first(
    room, monkeypatch, luck, game
):
    assert dailies.is_fit(PACKS[game])
    monkeypatch.setattr(dailies, "is_fit", lambda pack: pack.id == game)
    seeded = SimpleNamespace(
        token_bytes=luck.randbytes, token_hex=lambda size: luck.randbytes(size).hex()
    )
    monkeypatch.setattr(dailies, "secrets", seeded)
    room.deny_bot(room.channel, "attach_files")
    panels = {friend: await begin(friend) for friend in (room.alice, room.bob, room.carol)}
    assert len({panel.text for panel in panels.values()}) == 1

    leads = {}
    for seed, (friend, panel) in enumerate(panels.items()):
        own, rng = table_id(panel), Random(seed)
        while (await room.bot.tables.get(own)).revision < 14:  # which is past the pass in Hearts
            assert await friend.move(panel, rng) is None
        table = await play_out(room, own)
        rivals = (at for at in range(len(table.seats)) if at not in own_side(table, 0)[0])
        assert lead_of(table) == merit(table, 0) - max(merit(table, at) for at in rivals)
        leads[table.people[0].name] = lead_of(table)

    board = (await room.add_friend("Dan").slash("daily")).text
    shown = [leads[name] for name in sorted(leads, key=board.index)]
    assert shown == sorted(shown, reverse=True) and shown[0] > shown[-1]


async def test_a_slow_pass_that_is_half_made_outlasts_a_restart(database_location, errors, luck):
    async with open_room(database_location) as room:
        await slow_game(room, "hearts")
        hers, his = room.alice.dms[-1], room.bob.dms[-1]
        dealt = (await room.saved()).dealt
        for _ in range(4):
            await room.alice.move(hers)
        await room.bob.move(his)

        await room.restart(down_for=3600)
        await room.wait(DAY / 2)
        his = await room.bob.slash("hand")
        for _ in range(3):
            await room.bob.move(his)

        saved = await room.saved()
        assert not saved.is_choosing and len(saved.present) == 2
        for at in (0, 1):
            assert {*saved.dealt.view(at).passed} == {*dealt.view(at).hand[:3]}


async def test_bags_outlast_a_restart_in_the_middle_of_a_hand(database_location, errors, luck):
    def has_bags(table):
        view = table.dealt.view(None)
        return view.last_hand and view.led and any(one.bags_left for one in view.last_hand.tallies)

    async with open_room(database_location) as room:
        await slow_game(room, "spades")
        own = (await room.saved()).id
        with room.env._bot_scope():
            await room.bot.tables.change(own, lambda table, now: bid_low(table, now, has_bags))
        await room.settle()
        before = (await room.bot.tables.get(own)).dealt.view(0)

        await room.restart(down_for=3600)

        after = (await room.saved()).dealt.view(0)
        assert after == before
        carried = [side.bags_left for side in before.last_hand.tallies]
        assert [side.bags - side.new_bags for side in after.tallies] == carried != [0, 0]


def bid_low(table, now, until):
    """Everyone bids 2, so that there are bags."""
    while not until(table):
        table = play.put_sheet_down(table, now)
        is_bidding = table.dealt.view(None).is_bidding
        table = play.play_unasked(
            table, now, "bid 2" if is_bidding else table.dealt.legal_moves()[0]
        )
    return table


@pytest.mark.spread(1)
@pytest.mark.parametrize("game", FILMED)
async def test_a_finished_game_has_a_replay_a_gif_and_a_record_that_verifies(
    database_location, errors, luck, tmp_path, game
):
    async with open_room(database_location) as room:
        table, _ = await start(room, game, friends=[room.bob], **PACKS[game].short)
        saved = await finish(room)
        await room.restart()
        replay = await room.carol.press(table, "Replay")
        await room.carol.press(replay, "Next")
        assert "Move 1 of" in replay.text and "Bob" in replay.alt
        [gif] = [label for label in replay.labels if label.startswith("GIF")]
        film = (await room.carol.press(replay, gif)).file
        (tmp_path / "record.json").write_bytes((await room.bob.press(table, "Record")).file)

    assert Image.open(BytesIO(film)).n_frames > 12
    verified = CliRunner().invoke(app, ["verify", str(tmp_path / "record.json")])
    assert verified.exit_code == 0
    for at in saved.dealt.winners:
        assert f"Seat {at}: {saved.dealt.scores[at]} (wins)" in verified.output


@pytest.mark.parametrize("how", ["leaves", "is covered"])
async def test_a_pass_goes_on_without_someone_who_stops_half_way(room, how):
    room.deny_bot(room.channel, "attach_files")
    _, panels = await start(room, "hearts", friends=[room.bob])
    await room.bob.move(panels[room.bob])
    for _ in range(4):
        await room.alice.move(panels[room.alice])

    await (room.bob.slash("leave") if how == "leaves" else room.wait(121))

    saved = await room.saved()
    assert (saved.phase, saved.awaited) == (Phase.PLAYING, [0])
    assert len(saved.dealt.view(0).received) == 3
    assert panels[room.alice].moves


@pytest.mark.parametrize("leaver", [0, 2])
async def test_a_lone_hand_is_played_out_when_the_maker_or_the_partner_leaves(room, leaver):
    room.deny_bot(room.channel, "attach_files")
    friends = [room.alice, room.bob, room.carol, room.add_friend("Dan")]
    _, panels = await start(room, "euchre", friends=friends[1:])
    while (saved := await room.saved()).turn != 0:
        await friends[saved.turn].press(panels[friends[saved.turn]], "Pass")
    await room.alice.press(panels[room.alice], "Go alone…")
    await room.alice.move(panels[room.alice])
    assert "You sit this hand out" in panels[room.carol].text

    await friends[leaver].slash("leave")
    await room.play(panels, until=lambda table: table.dealt.hand_number == 2)

    saved = await room.saved()
    ended = saved.dealt.view(None).last_hand
    assert (ended.maker, ended.sitting_out, sum(ended.tricks_won)) == (0, 2, 5)
    assert len(saved.present) == 3
    assert not any(seat.missed for seat in saved.seats if seat.person)


@pytest.mark.parametrize("game", GAMES)
async def test_forged_and_stale_controls_change_nothing_and_show_no_other_hand(room, game):
    room.deny_bot(room.channel, "attach_files")
    table, panels = await start(room, game, friends=[room.bob])
    saved = await room.saved()
    mover = (room.alice, room.bob)[saved.awaited[0]]
    rival = room.bob if mover is room.alice else room.alice
    secret = re.search(r"(Your hand|Deadwood \d+): .*", (await mover.slash("hand")).text)[0]
    real = panels[mover].moves[0]["custom_id"].split(":")[-1]
    public = table.text

    for choice in (*FORGED, real):
        for friend in (mover, rival, room.carol):
            # Everyone may pick at once, so a real control is harmless only when it is stale.
            revision = saved.revision + (choice == real and friend is not room.carol)
            await friend.send(table, f"move:{saved.id}:{revision}:{choice}")
            assert table.text == public

    assert (await room.saved()).dealt == saved.dealt
    for onlooker in (rival, room.carol):
        assert not any(secret in one.text for one in (*onlooker.sees(), *onlooker.dms))
