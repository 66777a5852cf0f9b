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

## A night

drawn-standings = Standings
drawn-podium = Final standings
drawn-more = and { $count } more
drawn-night-points = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }

## Games of tricks

# Follows the sign of the suit that was led: three or four letters.
drawn-led = led
drawn-played = Played { $card }
drawn-took-trick = Took the trick
drawn-took-and-led = Took it, led { $card }
# In these two, $points has its sign: +15.
drawn-scored-trick = Took the trick: { $points }
drawn-scored-and-led = Took { $points }, led { $card }
# A headline of the score sheet.
drawn-took-last-trick = { $name } took the last trick
drawn-last-trick = Last trick
