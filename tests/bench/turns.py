"""From a move until it is that person's turn again, less the pauses that the bot chooses."""

from bot.runtime.games.pacing import ROUND_BEATS
from bot.table.moves.play import SHEET_BEATS
from rules import Match
from tests.loopback.audit import Saved
from tests.loopback.club import Club
from tests.loopback.players import Click
from tests.packs import PACKS


def waits_for_turn(club: Club, clicks: list[Click], ended_at: float) -> list[float]:
    """In seconds, at one a beat. A turn that never came counts up to the end of the run.

    Standing orders are left out, since nobody waits for a turn under one. A pause counts in
    full, even one that the bot cut short to keep a long round within its limit.
    """
    waits, pauses = [], {}
    for click in clicks:
        move = click.move
        if not move or move.is_order or not (saved := club.saved.get(move.table_id)):
            continue
        if move.table_id not in pauses:
            pauses[move.table_id] = _pauses(saved)
        between = pauses[move.table_id][move.revision : click.turn_revision]
        # No beat follows the last of these moves, which gives them their turn.
        beats = min(ROUND_BEATS, sum(beat for _, beat in between[:-1]))
        chosen = beats + sum(sheet for sheet, _ in between)
        waits.append(max(0, (click.turn_at or ended_at) - click.interaction.sent_at - chosen))
    return waits


def _pauses(saved: Saved) -> list[tuple[float, float]]:
    """After each move at a quiet table: the beats of a score sheet, and those before going on."""
    state, found = saved.state, []
    match = Match.start(state["game"], seed=bytes.fromhex(state["seed"]), **state["options"])
    controls = PACKS[match.game.id].controls
    for move in saved.moves:
        before, match = match, match.play(move.notation)
        if match.turn is None:
            return [*found, (0, 0)]
        is_dealt_again = match.hand_number != before.hand_number
        ends_frame = is_dealt_again or match.turn != move.seat or move.user_id is not None
        found.append((SHEET_BEATS * is_dealt_again, controls.hold(match.view(None)) or ends_frame))
    return found
