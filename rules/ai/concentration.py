"""Concentration: take a known pair, or else look at a new card."""

from random import Random

from rules.games.concentration import ConcentrationView, Flip, Flipped
from rules.view import Move


def choose(view: ConcentrationView, level: str, rng: Random) -> Move:
    seen = {event.position: event.picture for event in view.events if isinstance(event, Flipped)}
    free = [position for position in view.on_board if position != view.first]
    pictures = list(seen.values())
    paired = [place for place in free if place in seen and pictures.count(seen[place]) == 2]
    if view.first:
        paired = [place for place in paired if seen[place] == seen[view.first]]
    return Flip(rng.choice(paired or [place for place in free if place not in seen] or free))
