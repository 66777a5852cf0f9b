### Hearts. `$card` is a card: "Q♥", or "the queen of hearts".
### `$way` is where the cards are passed: left, right or across.

# At most 70 characters.
hearts-blurb = Dodge the hearts and the queen of spades. Lowest score wins.
hearts-rated = Games to 100 or more are rated.
hearts-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
hearts-aim = Lowest score when someone reaches { $count }
hearts-aim-single = Lowest score in one hand

## The rules, in this order. Some are shown only with their option.

hearts-rules-points = Take as few points as you can. Each **heart** is 1 point, and the **queen of spades** is 13.
hearts-rules-passing = - First everyone **passes three cards**: left in the first hand, then right, then across. Every fourth hand has no pass.
hearts-rules-play =
    - The two of clubs leads, and the others each add a card. That is a **trick**.
    - You must play the **suit that was led** if you have it. Its highest card takes the trick and leads next. Aces are high.
    - No heart or queen of spades may go on the first trick, and no heart may be led until one has been played, which **breaks hearts**. A hand with nothing else is excused.
    - Take every heart and the queen to **shoot the moon**: you score 0, and each of the others 26.
hearts-rules-queen-breaks = - The queen of spades breaks hearts too.
hearts-rules-jack = - The **jack of diamonds** is worth -10 to whoever takes it, moon or not.
hearts-rules-winning = When a hand leaves someone with { $count } or more, the **lowest score wins**.
hearts-rules-single = After one hand, the **lowest score wins**.

## Options. A help text has at most 60 characters.

hearts-option-losing_score = Losing score
    .help = The score that ends the game; the lowest wins
hearts-option-jack_bonus = Jack bonus
    .help = The jack of diamonds is worth -10
hearts-option-queen_breaks = Queen breaks hearts
    .help = Hearts may be led after the queen of spades
hearts-option-no_passing = No passing
    .help = Play the cards as they are dealt

## In the lobby

hearts-preset-quick = Quick game to { $losing_score }
hearts-preset-single-hand = Single hand

## Buttons, and what to do now

hearts-button-pass = { $way ->
     [left] Pass left
     [right] Pass right
    *[across] Pass across
    }
# At most 26 letters.
hearts-prompt-pass = { $count ->
     [one] Pick { $count } card to pass.
    *[other] Pick { $count } cards to pass.
    }
hearts-prompt-open = Lead { $card } to begin.
# At most 26 letters. hearts-shown-unbroken follows it.
hearts-prompt-unbroken = Lead any card but a heart.
hearts-prompt-first-trick = You have no clubs. No heart or queen of spades may go on the first trick.

## For a beginner

hearts-tip-pass = High cards win tricks that you don't want, so pass them on. Keep your low spades.
hearts-tip-points = Points are bad: each heart that you take is 1, and the queen of spades is 13.
hearts-tip-duck = The highest card of the suit led takes the trick. Play under it to stay safe.
hearts-tip-discard = Another suit never wins, so get rid of the queen of spades or a high heart.
hearts-tip-queen = The queen of spades is in this trick. Whoever takes it gets 13 points.
hearts-tip-jack = Try to take the jack of diamonds: it takes 10 off your score.
hearts-tip-moon = Whoever takes every heart and the queen scores 0, and each of the others 26.

## What the picture shows

hearts-shown-way = { $way ->
     [left] Everyone passes three cards to the left.
     [right] Everyone passes three cards to the right.
    *[across] Everyone passes three cards across.
    }
hearts-shown-receiver = Yours go to { whom }.
hearts-shown-received = From { $name }: { $cards }.
hearts-shown-gave = You passed: { $cards }.
hearts-shown-broken = Hearts are broken.
hearts-shown-unbroken = Hearts are not broken yet.
# `$name` is a name, or "You". `$points` has its sign: +14.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, and { $points } this hand.
hearts-shown-values = A heart is 1 point, and the queen of spades 13.
hearts-shown-values-jack = { hearts-shown-values } The jack of diamonds is -10.
# On the score sheet. `$cards` is like "3 hearts and queen of spades".
hearts-shown-gain = { $name }: { hearts-score } this hand.
hearts-shown-taken = Taken: { $cards }.
hearts-count = { $count ->
     [one] { $count } heart
    *[other] { $count } hearts
    }

## What happened

hearts-told-passed = { $count ->
     [one] { Who } passed { $count } card.
    *[other] { Who } passed { $count } cards.
    }
hearts-told-trick = { $count ->
     [0] { Who } took the trick.
    *[other] { Who } took the trick, for { hearts-score }.
    }
hearts-told-moon = { Who } shot the moon! Everyone else gets 26 points.
hearts-outcome = { Who } took the queen of spades.

## A hint is the move, then one reason. The first four are for a pass.

hearts-hint-pass = Pass { $card }.
hearts-hint-play = Play { $card }.
hearts-why = { $why ->
     [unguarded] With so few low spades beside it, it could cost you 13 points.
     [high] A card this high wins tricks that you don't want.
     [shortens] The sooner its suit is gone, the sooner you can throw points away.
     [weak] This hand could shoot the moon, and doesn't need this card.
     [only] It's the only card you may play.
     [settled] No points are left, so any card will do.
     [shoots] Nobody else has taken a heart or the queen, so try to shoot the moon.
     [stops] One player has all the points so far, and this can stop a moon.
     [jack] It could win you the jack of diamonds, for -10.
     [unloads] It can't win the trick, so its points go to someone else.
     [ducks] It can't win the trick, so you take nothing.
     [free] This trick holds no points, so it's safe to take.
     [drives] A low spade helps to drive out the queen.
     [low] Most unseen cards of its suit are higher, so it should lose the trick.
    *[risks] It may take the trick, but looks the cheapest in the long run.
    }
