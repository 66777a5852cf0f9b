"""Whole games, and what a finished one offers."""

from functools import partial

from tests.harness.room import SLOW_BEAT
from tests.snapshots.playing import play, start
from tests.snapshots.recording import Scenario
from tests.snapshots.transcript import find

# A replay is throttled like any other run of taps.
REST_SECONDS = 30


async def whole_game(seen, game, *, people=1, text=0, dm=False, steps=2, film=False, **options):
    """`people` play, of whom the first `text` in text only. A replay takes `steps` steps."""
    host, *friends = players = [seen.alice, seen.bob, seen.carol][:people]
    how = {name: options.pop(name) for name in ("hints", "skilled") if name in options}
    where = host.user.dm_channel if dm else None
    for friend in players[:text]:
        await friend.slash("profile", text_only=True)
    table, panels = await start(host, game, friends=friends, where=where, **options)
    await host.use(panels[host], "rules")
    await play(seen, panels, where=where, **how)
    await host.press(table, "Record")
    await replay(seen, host, table, steps, film=film)
    await host.slash("stats", where=where)
    if not dm:
        await host.slash("leaderboard")
    await host.press(table, "Rematch")


async def replay(seen, friend, table, steps, *, film):
    page = await friend.use(table, "replay")
    for step in range(steps):
        if step % 40 == 39:
            await seen.wait(REST_SECONDS)
        await _step(friend, page, "next")
    for name in ("end", "back", "later", "end", "earlier"):
        await _step(friend, page, name)
    if find(page, "replay-at:hands"):
        await friend.use(page, "replay-at:hands", "1.0")
    await friend.use(page, "replay-at:moves", "0.1")
    if film:
        await friend.use(page, "film")


async def _step(friend, page, name):
    for control in page.controls:
        if control["custom_id"].endswith(f".{name}"):
            await friend.send(page, control["custom_id"])


async def war_by_hand(seen, *, text):
    """Single flips first, then each standing order, one of them given out of turn."""
    await seen.alice.slash("profile", text_only=text)
    table, _ = await start(seen.alice, "war", friends=[seen.bob], face_down=2)
    for _ in range(12):
        await [seen.alice, seen.bob][(await seen.room.saved()).turn].press(table, "Flip")
    await seen.bob.press(table, "Run to next war")
    await seen.alice.press(table, "Run to next war")
    await seen.bob.press(table, "Run to the end")
    await seen.alice.press(table, "Run to the end")


async def paced(seen, game, *, taps=None, text=False, people=1, **options):
    """AI players pause, so each of their moves and each score sheet is a settled state."""
    await seen.alice.slash("profile", text_only=text, by_dm=False)
    _, panels = await start(seen.alice, game, friends=[seen.bob][: people - 1], **options)
    await play(seen, panels, taps=taps, skilled=True)


async def war_paced(seen):
    table, _ = await start(seen.alice, "war")
    await seen.alice.press(table, "Run to next war")
    for _ in range(8):
        await seen.wait(SLOW_BEAT)


def whole(game, seed, **how):
    return Scenario(partial(whole_game, game=game, **how), seed)


def slow(game, seed, **how):
    return Scenario(partial(paced, game=game, **how), seed, SLOW_BEAT)


def variants(game, **scenarios):
    return {f"{game}-{name.replace('_', '-')}": make(game) for name, make in scenarios.items()}


def solo(seed, **how):
    return partial(whole, seed=seed, dm=True, **how)


def at_table(seed, **how):
    return partial(whole, seed=seed, **how)


def slowly(seed, **how):
    return partial(slow, seed=seed, **how)


HOUSE_RULES = dict.fromkeys(("twos_draw", "jacks_skip", "kings_reverse", "draw_one"), True)

SCENARIOS = {
    **variants(
        "concentration",
        solo=at_table(1, pairs=6, hints=1, skilled=True, skill="easy", film=True),
        solo_text=solo(2, text=1, pairs=10, deck="alphabet", hints=1, skilled=True, steps=30),
        two=at_table(3, people=2, pairs=6, deck="numbers", skilled=True),
        two_text=at_table(4, people=2, text=2, players=3, deck="music", skilled=True),
        big=solo(5, pairs=26, players=4, deck="household", skill="hard"),
        big_text=solo(6, text=1, pairs=18, deck="transportation", hints=2, skilled=True),
        paced=slowly(7, pairs=12, players=3, taps=4),
    ),
    **variants(
        "crazy-eights",
        solo=solo(1, winning_score=1, hints=2, film=True),
        solo_text=solo(2, text=1, players=2, winning_score=60, hints=1, steps=30),
        two=at_table(3, people=2, text=1, players=2, winning_score=1, skilled=True),
        two_text=at_table(4, people=2, text=2, players=3, winning_score=40, hints=3),
        house=solo(5, players=6, winning_score=1, **HOUSE_RULES),
        house_text=solo(6, text=1, players=3, winning_score=100, hints=1, steps=40, **HOUSE_RULES),
        six_text=solo(7, text=1, players=6, winning_score=150, twos_draw=True, skill="easy"),
        paced=slowly(8, players=2, winning_score=30),
        paced_text=slowly(9, players=2, winning_score=60, text=True),
    ),
    **variants(
        "frogs",
        solo=solo(1, winning_score=30, hints=3, film=True),
        solo_text=solo(2, text=1, hints=1, spade_jack_penalty=True, steps=45),
        teams=at_table(3, people=2, text=1, teams=True, winning_score=30),
        teams_text=at_table(4, people=2, text=2, teams=True, spade_jack_penalty=True, hints=1),
        paced=slowly(5, taps=2),
        paced_text=slowly(6, taps=11, text=True, teams=True, winning_score=200),
    ),
    **variants(
        "go-fish",
        solo=solo(1, players=2, books_to_win=2, hints=2, film=True),
        solo_text=solo(2, text=1, hints=1, steps=40),
        two=at_table(3, people=2, text=1, players=3, match_pairs=True, books_to_win=3),
        two_text=at_table(4, people=2, text=2, players=2, skilled=True),
        six=solo(5, players=6, skill="hard"),
        pairs_text=solo(6, text=1, players=3, match_pairs=True, books_to_win=14, hints=2),
        paced_text=slowly(7, players=2, books_to_win=16, match_pairs=True, text=True),
    ),
    **variants(
        "old-maid",
        solo=solo(1, players=2, film=True),
        solo_text=solo(2, text=1, players=6, deck="music", maids_to_end=2, steps=35),
        two=at_table(3, people=2, players=3, deck="household"),
        two_text=at_table(4, people=2, text=2, players=2, deck="transportation", maids_to_end=2),
        six=solo(5, players=6),
        paced=slowly(6, players=2, maids_to_end=2),
    ),
    **variants(
        "war",
        solo=at_table(1, film=True),
        solo_text=solo(2, text=1, face_down=1, steps=60),
        two=at_table(3, people=2),
        two_text=at_table(4, people=2, text=2, face_down=2),
    ),
    **variants(
        "hearts",
        solo=solo(1, losing_score=1, hints=4, film=True),
        two_text=at_table(2, people=2, text=2, losing_score=30, jack_bonus=True),
    ),
    **variants(
        "spades",
        solo=solo(1, hands=1, hints=3, film=True),
        two_text=at_table(2, people=2, text=2, hands=2),
    ),
    **variants(
        "euchre",
        solo=solo(1, winning_score=3, hints=3, film=True),
        two_text=at_table(2, people=2, text=2, winning_score=3, stick_the_dealer=True),
    ),
    **variants(
        "gin-rummy",
        solo=solo(1, winning_score=1, hints=3, skilled=True, film=True),
        two_text=at_table(2, people=2, text=2, winning_score=1, skilled=True, oklahoma=True),
    ),
    "war-by-hand": Scenario(partial(war_by_hand, text=False), 5),
    "war-by-hand-text": Scenario(partial(war_by_hand, text=True), 6),
    "war-paced": Scenario(war_paced, 7, SLOW_BEAT),
}
