### Old Maid

# At most 100 characters.
old-maid-blurb = Take a card, lay down your pairs, and don't get left with the Old Maid.
old-maid-score = { $count ->
     [one] { $count } Old Maid
    *[other] { $count } Old Maids
    }
old-maid-aim = { $count ->
     [1] Don't be left with her
    *[other] Until someone has { old-maid-score }
    }
old-maid-rules =
    Every card has a match, except the **Old Maid**. Don't be left with her!
    - Your pairs are laid down for you, at the deal and as you make them.
    - On your turn, **take one card** from the face-down hand that you are offered. Only you and its owner see what it was.
    - Then your own hand is shuffled and offered to the next player.
    - Run out of cards and you are **safe**.
    { $count ->
         [1] Whoever is left with the Old Maid loses, and everyone else wins.
        *[other] Hands are dealt until someone has been left with her { $count } times. The fewest Old Maids wins.
    }

## Options. A help text must fit in 100 characters, with the usual value added to it.

old-maid-option-maids_to_end = Old Maid limit
    .help = The game ends when someone has been left with this many
old-maid-option-deck = Deck
    .help = The pictures on the cards
    .animals = animals
    .transportation = transportation
    .household = household
    .music = music

## Buttons, and what to do now

old-maid-button-take = Take card { $position }
old-maid-prompt-take = { $whom ->
     [you] Take one of your cards.
    *[other] Take one of { $whom }'s cards.
    }
old-maid-prompt-last = { $whom ->
     [you] Take your last card.
    *[other] Take { $whom }'s last card.
    }

## For a beginner

old-maid-tip-take = The cards are face down, so any will do. Pairs are laid down for you.
old-maid-tip-maid = The Old Maid has no match. Hope that the next player takes her from you!
old-maid-tip-safe = Whoever runs out of cards is safe. The last one left has the Old Maid.

## What the picture shows

old-maid-card-count = { $cards ->
     [one] { $cards } card
    *[other] { $cards } cards
    }
old-maid-shown-offer = { $who ->
     [you] You offer { old-maid-card-count }, face down.
    *[other] { $who } offers { old-maid-card-count }, face down.
    }
old-maid-shown-hand = Your hand: { $cards }.
# "Sam: 3 cards; 1 Old Maid; pairs: cat, fox twice." The first and last fact are given `$who`.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] safe
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = pairs: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture } twice
    }

## What happened. `$card` is an emoji, or one of the first two.

old-maid-card-spelled = the { $picture }
old-maid-card-maid = the Old Maid { $symbol }
old-maid-told-dealt = The pairs from the deal are laid down.
old-maid-told-took = { Who } took { $card } from { whom }.
old-maid-told-took-unseen = { Who } took a card from { whom }.
old-maid-told-paired = { $who ->
     [you] You took { $card } from { whom }. A pair!
    *[other] { $who } took { $card } from { whom } and paired it.
    }
old-maid-told-paired-unseen = { Who } took a card from { whom } and paired { $card }.
old-maid-told-safe = { $who ->
     [you] You are safe!
    *[other] { $who } is safe!
    }
# Also given `$you`: whether the reader is in `$group`.
old-maid-told-all-safe = { $group } are safe!
old-maid-outcome = { $who ->
     [you] You were left with the Old Maid!
    *[other] { $who } was left with the Old Maid!
    }

## In the lobby

old-maid-preset-single-hand = Single hand
