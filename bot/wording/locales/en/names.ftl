### What seats and pictures are called.

# Where a name is missing. Nobody at a table is shown under this word alone.
someone = Someone
# One of several people at a table whose data was erased. The short form has room for 12 letters.
name-forgotten = Former player { $number }
    .short = Former { $number }
# Every AI is marked, so that none passes for a person. No person may wear the mark.
name-ai = { $name } (AI)
name-ai-covering = { $name } (AI covering)

## The AI characters: who each is, and what it says on winning a hand, and on winning or losing
## the game. What it says is drawn in a speech bubble, so keep it to about 25 letters.

character-bolt = Bolt
    .about = A polite robot
    .takes-hand = Just as calculated.
    .wins = Beep boop. Victory!
    .loses = Does not compute!
character-ember = Ember
    .about = A dragon
    .takes-hand = More for my hoard.
    .wins = I'm on fire tonight!
    .loses = Well, that's me put out.
character-fizz = Fizz
    .about = An alien
    .takes-hand = One small step for me.
    .wins = Take me to your trophy!
    .loses = Earth games are hard.
character-boo = Boo
    .about = A shy ghost
    .takes-hand = Didn't see me coming?
    .wins = That lifts my spirits!
    .loses = You saw through me.
character-merlin = Merlin
    .about = An old wizard
    .takes-hand = Nothing up my sleeve.
    .wins = As the stars foretold.
    .loses = Wrong spell again.
character-pearl = Pearl
    .about = A mermaid
    .takes-hand = The tide is turning.
    .wins = That went swimmingly!
    .loses = Sunk without a trace.
character-count = Count
    .about = A night owl
    .takes-hand = I'll count those, thanks.
    .wins = The night is mine!
    .loses = Is it dawn already?
character-pixel = Pixel
    .about = An arcade invader
    .takes-hand = Level up!
    .wins = New high score!
    .loses = Insert coin to go again.
character-rex = Rex
    .about = A dinosaur
    .takes-hand = Small arms, big hand.
    .wins = Still king of the hill!
    .loses = Not another meteor.
character-stardust = Stardust
    .about = A unicorn
    .takes-hand = A little sparkle helps.
    .wins = Simply legendary!
    .loses = No gold at this rainbow.
character-frost = Frost
    .about = A snowman
    .takes-hand = Cool as ever.
    .wins = It just snowballed!
    .loses = Pardon my meltdown.
character-gourd = Gourd
    .about = A grinning pumpkin
    .takes-hand = Trick, and treat.
    .wins = Pick of the patch!
    .loses = Squashed again.

## The pictures that people can wear

portrait-fox = Fox
portrait-panda = Panda
portrait-frog = Frog
portrait-tiger = Tiger
portrait-koala = Koala
portrait-lion = Lion
portrait-monkey = Monkey
portrait-rabbit = Rabbit
portrait-bear = Bear
portrait-dog = Dog
portrait-cat = Cat
portrait-penguin = Penguin
portrait-owl = Owl
portrait-pig = Pig
portrait-cow = Cow
portrait-mouse = Mouse
portrait-hamster = Hamster
portrait-chicken = Chicken
portrait-octopus = Octopus
portrait-butterfly = Butterfly
portrait-turtle = Turtle
portrait-bee = Bee
portrait-raccoon = Raccoon
portrait-wolf = Wolf
portrait-not-chosen = not chosen
