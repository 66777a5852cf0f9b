"""What the AI characters are called, and what they say at big moments."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    name: str
    about: str
    takes_hand: str
    wins: str
    loses: str


CHARACTERS = {
    "bolt": Character(
        "Bolt", "A polite robot", "Just as calculated.", "Beep boop. Victory!", "Does not compute!"
    ),
    "ember": Character(
        "Ember",
        "A dragon",
        "More for my hoard.",
        "I'm on fire tonight!",
        "Well, that's me put out.",
    ),
    "fizz": Character(
        "Fizz",
        "An alien",
        "One small step for me.",
        "Take me to your trophy!",
        "Earth games are hard.",
    ),
    "boo": Character(
        "Boo",
        "A shy ghost",
        "Didn't see me coming?",
        "That lifts my spirits!",
        "You saw through me.",
    ),
    "merlin": Character(
        "Merlin",
        "An old wizard",
        "Nothing up my sleeve.",
        "As the stars foretold.",
        "Wrong spell again.",
    ),
    "pearl": Character(
        "Pearl",
        "A mermaid",
        "The tide is turning.",
        "That went swimmingly!",
        "Sunk without a trace.",
    ),
    "count": Character(
        "Count",
        "A night owl",
        "I'll count those, thanks.",
        "The night is mine!",
        "Is it dawn already?",
    ),
    "pixel": Character(
        "Pixel", "An arcade invader", "Level up!", "New high score!", "Insert coin to go again."
    ),
    "rex": Character(
        "Rex",
        "A dinosaur",
        "Small arms, big hand.",
        "Still king of the hill!",
        "Not another meteor.",
    ),
    "stardust": Character(
        "Stardust",
        "A unicorn",
        "A little sparkle helps.",
        "Simply legendary!",
        "No gold at this rainbow.",
    ),
    "frost": Character(
        "Frost", "A snowman", "Cool as ever.", "It just snowballed!", "Pardon my meltdown."
    ),
    "gourd": Character(
        "Gourd", "A grinning pumpkin", "Trick, and treat.", "Pick of the patch!", "Squashed again."
    ),
}
