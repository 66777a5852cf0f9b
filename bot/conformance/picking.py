"""What must hold for people to pick cards at the same time, though the rules keep one turn."""

from typing import Any

from bot.games.controls import Controls
from rules import Match, View


def check_picking(controls: Controls[Any], start: Match) -> None:
    assert controls.has_secret_hand, "cards are picked on a private panel"
    lowest, highest = (_views_in_turn(controls, start, end) for end in (0, -1))
    assert lowest == highest, "a seat sees what another picked, before it has picked its own"


def _views_in_turn(controls: Controls[Any], start: Match, end: int) -> dict[int, View]:
    """Each picker's view as its turn comes, if all take their cards from one end."""
    seats = range(start.options.players)
    asked = {seat: picks for seat in seats if (picks := controls.picks(start.view(seat)))}
    match, views = start, {}
    while asked:
        seat = match.state.mover
        assert seat in asked, "the rules must take the picks seat by seat, with no move between"
        views[seat], picks = match.view(seat), asked.pop(seat)
        among = dict(picks.among)
        assert 0 < picks.count <= len(among), "there are too few cards to pick from"
        for left in range(picks.count, 0, -1):
            now = controls.picks(match.view(seat))
            assert now, "the picks ended early"
            assert (now.count, now.among) == (left, among), "a pick must use up just its own card"
            assert set(match.legal_moves()) == set(among.values()), "picks differ from legal moves"
            match = match.play(among.pop(list(among)[end]))
    return views
