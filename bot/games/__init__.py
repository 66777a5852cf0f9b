"""One folder a game, each with a `PACK`. Outside games are made the same way, from `kit`."""
