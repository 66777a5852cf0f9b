### Gin Rummy. `$card` is a card: "Q♥", or "the queen of hearts".
### A meld is a set or a run. Deadwood is the cards in no meld, and what they add up to.

# At most 70 characters.
gin-rummy-blurb = Draw and discard to make sets and runs, then knock. For two.
gin-rummy-rated = Games to 100 or more are rated.
gin-rummy-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
gin-rummy-aim = First to { gin-rummy-score }
gin-rummy-rules =
    Make **melds**: three or four of a rank, or a run of three or more in a suit. They are sorted for you.
    - Your other cards are **deadwood**. Aces are low and count 1, faces 10, and the rest their number.
    - On your turn, **draw** from the stock or **take** the top discard. Then discard another card. The first upcard can only be taken or passed.
    - { $oklahoma ->
         [yes] **Knock** to end the hand, if your discard leaves no more deadwood than the first upcard counts.
        *[no] **Knock** to end the hand, if your discard leaves deadwood of 10 or less.
    }
    - The other player **lays off** what fits your melds, and you score the difference in deadwood. If theirs is as low or lower, they **undercut** you, and score the difference and 25.
    - No deadwood is **gin**: you score 25 and all of theirs, with no laying off.
    - If nobody has knocked when two cards are left in the stock, nobody scores.
    Hands are dealt until someone has { gin-rummy-score }.

## Options. A help text has at most 60 characters.

gin-rummy-option-winning_score = Winning score
    .help = The score that ends the game
gin-rummy-option-oklahoma = Oklahoma
    .help = The first upcard sets the limit for knocking

## Buttons

gin-rummy-button-draw = Draw
gin-rummy-button-take = Take { $card }
gin-rummy-button-pass = Pass
gin-rummy-button-knock = Knock
gin-rummy-button-gin = Gin
gin-rummy-button-back = Back
# A card to knock with, and the deadwood that it leaves.
gin-rummy-button-leaves = { $card } ({ $deadwood })

## What to do now.
## A prompt stands above the buttons, and must fit one line of a phone: about 26 letters.

gin-rummy-prompt-first = Take the upcard, or pass.
gin-rummy-prompt-draw = Draw, or take the discard.
gin-rummy-prompt-discard = Discard a card.
gin-rummy-prompt-knock = Knock, or discard.
gin-rummy-prompt-gin = You have gin!
gin-rummy-prompt-which = Discard one to knock.
# This goes below the buttons.
gin-rummy-prompt-left = In brackets is the deadwood that you would have left.

## For a beginner

gin-rummy-tip-melds = Collect three of a rank, or three in a row in one suit. Aces are low.
gin-rummy-tip-discard = Cards in no meld are deadwood, and count against you. Shed the high ones.
gin-rummy-tip-limit = Get your deadwood down to { $limit }, and you can knock to end the hand.
gin-rummy-tip-knock = Knocking ends the hand. You score if you have less deadwood than your opponent.
gin-rummy-tip-stock = With two cards left in the stock, the hand ends unless someone knocks.

## What the picture shows

gin-rummy-shown-top = Top discard: { $card }.
gin-rummy-shown-new = New card: { $card }.
gin-rummy-shown-melds = Melds: { $cards }.
gin-rummy-shown-laid-off = Laid off: { $cards }.
gin-rummy-shown-deadwood = Deadwood { $deadwood }: { $cards }.
gin-rummy-shown-after = After a discard: { $deadwood } at best.
gin-rummy-shown-limit = Knock limit: { $limit }.
gin-rummy-shown-stock = Cards in the stock: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
# A set, spelled out: "kings (clubs, spades, hearts)".
gin-rummy-set = { ranks } ({ $suits })

## What happened. `$deeds` is a list of the deeds below, each of which is also given `$who`.

gin-rummy-told-turned = The first upcard is { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = drew
gin-rummy-deed-took = took { $card }
gin-rummy-deed-discarded = discarded { $card }
gin-rummy-deed-passed = passed

## The end of a hand. `$who` scored, and had `$low` in deadwood against the other's `$high`.

gin-rummy-outcome-knock = { Who } knocked and scored { gin-rummy-score }: deadwood { $high } − { $low }.
gin-rummy-outcome-gin = Gin! { Who } scored { gin-rummy-score }: bonus 25 + deadwood { $high }.
gin-rummy-outcome-undercut = Undercut! { Who } scored { gin-rummy-score }: bonus 25 + deadwood { $high } − { $low }.
gin-rummy-outcome-no-score = The stock ran out, and nobody scored.
# `$hand` is the sentences above on melds, lay-offs and deadwood.
gin-rummy-ending-hand = { Who }: { $hand }

## A hint is the move, then one reason.

gin-rummy-hint-draw = Draw from the stock.
gin-rummy-hint-take = Take the discard.
gin-rummy-hint-pass = Pass.
gin-rummy-hint-discard = Discard { $card }.
gin-rummy-hint-knock = Knock, and discard { $card }.
gin-rummy-why-must-draw = You both passed the upcard.
gin-rummy-why-melds = It goes into a meld.
gin-rummy-why-little-help = The card on offer does too little for your hand.
gin-rummy-why-leaves = You can get your deadwood to { $deadwood } that way.
gin-rummy-why-gin = Go gin. It scores 25 extra, and can't be undercut.
gin-rummy-why-waits = You could knock, but playing on for gin or an undercut looks better.
gin-rummy-why-highest = No card in your deadwood counts more.
gin-rummy-why-keeps = You keep { $card }, which has more ways into a meld.
gin-rummy-why-safer = You keep { $card }, which your opponent is more likely to want.
gin-rummy-why-ahead = Your opponent probably has more deadwood than you.

## In the lobby

gin-rummy-preset-quick = Quick game to { $winning_score }
gin-rummy-preset-single-hand = Single hand
