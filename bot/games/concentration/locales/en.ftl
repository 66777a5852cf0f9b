### Concentration. `$picture` is an emoji or its name, and `$pairs` a list of them.

# At most 100 characters.
concentration-blurb = Flip two cards, remember what you saw, and find the most pairs.
concentration-score = { $count ->
     [one] { $count } pair
    *[other] { $count } pairs
    }
concentration-aim = Most pairs wins
concentration-rules =
    { $cards } cards lie face down: { concentration-score } to find.
    - On your turn, flip **two cards** by their numbers, one after the other.
    - If they **match**, you keep the pair and go again.
    - If not, the turn passes. The two stay in view until the next flip, so look well.
    - Cards never move, and you may flip one that you have seen before.
    When the board is empty, the most pairs wins.

## Options. A help text must fit in 100 characters, with the usual value added to it.

concentration-option-pairs = Pairs
    .help = How many pairs lie on the board
concentration-option-deck = Deck
    .help = The pictures on the cards
    .alphabet = alphabet
    .numbers = numbers
    .animals = animals
    .transportation = transportation
    .household = household
    .music = music

## Buttons

concentration-button-card = Card { $position }
concentration-button-face-up = Card { $position }: { $picture }
concentration-button-taken = Card { $position }: taken
# A letter or a number. In quotes, or a card of the numbers deck would pass for a position.
concentration-button-symbol = “{ $symbol }”
concentration-menu = Flip a card from { $first } to { $last }

## What to do now.
## A prompt stands above the buttons, and must fit one line of a phone: about 26 letters.

concentration-prompt-flip = Flip a card.
concentration-prompt-again = A pair! Go again.
concentration-prompt-second = Find the other { $picture }.
concentration-prompt-second-spelled = Find its match.

## For a beginner

concentration-tip-match = Flip two cards. If they match, you keep the pair and go again.
concentration-tip-remember = Missed cards turn back over but never move, so remember where they lie.
concentration-tip-most = When the board is empty, the most pairs wins.

## What the picture shows. `$card` is a concentration-card-at, and `$cards` a list of them.

concentration-card-at = { $picture } at { $position }
concentration-shown-face-up = Face up: { $cards }.
# `$positions` is a list of numbers and of concentration-run.
concentration-shown-face-down = Face down: { $positions }.
concentration-run = { $first } to { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score } ({ $pairs }).
    }

## One turn. `$count`, where it is given, is how many pairs it has found so far.

concentration-told-matched = { Who } matched { $pairs }.
concentration-told-flipped = { $count ->
     [0] { Who } flipped { $card }.
    *[other] { Who } matched { $pairs }, then flipped { $card }.
    }
concentration-told-missed = { $count ->
     [0] { Who } missed with { $cards }.
    *[other] { Who } matched { $pairs }, then missed with { $cards }.
    }

## The end

concentration-outcome = { Who } took the last pair: { $picture }.
concentration-ending-found = { $who ->
     [you] Your pairs: { $pairs }.
    *[other] { $who }'s pairs: { $pairs }.
    }

## A hint is the move, then one reason.

concentration-hint = Flip card { $position }.
concentration-why-known = You have seen { $picture } at both { $first } and { $second }.
concentration-why-new = No match is known, so try a new card: { $count } still unseen.
concentration-why-old = Yes, an old one: a new card would help your opponent more than you.

## In the lobby

concentration-preset-quick = Quick game of { $pairs } pairs
