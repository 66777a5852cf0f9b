"""Every way to be told no."""

import sqlite3
from contextlib import closing

from tests.snapshots.playing import start
from tests.snapshots.recording import Scenario
from tests.snapshots.transcript import find

MOST_HOSTED = 20


def address(table, action):
    """The custom id of an action that this table does not show now, as an older message would."""
    return f"do:{table.controls[0]['custom_id'].split(':')[1]}:{action}"


async def without_pictures(seen):
    with seen.muted():
        for friend in (seen.alice, seen.bob, seen.carol):
            await friend.slash("profile", text_only=True)


async def without_a_table(seen):
    alice, room = seen.alice, seen.room
    await alice.slash("table")
    await alice.slash("resume")
    page = await alice.slash("profile")
    await alice.send(page, "do:0123456789ab:join:")
    await alice.send(page, "nonsense")
    await alice.send(page, "do::house:")
    for name in (" ", "x" * 40, "You"):
        await alice.send(page, "do::profile-name:", name)
    await alice.slash("stats", where=alice.user.dm_channel, member=seen.bob.user)
    await alice.slash("play war", where=room.add_channel("mute", bot_lacks=["send_messages"]))
    known = room.env.backend.commands[None]
    known["retired", 1] = known["hand", 1] | {"name": "retired"}
    await alice.slash("retired")
    room.env._errors.pop()  # simcord counts an unknown command against the bot
    manager = seen.add_friend("Mona", manage_guild=True)
    page = await manager.slash("settings")
    await manager.send(page, "do::house-channels:", room.add_channel("cards"))
    await alice.slash("play war")


async def in_a_lobby(seen):
    alice, bob, carol, room = seen.alice, seen.bob, seen.carol, seen.room
    await without_pictures(seen)
    dan, robot = seen.add_friend("Dan"), seen.add_friend("Robot", bot=True)
    here = room.add_channel("secret", hidden_from=[dan])
    table = await alice.slash("play crazy-eights", where=here, players=3)
    await bob.press(table, "Start")
    await bob.press(table, "Leave")
    await bob.slash("end", where=here)
    await alice.press(table, "Join")
    await alice.slash("hand", where=here)
    await alice.send(table, address(table, "just-us:"))
    await alice.send(await alice.slash("tables"), address(table, "start:"))
    await bob.press(table, "Join")
    for guest in (alice, robot, bob, dan, carol, carol):
        await alice.slash("invite", where=here, friend=guest)
    await bob.press(room.messages(here)[-1], "Accept")
    await alice.send(table, address(table, "set:players"), 2)
    await alice.send(table, address(table, "level:1"), "easy")
    await alice.send(table, address(table, "partner:"), 1)
    erin = seen.add_friend("Erin")
    await erin.press(table, "Join")
    await erin.send(table, address(table, f"accept:{erin.id}"))
    await alice.send(table, address(table, "set:invite_only=true"))
    await erin.press(table, "Join")
    room.fail("POST", f"/channels/{here.id}/threads", status=403, code=50013)
    await erin.press(await erin.slash("play war", where=here), "Play in a new thread")


async def bad_options(seen):
    alice = seen.alice
    await without_pictures(seen)
    typed = {
        "crazy-eights": ["players=9", "winning_score=x", "twos_draw=3", "skill=1", "colour=1"],
        "concentration": ["pairs=7", "deck=cars", "turn_time=1"],
        "go-fish": ["books_to_win=0", "books_to_win=null"],
        "frogs": ["players=3"],
        "war": ["face_down=4"],
    }
    for game, settings in typed.items():
        table = await alice.slash(f"play {game}")
        for setting in settings:
            await alice.send(table, address(table, f"set:{setting}"))
        with seen.muted():
            await alice.slash("end")


async def in_a_game(seen):
    alice, bob, carol, room = seen.alice, seen.bob, seen.carol, seen.room
    await without_pictures(seen)
    table, panels = await start(alice, "go-fish", friends=[bob, carol], players=4)
    mover = next(friend for friend, panel in panels.items() if panel.moves)
    waiter = bob if mover is alice else alice
    prefix = panels[mover].moves[0]["custom_id"].rsplit(":", 1)[0]
    await waiter.send(panels[waiter], f"{prefix}:step 1")
    await mover.send(panels[mover], f"{prefix}:fly")
    await mover.send(await mover.slash("tables"), f"{prefix.rsplit(':', 1)[0]}:999:fly")
    for action in ("hint:", "leave:", "resume:", "replace:", "record:", "rematch:"):
        await alice.send(table, address(table, action))
    await carol.slash("leave")
    await carol.send(table, address(table, "take:3"))
    await start(alice, "frogs", where=room.add_channel("other"))
    await alice.slash("hand", where=alice.user.dm_channel)
    await seen.wait(3 * 3600)
    await carol.press(table, "Resume")
    await alice.send(table, address(table, "hint:"))


async def after_a_game(seen):
    alice, bob = seen.alice, seen.bob
    await without_pictures(seen)
    table, _ = await start(alice, "war")
    await alice.press(table, "Run to the end")
    await bob.press(table, "Rematch")
    await alice.send(table, address(table, "leave:"))
    await alice.send(table, address(table, "replay-at:9.9"))
    await bob.slash("play war")
    await alice.press(table, "Rematch")


async def odd_controls(seen):
    alice, room = seen.alice, seen.room
    await without_pictures(seen)
    table = await alice.slash("play frogs")
    for action in ("type:colour", "free:someone", "juggle:"):
        await alice.send(table, address(table, action))
    quiet = room.add_channel("quiet", bot_lacks=["send_messages_in_threads"])
    await alice.slash("play war", where=quiet)
    await seen.bob.press(await seen.bob.slash("play war", where=quiet), "Play in a new thread")


async def too_much(seen):
    alice, room = seen.alice, seen.room
    await without_pictures(seen)
    with seen.muted():
        for number in range(MOST_HOSTED):
            await alice.slash("play war", where=room.add_channel(f"room-{number}"))
        await seen.bob.slash("play war")
    await alice.slash("play war", where=room.add_channel("one-more"))
    await alice.slash("tables")
    with seen.muted():
        for _ in range(60):
            await alice.slash("resume")
    await alice.slash("resume")


async def damaged_database(seen):
    alice, room = seen.alice, seen.room
    await without_pictures(seen)
    table, _ = await start(alice, "war")
    _run(room, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT * FROM nowhere; END")
    await alice.press(table, "Flip")
    _run(room, "DROP TRIGGER full; UPDATE tables SET state = 'not json'")
    await room.restart()
    await alice.send(table, find(table, "rules")["custom_id"])


def _run(room, script):
    with closing(sqlite3.connect(room.settings.database)) as database:
        database.executescript(script)


SCENARIOS = {
    f"refusal-{run.__name__.replace('_', '-')}": Scenario(run)
    for run in (
        without_a_table,
        in_a_lobby,
        bad_options,
        in_a_game,
        after_a_game,
        odd_controls,
        too_much,
        damaged_database,
    )
}
