## Old Maid

old-maid-title = Old Maid
old-maid-drawn-goal = { $count ->
     [1] Don't be left with her
    *[other] Ends at { $count } Old Maids
    }
old-maid-drawn-safe = Safe!
old-maid-drawn-you-offer = You offer
old-maid-drawn-offers = { $name } offers
old-maid-drawn-took = Took from { $name }
# In these two, $card is an emoji.
old-maid-drawn-took-card = Took { $card }
old-maid-drawn-paired = Paired { $card }
old-maid-drawn-loser = { $name } has the Old Maid!
# $card came from the viewer's hand.
old-maid-drawn-took-yours = Took your { $card }
old-maid-drawn-paired-yours = Paired your { $card }
