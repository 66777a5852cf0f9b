### Seats and cards, for any message to use. A message that refers to one of these passes its own
### values on: `{ Who } flipped { $card }.` needs `$who` and `$card`.
###
### `$rank` and `$suit` are keys, such as `queen` and `hearts`, so a sentence can choose any form of
### them: select on them, or add attributes here, such as `.accusative`, and use `{ rank.accusative }`.
### Whatever else names a card, suit or picture (`$card`, `$cards`, `$picture` and the like) is finished
### text in ONE form, whatever the sentence. Write that form as a dictionary would, and the sentence around it:
### - one card is "Q♥", or in text-only play and alt text `card.definite`;
### - a list of cards is of "Q♥", or of `card`, or for a whole hand of `cards-of-suit`;
### - a suit is "♥ " and `suit`, or `suit` alone; a picture is its attribute of `picture`;
### - a name is as its owner wrote it, and a game or a character as its own message has it.
### A space is put between two sentences, unless the first ends in a full-width mark.

## A seat is a name, or `you` for the reader's own.

Who = { $who ->
     [you] You
    *[other] { $who }
    }
whom = { $whom ->
     [you] you
    *[other] { $whom }
    }

## What stands between the items of a list that has no "and", spaces included.

list-comma = { ", " }
list-semicolon = { "; " }

## Playing cards

suit = { $suit ->
     [clubs] clubs
     [diamonds] diamonds
     [hearts] hearts
    *[spades] spades
    }
rank = { $rank ->
     [two] two
     [three] three
     [four] four
     [five] five
     [six] six
     [seven] seven
     [eight] eight
     [nine] nine
     [ten] ten
     [jack] jack
     [queen] queen
     [king] king
    *[ace] ace
    }
ranks = { $rank ->
     [two] twos
     [three] threes
     [four] fours
     [five] fives
     [six] sixes
     [seven] sevens
     [eight] eights
     [nine] nines
     [ten] tens
     [jack] jacks
     [queen] queens
     [king] kings
    *[ace] aces
    }
a-rank = { $rank ->
     [ace] an ace
     [eight] an eight
    *[other] a { rank }
    }
card = { rank } of { suit }
    .definite = the { rank } of { suit }

## Picture cards

picture-letter = letter { $letter }
picture-number = number { $number }
picture =
    .old-maid = Old Maid
    .dog = dog
    .cat = cat
    .mouse = mouse
    .rabbit = rabbit
    .fox = fox
    .panda = panda
    .koala = koala
    .tiger = tiger
    .lion = lion
    .cow = cow
    .pig = pig
    .frog = frog
    .monkey = monkey
    .chicken = chicken
    .penguin = penguin
    .owl = owl
    .elephant = elephant
    .giraffe = giraffe
    .zebra = zebra
    .turtle = turtle
    .snake = snake
    .octopus = octopus
    .crab = crab
    .whale = whale
    .butterfly = butterfly
    .bee = bee
    .car = car
    .taxi = taxi
    .bus = bus
    .police-car = police car
    .ambulance = ambulance
    .fire-engine = fire engine
    .truck = truck
    .tractor = tractor
    .racing-car = racing car
    .motorcycle = motorcycle
    .moped = moped
    .bicycle = bicycle
    .scooter = scooter
    .skateboard = skateboard
    .steam-train = steam train
    .bullet-train = bullet train
    .tram = tram
    .cable-car = cable car
    .airplane = airplane
    .helicopter = helicopter
    .rocket = rocket
    .flying-saucer = flying saucer
    .sailboat = sailboat
    .speedboat = speedboat
    .ship = ship
    .canoe = canoe
    .sofa = sofa
    .bed = bed
    .chair = chair
    .door = door
    .window = window
    .bathtub = bathtub
    .toilet = toilet
    .shower = shower
    .broom = broom
    .basket = basket
    .soap = soap
    .toothbrush = toothbrush
    .paper-roll = paper roll
    .bucket = bucket
    .light-bulb = light bulb
    .candle = candle
    .key = key
    .alarm-clock = alarm clock
    .television = television
    .telephone = telephone
    .teapot = teapot
    .frying-pan = frying pan
    .scissors = scissors
    .hammer = hammer
    .houseplant = houseplant
    .wastebasket = wastebasket
    .piano = piano
    .guitar = guitar
    .violin = violin
    .trumpet = trumpet
    .saxophone = saxophone
    .drum = drum
    .conga = conga
    .accordion = accordion
    .banjo = banjo
    .maracas = maracas
    .flute = flute
    .harp = harp
    .horn = horn
    .bell = bell
    .microphone = microphone
    .headphones = headphones
    .radio = radio
    .speaker = speaker
    .disc = disc
    .treble-clef = treble clef
    .note = note
    .mixer = mixer
    .disco-ball = disco ball
    .dancer = dancer
    .ballet-shoes = ballet shoes
    .megaphone = megaphone
