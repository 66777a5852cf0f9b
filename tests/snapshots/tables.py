"""The life of a table: invitations, absence, series, and what Discord can take away."""

from tests.snapshots.playing import play, start
from tests.snapshots.recording import Scenario
from tests.snapshots.transcript import find

MINUTE, HOUR = 60, 3600


async def invitations(seen):
    alice, bob, carol = seen.alice, seen.bob, seen.carol
    table = await alice.slash("play frogs", teams=True, invite=bob)
    await bob.press(seen.room.messages()[-1], "Decline")
    await alice.use(table, "invite", carol)
    await seen.wait(11 * MINUTE)
    await alice.slash("invite", friend=bob)
    await bob.press(seen.room.messages()[-1], "Accept")
    await bob.use(table, "partner", 0)
    await alice.slash("invite", friend=carol)
    await alice.use(await alice.press(table, "Start"), "start-anyway")
    await alice.slash("end")
    table = await alice.slash("play concentration", players=4, invite=bob)
    await alice.use(table, "preset", "just-us")
    await alice.use(await alice.press(table, "Start"), "start-anyway")


async def lobbies(seen):
    alice, bob, carol = seen.alice, seen.bob, seen.carol
    await alice.slash("tables")
    table = await alice.slash("play go-fish", books_to_win=99)
    await bob.press(await bob.slash("play war"), "Join")
    await carol.press(await carol.slash("play war", invite_only=True), "Play in a new thread")
    await alice.slash("tables")
    await alice.press(table, "Leave")
    await bob.slash("table")
    await bob.slash("leave")
    await seen.wait(31 * MINUTE)
    await start(alice, "old-maid", where=alice.user.dm_channel)
    await alice.slash("play war", where=alice.user.dm_channel)


async def absence(seen):
    alice, bob, carol = seen.alice, seen.bob, seen.carol
    await alice.slash("profile", by_dm=False)
    table, panels = await start(alice, "crazy-eights", friends=[bob], players=3)
    await play(seen, panels, taps=1)
    for seconds in (25, 60, 40):
        await seen.wait(seconds)
    away = alice if find(panels[alice], "back") else bob
    await away.use(table, "back")
    await carol.use(await carol.press(table, "Join"), "take")
    await carol.slash("leave")
    for seconds in (25, 60, 40):
        await seen.wait(seconds)
    there = bob if find(panels[alice], "back") else alice
    await there.use(await there.use(table, "replace"), "replace")
    await there.slash("hand")
    await there.slash("hand", where=there.user.dm_channel)
    await there.press(there.panel, "Refresh")


async def put_away(seen):
    alice, bob = seen.alice, seen.bob
    table, _ = await start(alice, "concentration", friends=[bob], players=3)
    for seconds in (25, 60, 40, 25, 60, 40):
        await seen.wait(seconds)
    await alice.press(table, "Resume")
    await bob.use(table, "back")
    await seen.carol.use(await seen.carol.press(table, "Join"), "take")
    await seen.carol.slash("leave")
    await seen.wait(5 * MINUTE)
    await start(alice, "frogs")
    await seen.wait(2 * HOUR + MINUTE)
    await alice.use(await alice.slash("resume"), "resume-here")
    await alice.slash("end")
    await alice.slash("resume")
    await seen.wait(3 * HOUR)


async def series(seen):
    alice, bob = seen.alice, seen.bob
    table, _ = await start(alice, "war", friends=[bob])
    for _ in range(3):
        for friend in (alice, bob):
            await friend.press(table, "Run to the end")
        for friend in (alice, bob):
            await friend.press(table, "Rematch")
        table = seen.room.table
        await alice.press(table, "Start")
    for friend in (alice, bob):
        await friend.press(table, "Run to the end")
    await bob.use(await bob.use(table, "other-games"), "switch-game", "old-maid")
    await alice.press(seen.room.messages()[-1], "Accept")
    await bob.press(seen.room.table, "Start")
    with seen.muted():
        await play(seen, {friend: friend.dms[-1] for friend in (alice, bob)})
    seen.show(seen.room.table)
    await alice.press(alice.dms[-1], "Rematch")


async def closed_dms(seen):
    alice, bob = seen.alice, seen.bob
    bob.close_dms()
    table = await alice.slash("play crazy-eights")
    await bob.press(table, "Join")
    await alice.press(table, "Start")
    await bob.press(table, "My hand")
    await alice.slash("end")
    seen.carol.close_dms()
    table = await alice.slash("play go-fish")
    await seen.carol.press(table, "Join")
    # By now Discord no longer lets the bot answer her press.
    await seen.wait(20 * MINUTE)
    await alice.press(table, "Start")


async def no_attach_files(seen):
    alice, plain = seen.alice, seen.room.add_channel("plain", bot_lacks=["attach_files"])
    table, panels = await start(alice, "crazy-eights", where=plain, winning_score=1)
    await play(seen, panels, where=plain, skilled=True)
    await alice.press(table, "Record")
    page = await alice.use(table, "replay")
    await alice.send(page, find(table, "replay")["custom_id"].replace("replay", "film"))
    for command in ("stats", "help"):
        await alice.slash(command, where=plain)
    await alice.slash("help", where=plain, game="war")


async def silence(seen):
    room = seen.room
    await start(seen.alice, "war", music=True)
    await seen.alice.slash("end")
    lounge = room.guild.create_voice_channel("Lounge")
    room.env.backend.set_voice_state(room.guild.id, seen.alice.id, lounge.id)
    room.deny_bot(lounge, "speak")
    await seen.after("Alice joins a voice channel where the bot may not speak")
    await start(seen.alice, "war", sound=True)


async def lost_places(seen):
    alice, bob, room = seen.alice, seen.bob, seen.room
    doomed = room.add_channel("doomed")
    await start(alice, "frogs", where=doomed)
    room.env.backend.delete_channel(doomed.id)
    await seen.after("#doomed is deleted")
    await alice.press(alice.dms[-1], "Resume")
    await alice.slash("resume")
    await bob.press(await bob.slash("play go-fish"), "Play in a new thread")
    [thread] = room.channel.threads
    await bob.press(room.table_in(thread), "Start")
    await room.lock(thread)
    await seen.after("the thread is locked")
    await room.delete(room.table)
    await seen.after("the table's message is deleted")
    await room.restart()
    await seen.after("the bot restarts")
    room.env.backend.remove_guild(room.guild.id)
    await seen.after("the bot is removed from the server")


async def lost_access(seen):
    alice, room = seen.alice, seen.room
    await start(alice, "frogs")
    await seen.wait(20 * MINUTE)
    room.fail("*", f"/channels/{room.channel.id}/*", status=403, code=50001, times=None)
    await play(seen, {alice: alice.dms[-1]}, taps=1)


SCENARIOS = {
    f"table-{run.__name__.replace('_', '-')}": Scenario(run)
    for run in (
        invitations,
        lobbies,
        absence,
        put_away,
        series,
        closed_dms,
        no_attach_files,
        silence,
        lost_places,
        lost_access,
    )
}
