### Every word that is drawn in a picture. Room is tight: text that is too long is first
### squeezed and then cut short, so keep close to the English in length.

## The rail along the top

drawn-your-turn = Your turn!
# Follows a name, which is drawn in another colour.
drawn-to-play = to play
drawn-game-over = Game over
drawn-hand-over = End of hand { $number }
drawn-first-to = First to { $score }

## Seats

# A tag on a portrait: two or three letters.
drawn-ai = AI
# For a name that has nothing to draw.
drawn-nameless = Player
drawn-open-seat = Open
drawn-points = { $count ->
     [1] { $count } pt
    *[other] { $count } pts
    }
drawn-pairs = { $count ->
     [one] { $count } pair
    *[other] { $count } pairs
    }

## What a seat did last, in a tag under its plate: about 20 letters, counting a name as 8.
## A $card is drawn as a small card.

drawn-drew = Drew { $count }
# $drawn is the number of cards drawn first.
drawn-passed = { $drawn ->
     [0] Passed
    *[other] Drew { $drawn }, passed
    }

## Results

drawn-you-win = You win!
drawn-draw = It's a draw!
# One name, or two.
drawn-wins = { $count ->
     [one] { $names } wins!
    *[other] { $names } win!
    }
# Three or more.
drawn-shared-win = { $count } players share the win!
drawn-quote = “{ $saying }”

## The sheets to choose from

drawn-portraits = Characters
drawn-backs = Card backs
back-rocket = Rocket
back-crown = Crown
back-whale = Whale
back-bee = Bee
back-dragon = Dragon
back-blossom = Blossom
back-forest = Forest
back-moon = Moon
back-fox = Fox
back-melon = Melon
back-knight = Knight
back-coffee = Coffee

## Concentration

concentration-title = Concentration
concentration-drawn-goal = Most pairs wins
# Three actions, of up to 12 letters. $card is an emoji, a letter or a number.
concentration-drawn-flipped = Flipped { $position }
concentration-drawn-found = Found { $card }
concentration-drawn-missed = No match

## Crazy 8's

crazy-eights-title = Crazy 8's
# $drawn is the number of cards drawn first.
crazy-eights-drawn-played = { $drawn ->
     [0] Played { $card }
    *[other] Drew { $drawn }, played { $card }
    }
crazy-eights-drawn-reversed = Reversed with { $card }
crazy-eights-drawn-called = Called { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Skipped
crazy-eights-drawn-last-card = Last card!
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

## Frogs in the Pond

frogs-title = Frogs in the Pond
# Follows the sign of the suit that was led: three or four letters.
frogs-drawn-led = led
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Played { $card }
# $points has its sign: +15.
frogs-drawn-took = Took the trick: { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = Last trick
frogs-drawn-took-last-trick = { $name } took the last trick

## Go Fish

go-fish-title = Go Fish
go-fish-drawn-goal = Most books wins
go-fish-drawn-first-to = { $count ->
     [one] First to { $count } book
    *[other] First to { $count } books
    }
go-fish-drawn-books = { $count ->
     [one] { $count } book
    *[other] { $count } books
    }
# The cards of a rank, as short as can be.
go-fish-drawn-ranks = { $rank ->
     [two] 2s
     [three] 3s
     [four] 4s
     [five] 5s
     [six] 6s
     [seven] 7s
     [eight] 8s
     [nine] 9s
     [ten] 10s
     [jack] jacks
     [queen] queens
     [king] kings
    *[ace] aces
    }
go-fish-drawn-ask = Any { go-fish-drawn-ranks }?
# An action. $count is the number of cards that $name handed over.
go-fish-drawn-asked = { $count ->
     [0] Asked { $name } for { go-fish-drawn-ranks }
    *[other] Got { go-fish-drawn-ranks } from { $name }
    }
# $count is the number of cards handed over.
go-fish-drawn-answer = { $count ->
     [0] Go fish!
    *[other] Yes, { $count }!
    }
go-fish-drawn-lucky = Lucky catch!
go-fish-drawn-all-made = Every book is made

## Old Maid

old-maid-title = Old Maid
old-maid-drawn-goal = { $count ->
     [1] Don't be left with her
    *[other] Ends at { $count } Old Maids
    }
old-maid-drawn-safe = Safe!
old-maid-drawn-winner = Winner!
old-maid-drawn-you-offer = You offer
old-maid-drawn-offers = { $name } offers
old-maid-drawn-took = Took from { $name }
# In these three, $card is an emoji.
old-maid-drawn-took-card = Took { $card }
old-maid-drawn-paired = Paired { $card }
old-maid-drawn-you-gave = You gave { $card }
old-maid-drawn-loser = { $name } has the Old Maid!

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

## A night

drawn-standings = Standings
drawn-podium = Final standings
drawn-more = and { $count } more
drawn-night-points = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
