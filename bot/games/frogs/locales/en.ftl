### Frogs in the Pond. `$card` is a card: "Q♥", or "the queen of hearts".
### `$suit` is "♥ hearts", or "hearts".

# At most 100 characters.
frogs-blurb = Win tricks, each with a hidden frog. Tens and fives are the big catch.
frogs-rated = Games to 100 or more, without teams, are rated.
frogs-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
frogs-aim = First to { frogs-score }

## What the cards are worth

frogs-value-list = Points: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = jack of spades = { $count }

## The rules, in this order. The one on teams is shown only if they are played.

# `$values` is frogs-value-list.
frogs-rules-play =
    Win the cards that are worth points. The twos of clubs and diamonds are taken out. Everyone gets ten cards, and ten more lie face down in the pond: the **frogs**.
    - One player leads any card, and the others each add one. That is a **trick**.
    - You must play the **suit that was led** if you have it. If not, play anything.
    - The **highest card of the suit led** wins. Aces are high; other suits never win.
    - The winner scores those four cards and the top frog, then leads the next trick.
    - { $values } Other cards are worth nothing.
frogs-rules-teams = - The player opposite is your **partner**, and you share one score.
frogs-rules-winning =
    Tip: a ten is worth the most but is easy to beat, so pick its moment.
    After the tenth trick the cards are dealt again, and the scores carry on. The first to { frogs-score } wins, even in the middle of a hand.

## Options. A help text must fit in 100 characters, with the usual value added to it.

frogs-option-winning_score = Winning score
    .help = The score that ends the game
frogs-option-teams = Teams
    .help = Opposite seats are partners and share one score
frogs-option-spade_jack_penalty = Spade jack penalty
    .help = The jack of spades is worth -10

## Buttons, and what to do now

# `$card` is like "Ten of hearts".
frogs-button-worth = { $card } ({ frogs-score })

## For a beginner

frogs-tip-lead = The others must follow your card's suit, and its highest card wins.
frogs-tip-follow = You must play the suit that was led if you can. Its highest card wins.
frogs-tip-discard = Another suit never wins, and its points go to whoever takes the trick.
frogs-tip-points = A trick's winner scores its cards and a hidden frog. Tens and fives count most.
frogs-tip-partner = You share a score with the player opposite, so add points to their tricks.
frogs-tip-spade-jack = The jack of spades costs whoever wins it 10 points.

## What the picture shows

frogs-shown-partners = { $group }, partners: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = { $count ->
     [one] The pond has { $count } frog, one for each trick left.
    *[other] The pond has { $count } frogs, one for each trick left.
    }

## What happened

frogs-told-catch = { Who } took the trick and its frog, { $card }, for { frogs-score }.
frogs-outcome = { Who } took the last trick and its frog, { $card }, for { frogs-score }.

## A hint is the move, then one reason.

frogs-hint = Play { $card }.
frogs-why-only-card = It's the only card you may play.
frogs-why-takes = { $count ->
     [0] Nobody can beat it, so you take the frog.
    *[other] Nobody can beat it, so you take { frogs-score } so far, and the frog.
    }
frogs-why-tries = { $count ->
     [one] It could win, with { $count } higher card of its suit unseen.
    *[other] It could win, with { $count } higher cards of its suit unseen.
    }
frogs-why-partner = { $count ->
     [0] Your partner { whom } is winning the trick, so leave it to them.
    *[other] Your partner { whom } is winning the trick, so add { frogs-score }.
    }
frogs-why-partner-pays = Your partner { whom } is winning the trick, so this costs your team { frogs-score }. Keeping it looks worse still.

## The reason for giving up a trick is one of the first two, then one of the rest.

frogs-why-let-go = Let this one go: { whom } is ahead.
frogs-why-cannot-win = You can't win this one: { whom } is ahead.
frogs-why-gives = { $count ->
     [0] This card gives away nothing.
    *[other] This card gives away { frogs-score }.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] This card gives away nothing, but keeps { $card } for later.
    *[other] This card gives away { frogs-score }, but keeps { $card } for later.
    }
frogs-why-costs = This card costs the winner { frogs-score }.
frogs-why-costs-but-keeps = This card costs the winner { frogs-score }, but keeps { $card } for later.

## In the lobby

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Quick game to { $winning_score }
