"""The slash commands, and the private panels that they open."""

import json

from rules import GAMES
from tests.snapshots.playing import play, start
from tests.snapshots.recording import Scenario
from tests.snapshots.transcript import find

ODD_NAMES = ("**@everyone** <b>", "Bob", "You", "山田 🐸", "שלום", "x" * 32, "https://a.example")


async def commands(seen):
    [registered] = (one.json for one in seen.room.requests if isinstance(one.json, list))
    ordered = sorted(registered, key=lambda command: command["name"])
    seen.lines += json.dumps(ordered, indent=1, sort_keys=True, ensure_ascii=False).splitlines()


async def help_pages(seen):
    page = await seen.alice.slash("help")
    for game in GAMES:
        await seen.alice.use(page, "help-game", game)
    await seen.alice.use(page, "help")
    await seen.bob.slash("profile", text_only=True)
    await seen.bob.slash("help", game="frogs")


async def profile(seen):
    alice = seen.alice
    page = await alice.slash("profile")
    for name in ("Ace", "*Queen*"):
        await alice.fill_in(page, find(page, "profile-type-name")["label"], name)
    await alice.use(page, "profile-name", "Ace")
    await alice.use(page, "profile-discord-name")
    await alice.use(page, "profile-picture")
    await alice.use(page, "profile-picture", "🐙")
    await alice.use(page, "profile-show")
    await alice.use(page, "profile-backs")
    backs = [entry["value"] for entry in find(page, "profile-back")["options"]]
    await alice.use(page, "profile-back", backs[1])
    await alice.use(page, "profile-backs", "war")
    await alice.use(page, "profile-back", backs[2])
    await alice.use(page, "profile-backs", "all")
    await alice.use(page, "profile-show")
    for switch in ("off:by_dm", "on:four_colours", "on:text_only"):
        await alice.use(page, f"profile-{switch}")
    for action in ("picture", "show", "backs"):
        await alice.use(page, f"profile-{action}")
    await alice.slash("profile", name="Al", picture="🐢", card_back=backs[3], text_only=False)
    await start(alice, "crazy-eights")


async def names(seen):
    table = await seen.bob.slash("play go-fish", players=6)
    for name in ODD_NAMES[:5]:
        await seen.add_friend(name).press(table, "Join")
    await seen.bob.press(table, "Start")
    other = seen.room.add_channel("other")
    host, friend = map(seen.add_friend, ODD_NAMES[5:])
    await start(host, "war", friends=[friend], where=other)


async def settings(seen):
    manager = seen.add_friend("Mona", manage_guild=True)
    page = await manager.slash("settings")
    for game in GAMES:
        await manager.use(page, "house-game", game)
        await manager.use(page, f"house-game:{game}/table")
        await manager.use(page, "house")
    await manager.use(page, "house-game", "crazy-eights")
    await manager.use(page, "house-set:crazy-eights/twos_draw=true")
    await manager.use(page, "house-set:crazy-eights/players", 3)
    for typed in ("77", "lots"):
        await manager.fill_in(page, find(page, "house-type")["label"], typed)
    await manager.use(page, "house-game:crazy-eights/table")
    await manager.use(page, "house-set:crazy-eights/turn_time", 3600)
    await manager.use(page, "house")
    await manager.use(page, "house-threads")
    await seen.alice.slash("play crazy-eights", invite=seen.bob)
    plain = seen.room.add_channel("no-threads", bot_lacks=["create_public_threads"])
    await seen.bob.slash("play war", where=plain)
    await manager.send(page, "do::house-channels:", plain)
    await seen.carol.slash("play war")
    await manager.use(page, "house-channels:any")
    await manager.use(page, "house-game", "crazy-eights")
    await manager.use(page, "house-reset")


async def setup_of_each_game(seen):
    alice = seen.alice
    for game in GAMES:
        table = await alice.slash(f"play {game}")
        await alice.press(table, "Rules")
        page = await alice.press(table, "Setup")
        for tab in ("table", "seats"):
            await alice.use(page, f"setup:{tab}")
        await alice.slash("end")


async def setup(seen):
    alice = seen.alice
    await alice.slash("profile", text_only=True)
    table = await alice.slash("play crazy-eights")
    page = await alice.press(table, "Setup")
    await alice.use(page, "set:players", 5)
    await alice.use(page, "set:kings_reverse=true")
    for typed in ("9999", "0", "ten", "1.5", "true", "0250"):
        await alice.fill_in(page, find(page, "type")["label"], typed)
    await alice.use(page, "setup:table")
    for typed in ("45", "90", "5400", "86400", "5"):
        await alice.fill_in(page, find(page, "type")["label"], typed)
    await alice.use(page, "set:skill", '"hard"')
    await seen.bob.press(table, "Join")
    await alice.use(page, "set:invite_only=true")
    await alice.use(page, "setup:seats")
    await alice.use(page, "character", find(page, "character")["options"][2]["value"])
    await alice.use(page, "level", "easy")
    await alice.use(page, "seat", 0)
    await alice.use(page, "seat", 1)
    await alice.use(page, "free")
    await alice.use(table, "preset", "set quick")
    await alice.press(table, "Start")


async def characters(seen):
    """Each AI character has its own things to say on a win and on a loss."""
    alice, dm = seen.alice, seen.alice.user.dm_channel
    await alice.slash("profile", text_only=True)
    table = await alice.slash("play war", where=dm)
    page = await alice.press(table, "Setup")
    await alice.use(page, "setup:seats")
    entries = find(page, "character")["options"][1:]
    await alice.slash("end", where=dm)
    for entry in entries * 2:
        await seen.wait(10)
        table, _ = await start(alice, "war", where=dm, opponent=entry["value"])
        await alice.press(table, "Run to the end")


async def standings(seen):
    alice, bob, carol = seen.alice, seen.bob, seen.carol
    await alice.slash("stats")
    await alice.slash("stats", member=bob)
    await alice.slash("leaderboard")
    with seen.muted():
        for friend in (alice, bob):
            await friend.slash("profile", text_only=True)
        for _ in range(5):
            _, panels = await start(alice, "frogs", friends=[bob], winning_score=1)
            await play(seen, panels)
        for skill in ("easy", "hard"):
            _, panels = await start(alice, "concentration", pairs=6, skill=skill)
            await play(seen, panels, skilled=True)
    for reader, member in ((alice, alice), (alice, bob), (bob, alice), (carol, alice)):
        await reader.slash("stats", member=member)
    board = await bob.slash("leaderboard")
    for game in GAMES:
        await bob.use(board, "leaderboard", game)
    await bob.use(board, "hide-me")
    await alice.slash("stats", member=bob)
    await alice.slash("leaderboard", game="frogs")
    await bob.use(board, "show-me")


async def podium(seen):
    friends = [seen.alice, seen.bob, seen.carol, seen.add_friend("Dane\u0301\u0301\u0301\u0301")]
    with seen.muted():
        for friend in friends:
            await friend.slash("profile", text_only=True)
        _, panels = await start(friends[0], "frogs", friends=friends[1:], winning_score=1)
        await play(seen, panels)
    await friends[-1].slash("leaderboard")


async def forget_me(seen):
    alice, bob = seen.alice, seen.bob
    finished, _ = await start(alice, "war", friends=[bob])
    for friend in (alice, bob):
        await friend.press(finished, "Run to the end")
    await start(alice, "go-fish", friends=[bob])
    await bob.use(await bob.slash("forget-me"), "keep-me")
    await bob.press(await bob.slash("forget-me"), "Erase everything")
    await alice.use(finished, "replay")
    await bob.slash("stats")


SCENARIOS = {
    "commands": Scenario(commands),
    "panel-help": Scenario(help_pages),
    "panel-profile": Scenario(profile),
    "panel-names": Scenario(names),
    "panel-settings": Scenario(settings),
    "panel-setup": Scenario(setup),
    "panel-setup-of-each-game": Scenario(setup_of_each_game),
    "panel-characters": Scenario(characters),
    "panel-standings": Scenario(standings),
    "panel-podium": Scenario(podium),
    "panel-forget-me": Scenario(forget_me),
}
