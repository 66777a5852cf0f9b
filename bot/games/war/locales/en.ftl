### War. `$card`, `$high` and `$low` are cards: "Q♥", or "the queen of hearts".

# At most 100 characters.
war-blurb = The higher card takes both, and a tie means war. Pure luck, all drama.
war-score = { $count ->
     [one] { $count } card
    *[other] { $count } cards
    }
war-aim = Take all 52 cards
war-rules =
    You each have half the deck, face down. Take all 52 cards to win.
    - Press **{ war-button-flip }** to turn up your top card. The higher one takes both. Aces are high, and suits don't matter.
    - A tie is a **war**: you each lay { war-score } face down and turn up one more. The higher takes the lot, and another tie is another war.
    - Short of cards in a war? Your last one fights for you.
    A game is hundreds of flips. **{ war-button-run-to-war }** flips for you until a tie, and **{ war-button-run-to-end }** until someone has won. Each runs only your own side, and **{ button-stop }** ends a run.

## Options. A help text must fit in 100 characters, with the usual value added to it.

war-option-face_down = Cards face down
    .help = How many cards each lays face down in a war

## Buttons, and what to do now

war-button-flip = Flip
war-button-run-to-war = Run to next war
war-button-run-to-end = Run to the end
# A prompt stands above the buttons, and must fit one line of a phone: about 26 letters.
war-prompt-flip = Run it, or flip by hand.
war-prompt-fight = Flip to fight the war!
# This goes below the buttons, and should fit a line too.
war-prompt-length = A run takes a minute or two.
war-running-to-war = { $who ->
     [you] You are running to the next war.
    *[other] { $who } is running to the next war.
    }
war-running-to-end = { $who ->
     [you] You are running to the end.
    *[other] { $who } is running to the end.
    }

## For a beginner

war-tip-flip = You each turn up a card, and the higher takes both. Aces are high.
war-tip-war = A tie is a war: each lays { war-score } face down, and the next card up wins it all.
war-tip-run = A game is hundreds of flips. **{ war-button-run-to-end }** flips for you.

## What the picture shows. `$wars` is how many ties this battle has had.

war-kind = { $wars ->
     [1] war
     [2] double war
     [3] triple war
    *[other] { $wars }-fold war
    }
war-shown-battle = { $wars ->
     [0] Battle { $number }.
    *[other] Battle { $number }: { war-kind }.
    }
# `$flips` is one war-shown-flip, or several put together by war-shown-flips.
war-shown-laid = { Who } turned up { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
    *[other] { $card } on { $down } face down
    }
war-shown-flips = { $earlier }, then { $flip }
war-shown-taken = { Who } took { war-score }.
war-shown-seat = { Who }: { war-score }.

## What happened

war-told-flipped = { $down ->
     [0] { Who } flipped { $card }.
    *[other] { Who } laid { $down } down and flipped { $card }.
    }
war-told-tied = { $wars ->
     [1] War!
     [2] Double war!
     [3] Triple war!
    *[other] { $wars }-fold war!
    }
war-told-won = { $wars ->
     [0] { Who } won with { $high } over { $low }, and took { $count } cards.
    *[other] { Who } won the { war-kind } with { $high } over { $low }, and took { $count } cards.
    }

## The end. Here `$wars` counts the ties of the whole game.

war-length = { $battles ->
     [one] { $battles } battle
    *[other] { $battles } battles
    } and { $wars ->
     [one] { $wars } war
    *[other] { $wars } wars
    }
war-outcome = { Who } took every card, after { war-length }.
war-outcome-tie = Both ran out of cards in a tie, after { war-length }.
# `$laid` is war-shown-laid for each side.
war-ending-last-battle = The last battle: { $laid }
war-ending-peak = { $who ->
     [you] Your pile had { war-score } at best.
    *[other] { $who }'s pile had { war-score } at best.
    }
