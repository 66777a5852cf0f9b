## Crazy 8's

crazy-eights-title = Crazy 8's
crazy-eights-drawn-single-hand = Single hand
# $drawn is the number of cards drawn first.
crazy-eights-drawn-played = { $drawn ->
     [0] Played { $card }
    *[other] Drew { $drawn }, played { $card }
    }
crazy-eights-drawn-reversed = Reversed with { $card }
crazy-eights-drawn-called = Called { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Skipped
crazy-eights-drawn-last-card = Last card!
# On the plate of whoever plays next: one short word.
crazy-eights-drawn-next = Next
crazy-eights-drawn-swap = Swap!
crazy-eights-drawn-swapped = Swapped with { $name }
# They did not call their last card. This, "Swap!" and "Ouch!" have room for about 15 letters.
crazy-eights-drawn-forgot = Forgot to call!
# Someone had to draw a stack of several twos.
crazy-eights-drawn-big-stack = Ouch!
crazy-eights-drawn-blocked = Blocked: nobody can play
crazy-eights-drawn-went-out = { $name } went out
# Beside the last card of the player who went out.
crazy-eights-drawn-out = Out!
# The suit that was called, written across an eight.
crazy-eights-drawn-suit = { $suit ->
     [clubs] Clubs
     [diamonds] Diamonds
     [hearts] Hearts
    *[spades] Spades
    }
