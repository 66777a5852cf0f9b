### Spades. `$card` is a card: "Q♥", or "the queen of hearts". `$bid` is a number of tricks, and 0 is nil.
### A bag is a trick more than was bid. A side's contract is its two bids together.

# At most 70 characters.
spades-blurb = With a partner, bid the tricks that you will take. Spades are trumps.
spades-rated = Games to 500 or more are rated, unless limited to under 8 hands.
spades-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
spades-aim = First to { spades-score }
spades-aim-hands = { $count ->
     [one] { $count } hand
    *[other] { $count } hands
    }

## The rules, in this order. The options choose among those after the first.

spades-rules-play =
    You and the **partner** opposite you share a score. Everyone gets 13 cards, and **bids** how many tricks they will take.
    - One player leads a card, and the others each add one. That is a **trick**. Follow the suit led if you can. If not, play anything.
    - **Spades are trumps**: the highest spade wins, or else the highest card of the suit led. Aces are high. The winner leads next.
    - You cannot lead a spade until one has been played, unless you have nothing else.
    - If your side takes its two bids together, it scores 10 for each trick bid. If it falls short, it loses as much.
spades-rules-bags = - Each extra trick is a **bag**, worth 1 point. Bags carry over, and every tenth costs 100.
spades-rules-no-bags = - Each extra trick is worth 1 point.
spades-rules-nil = - **Nil** is a bid to take no trick. It scores 100, or loses 100 if you take any. Those are extra tricks, and do not help your partner's bid.
spades-rules-winning = The game ends when a hand leaves a side at { spades-score }, or at -200. The higher score wins.
spades-rules-hands = It ends after hand { $number } at the latest.

## Options. A help text must fit in 60 characters.

spades-option-winning_score = Winning score
    .help = The score that ends the game
spades-option-hands = Hands
    .help = End the game after this many hands
spades-option-no_bags = No bag penalty
    .help = Ten extra tricks do not cost 100
spades-option-no_nil = No nil
    .help = The lowest bid is 1

## Buttons, and what to do now. The first line of a prompt to bid has about 26 letters.

spades-button-bid = { $bid ->
     [0] Bid nil
    *[other] Bid { $bid }
    }
spades-button-nil = Nil…
spades-button-higher = { $bid } or more…
spades-button-back = Back
spades-prompt-bid = Bid: how many tricks?
spades-prompt-nil =
    Bid to take no trick?
    Nil scores 100. If you take any trick, it loses 100.
spades-prompt-lead = Lead any card but a spade.

## For a beginner

spades-tip-bid = Count your aces, kings and high spades. Your bid is added to your partner's.
spades-tip-play = The highest card of the suit led wins, unless someone plays a spade.
spades-tip-trump = You can trump now: any spade beats every other suit.
spades-tip-nil = To keep your nil, play your highest card that still loses.
spades-tip-cover = Your partner bid nil, so play high and let them stay under you.
spades-tip-bags = Your side has made its bid. More tricks are bags, and ten bags cost 100.

## What the picture shows

spades-shown-seat = { $bid ->
     [0] { $name }: nil, took { $taken }.
    *[other] { $name }: bid { $bid }, took { $taken }.
    }
# `$facts` is a list of spades-score and the next two, or a list of terms.
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = tricks { $taken } of { $bid }
spades-fact-bags = { $count ->
     [one] { $count } bag
    *[other] { $count } bags
    }
# `$term` is a line of the score sheet, and `$points` has its sign.
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = Spades are trumps, and none has been played.
spades-shown-broken = Spades are trumps, and may be led.

## What happened

spades-told-bid = { $bid ->
     [0] { Who } bid nil.
    *[other] { Who } bid { $bid }.
    }
spades-told-trick = { Who } took the trick.
spades-outcome = { $group }: { $points } this hand.

## A hint is the move, then one reason.

spades-hint-bid = { spades-button-bid }.
spades-hint-play = Play { $card }.
spades-why-holds = That is about what your hand is worth (spades: { $spades }, other aces and kings: { $honours }).
spades-why = { $aim ->
     [nil] Your cards have a fair chance of losing every trick.
     [catch_up] The game may end with this hand, and a safer bid would leave you behind.
     [duck] It cannot win, so your nil survives this trick.
     [hope] Someone may still beat it and save your nil.
     [cover] It helps your partner's nil to stay under.
     [attack] It leaves an opponent who bid nil winning the trick.
     [press] It keeps the trick low, so the opponent who bid nil may have to win it.
     [win] Nobody can beat it.
     [top] It is the highest left in its suit, so only a spade can beat it.
     [try] It puts you ahead, though a higher card is still out.
     [exit] Higher cards of its suit are still out, and it may draw one.
     [partner] Your partner is winning the trick, so leave it to them.
     [no_bag] Your side needs no more tricks, and this one would be a bag.
     [wait] Let this one go, and keep your better card for later.
     [lost] You can't win this trick, and this is the card to let go.
    *[forced] You have no other choice.
    }

## In the lobby

spades-preset-quick = Quick game: { $hands } hands
spades-preset-single-hand = Single hand
