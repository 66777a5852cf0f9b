## Spades

spades-title = Spades
spades-drawn-hand-of = Hand { $number } of { $count }

## On a plate: about 14 letters. $taken and $bid are numbers of tricks.

spades-drawn-no-bid = No bid yet
spades-drawn-taken = Bid { $bid }, took { $taken }
spades-drawn-on-nil = { $taken ->
     [0] Nil
    *[other] Nil, took { $taken }
    }

## In a tag

spades-drawn-bid = { $bid ->
     [0] Bid nil
    *[other] Bid { $bid }
    }

## On a chip, and over three narrow columns: about six letters.

spades-drawn-nil = Nil
spades-drawn-score = Score
spades-drawn-tricks = Tricks
spades-drawn-bags = Bags

## Round the table

spades-drawn-total = Tricks bid
# Follows the sign of spades. One of the next two stands under it.
spades-drawn-trumps = trumps
spades-drawn-unbroken = Can't be led yet
spades-drawn-broken = Can be led

## The score sheet. Each sum stands before its points, and text-only play says the same.

spades-drawn-all-made = Both sides made their bids
spades-drawn-one-missed = One side missed a bid
spades-drawn-both-missed = Both sides missed a bid
spades-sum-before = Before this hand
spades-sum-contract = Bid { $bid }, took { $taken }
spades-sum-nil = Nil made ({ $name })
spades-sum-nil-failed = Nil failed ({ $name })
spades-sum-bags = Bags: { $new } new, { $total } in all
spades-sum-extra = Extra tricks
# $paid is 10 or 20.
spades-sum-penalty = Penalty for { $paid } bags, { $left } left
