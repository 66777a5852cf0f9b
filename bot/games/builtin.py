"""The games that come with Card Night."""

from bot.games import (
    concentration,
    crazy_eights,
    euchre,
    frogs,
    gin_rummy,
    go_fish,
    hearts,
    old_maid,
    spades,
    war,
)
from bot.games.pack import Packs

PACKS = Packs(
    game.PACK
    for game in (
        concentration,
        crazy_eights,
        frogs,
        go_fish,
        old_maid,
        war,
        hearts,
        spades,
        euchre,
        gin_rummy,
    )
)
