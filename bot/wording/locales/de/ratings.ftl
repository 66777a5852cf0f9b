rating-unrated-lobby = **Ohne Wertung:** Deine Wertung bleibt gleich.
rating-unrated-result = Dieses Spiel wurde nicht gewertet.
rating-hint-free = { $is_rated ->
     [yes] Dieser Rat ist frei. Holst du noch einen, kann dieses Spiel deine Wertung nicht erhöhen.
    *[no] Dieser Rat ist frei. Holst du noch einen, zählt ein Sieg nicht als Sieg über eine KI.
    }
rating-hint-costs = { $is_rated ->
     [yes] Mit Rat kann dieses Spiel deine Wertung nicht erhöhen und zählt nicht als Sieg über eine KI. Eine Niederlage zählt trotzdem.
    *[no] Mit Rat zählt ein Sieg nicht als Sieg über eine KI.
    }
rating-removed-leader = { $name } hat eine Person entfernt, die vorn lag, und wird daher hinter ihr gewertet.
