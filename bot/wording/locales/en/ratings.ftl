## Which games are rated

# In a lobby. A game may add a sentence of its own on which of its options are rated.
rating-unrated-lobby = **Not rated:** your rating won't change.
rating-unrated-result = This game was not rated.
# Under a hint.
rating-hint-free = { $is_rated ->
     [yes] This hint is free. If you take another, this game can't raise your rating.
    *[no] This hint is free. If you take another, a win won't count as beating an AI.
    }
rating-hint-costs = { $is_rated ->
     [yes] With hints, this game can't raise your rating or count as beating an AI. A loss still counts.
    *[no] With hints, a win won't count as beating an AI.
    }
# Under a result.
rating-removed-leader = { $name } removed a player who was ahead, and so counts as finishing behind them.
