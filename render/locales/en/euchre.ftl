## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Single hand
# On a plate, where two may stand together: 8 letters each.
euchre-drawn-dealer = Dealer
euchre-drawn-maker = Maker
euchre-drawn-alone = Alone
euchre-drawn-out = Sits out
# Over the upcard and the trump suit: 11 letters each.
euchre-drawn-upcard = Upcard
euchre-drawn-taken = Taken up
euchre-drawn-left = Turned down
euchre-drawn-trumps = Trumps
# Over three cards or suits: 22 letters.
euchre-drawn-best = Top trumps if called
euchre-drawn-choices = Trumps may be
euchre-drawn-you-sit-out = You sit out
euchre-drawn-tricks = { $count ->
     [one] { $count } trick
    *[other] { $count } tricks
    }
# Tags
euchre-drawn-passed = Passed
euchre-drawn-called = Called { $suit ->
     [clubs] clubs
     [diamonds] diamonds
     [hearts] hearts
    *[spades] spades
    }
euchre-drawn-took-up = Took up { $card }
# The score sheet: a headline, and the lines of a side's sum. The last four can be either.
euchre-drawn-all-passed = Everyone passed
euchre-drawn-before = Score before
euchre-drawn-made = Call made
euchre-drawn-march = All five tricks!
euchre-drawn-lone-march = All five, alone!
euchre-drawn-euchred = Makers euchred!
