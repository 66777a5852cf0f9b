## War

war-title = War
war-drawn-goal = Take all 52 cards
war-drawn-tie = A tie starts a war
war-drawn-cards = { $count ->
     [one] { $count } card
    *[other] { $count } cards
    }
war-drawn-battle = Battle { $number }
# $depth is the number of ties in a row.
war-drawn-war = { $depth ->
     [1] War!
     [2] Double war!
     [3] Triple war!
    *[other] War × { $depth }!
    }
# $down is the number of cards laid face down first.
war-drawn-flipped = { $down ->
     [0] Flipped { $card }
    *[other] { $down } down, then { $card }
    }
war-drawn-took = { $count ->
     [one] Took { $count } card
    *[other] Took { $count } cards
    }
war-drawn-chart = { $count ->
     [one] The piles through { $count } battle
    *[other] The piles through { $count } battles
    }
# $card is the last that this side turned up.
war-drawn-lost = { $count ->
     [1] Lost { $card }
    *[other] Lost { $count } cards
    }
