## What every game has

high-card-title = High Card
high-card-blurb = Keep your card or swap it. The highest one scores.
high-card-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
high-card-option-winning_score = Winning score
    .help = How many points win the game

## The rules

high-card-goal = First to { high-card-score }
high-card-rules =
    Everyone is dealt one card, face up. The first to { high-card-score } wins.
    - On your turn, **{ high-card-keep }** your card, or **{ high-card-swap }** it for the top card of the deck.
    - When all have chosen, the highest card scores a point. Aces are high, and suits don't matter.
    - If the highest cards tie, each of them scores.

## The table. `Who` is "You" for the reader, and a name for anyone else.

high-card-keep = Keep
high-card-swap = Swap
high-card-prompt = Keep your card, or swap it.
high-card-holds = { $who ->
     [you] You have { $card }, and { high-card-score }.
    *[other] { $who } has { $card }, and { high-card-score }.
    }
high-card-kept = { Who } kept { $card }.
high-card-swapped = { Who } swapped { $old } for { $new }.
high-card-scored = { Who } scored with { $card }.
high-card-tied = { $names } tied, and scored a point each.
high-card-drawn-action = { $swapped ->
     [yes] Swapped
    *[no] Kept
    }
high-card-drawn-scored = The highest card scores
