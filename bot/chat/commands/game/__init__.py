"""From the deal on: moves, seats, watching and replays."""
