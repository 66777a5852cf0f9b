"""Starting a game, and playing it by the controls that its players see."""

from random import Random

from rules.ai import choose_move
from tests.harness.room import SLOW_BEAT
from tests.snapshots.transcript import find


async def start(host, game, *, friends=(), where=None, **options):
    """Returns the table, and the message on which each person plays."""
    table = await host.slash(f"play {game}", where=where, **options)
    for friend in friends:
        await friend.press(table, "Join")
    hand = await host.press(table, "Start")
    if hand is None:
        return table, dict.fromkeys([host, *friends], table)
    return table, {host: hand} | {friend: friend.dms[-1] for friend in friends}


async def play(seen, panels, *, where=None, taps=None, hints=0, skilled=False):
    """Make `taps` taps, or play to the end. Every `hints`th tap comes after a Hint."""
    rng = Random(0)
    for tap in range(taps or 2000):
        saved = await _next_turn(seen, panels, where)
        if saved.turn is None:
            return
        mover = next(one for one in panels if one.id == saved.seats[saved.awaited[0]].person.id)
        if hints and tap % hints == 0 and find(panels[mover], "hint"):
            await mover.use(panels[mover], "hint")
        best = choose_move(saved.match.view(saved.turn), "medium", rng) if skilled else None
        await mover.send(panels[mover], *_choice(panels[mover], best, rng))
    assert taps, "the game did not end"


async def _next_turn(seen, panels, where):
    """Where AI players pause, let time pass until a person is to move or the game is over."""
    for _ in range(500):
        saved = await seen.room.saved(where)
        if saved.phase != "playing" or _waits_for_person(saved):
            return saved
        if saved.match.hand_number % 2 and (skip := _who_can_skip(panels)):
            await skip.use(panels[skip], "next")
        else:
            await seen.wait(SLOW_BEAT)
    raise AssertionError("no person's turn came")


def _waits_for_person(saved):
    if saved.is_choosing:
        return bool(saved.awaited)
    seat = None if saved.turn is None else saved.seats[saved.turn]
    return seat is not None and seat.person is not None and seat.order is None


def _who_can_skip(panels):
    return next((friend for friend, panel in panels.items() if find(panel, "next")), None)


def _choice(panel, best, rng):
    """A custom id, and for a menu a value: those of the best move if it is shown, or any."""
    choices = [
        (control["custom_id"], entry.get("value"))
        for control in panel.moves
        for entry in control.get("options", [{}])
    ]
    wanted = [one for one in choices if str(best) == (one[1] or one[0].split(":", 3)[3])]
    onward = [one for one in choices if ":step unpick " not in one[0]]
    return rng.choice(wanted or onward)
