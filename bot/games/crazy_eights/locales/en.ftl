### Crazy 8's. `$card` is a card: "Q♥", or "the queen of hearts". Where `$suit` is shown as it
### comes, it is "♥ hearts", or "hearts".

# At most 100 characters.
crazy-eights-blurb = Match the suit or the rank, and be first to run out. Eights are wild.
crazy-eights-rated = Games to 500 or more are rated.
crazy-eights-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
crazy-eights-card-count = { $cards ->
     [one] { $cards } card
    *[other] { $cards } cards
    }
crazy-eights-aim = First to { crazy-eights-score }

## The rules. Each of those that an option brings is shown only if it is played.

# `$one` is the option "Draw one".
crazy-eights-rules-play =
    Be the first to get rid of your cards.
    - On your turn, play a card of the same **suit** or **rank** as the last one.
    - An **eight** goes on anything, and you call the suit that must follow.
    - { $one ->
         [yes] Can't play, or don't want to? Draw one card, then play or pass.
        *[no] Can't play? Draw until you can. You may also draw by choice.
    }
crazy-eights-rules-stock = - Once the stock is empty, you must play if you can, and pass if you can't.
crazy-eights-rules-reshuffle = - When the stock runs out, the pile is shuffled into a new one.
crazy-eights-rules-twos = - After a **two**, the next player is dealt two cards.
crazy-eights-rules-jacks = - After a **jack**, the next player loses their turn.
crazy-eights-rules-kings = - A **king** reverses the direction of play.
crazy-eights-rules-stack = - After a **two**, the next player answers with another two and passes the total on, or draws it all and then takes their turn.
crazy-eights-rules-sevens = - After a **seven**, you swap hands with a player of your choice.
crazy-eights-rules-last = - With two cards left, press **{ crazy-eights-button-last }** before you play one. If you forget, you are dealt two.
crazy-eights-rules-scoring = - Whoever goes out scores the cards left in the other hands: an eight 50, a king, queen or jack 10, an ace 1, any other its number.
crazy-eights-rules-blocked = - If nobody can play, the lowest hand scores its difference from each other hand.
crazy-eights-rules-end = Hands are dealt until someone has { crazy-eights-score }.

## Options. A help text must fit in 100 characters, with the usual value added to it.

crazy-eights-option-winning_score = Winning score
    .help = The score that ends the game
crazy-eights-option-twos_draw = Twos draw
    .help = After a two, the next player is dealt two cards
crazy-eights-option-jacks_skip = Jacks skip
    .help = After a jack, the next player loses the turn
crazy-eights-option-kings_reverse = Kings reverse
    .help = A king reverses the direction of play
crazy-eights-option-draw_one = Draw one
    .help = Draw only one card a turn, then play or pass
crazy-eights-option-twos_stack = Twos stack
    .help = Answer a two with a two, or take all the cards
crazy-eights-option-sevens_swap = Sevens swap
    .help = After a seven, trade hands with anyone
crazy-eights-option-last_card = Last card
    .help = Call your last card, or be dealt two
crazy-eights-option-reshuffle = Reshuffle
    .help = The pile becomes a new stock. Always on for 7 or 8

## Buttons

crazy-eights-button-draw = Draw
crazy-eights-button-draw-until-playable = Draw until playable
crazy-eights-button-pass = Pass
crazy-eights-button-last = Last card!
crazy-eights-button-draw-stack = Draw { $cards }
# The number comes first, since a phone cuts a long label short.
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
# It cannot be pressed, and keeps the place for a card.
crazy-eights-button-no-card = No card fits
# `$count` is how many of the suit the player holds.
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (you hold { $count })

## What to do now.
## A prompt stands above the buttons, and must fit one line of a phone: about 26 letters.

crazy-eights-prompt-call = Call the suit to follow.
crazy-eights-prompt-play = Play a card.
crazy-eights-prompt-draw = Nothing fits, so draw.
crazy-eights-prompt-pass = Nothing fits, so pass.
crazy-eights-prompt-drew = { $fits ->
     [yes] You drew { $card }. It fits!
    *[no] You drew { $card }. No fit.
    }
crazy-eights-prompt-last = Call last card, then play.
crazy-eights-prompt-said-last = Called! Now play a card.
crazy-eights-prompt-stack = { $fits ->
     [yes] Play a two, or draw { $cards }.
    *[no] No two, so draw { $cards }.
    }
crazy-eights-prompt-swap = Pick a hand to swap with.
# These go below the buttons, one at a time.
crazy-eights-prompt-wild = Your eight is wild.
crazy-eights-prompt-only-two = Only a two passes the stack on.
crazy-eights-prompt-giving = They get your { crazy-eights-card-count }.
# `$wanted` is like "♥ hearts, a five or an eight".
crazy-eights-prompt-wanted = You need { $wanted }.

## For a beginner

crazy-eights-tip-match = Match the top card's suit or rank. An eight goes on anything.
crazy-eights-tip-draw = { $one ->
     [yes] You may draw one card a turn. Then you play or pass.
    *[no] Drawing doesn't end your turn: it goes on until you play a card.
    }
crazy-eights-tip-call = After an eight you choose the suit. Pick one that you hold.
crazy-eights-tip-called = After an eight, the suit that was called counts, not the eight's own.
crazy-eights-tip-twos = After a two, the next player is dealt two cards.
crazy-eights-tip-jacks = After a jack, the next player loses their turn.
crazy-eights-tip-kings = A king reverses the direction of play.
crazy-eights-tip-stack = Twos add up. Answer with a two, or draw them all and then take your turn.
crazy-eights-tip-sevens = Whoever plays a seven swaps hands with someone. A small hand is a good catch.
crazy-eights-tip-last = With two cards left, press **{ crazy-eights-button-last }** before you play, or you are dealt two.
crazy-eights-tip-reshuffle = When the stock runs out, the pile is shuffled into a new one.
crazy-eights-tip-scoring = Whoever runs out first scores the cards that the others hold. An eight is 50!

## What the picture shows

crazy-eights-shown-pile = On the pile: { $card }.
crazy-eights-shown-called = On the pile: { $card }. The suit called is { $suit }.
crazy-eights-shown-hand = Your hand: { $cards }.
crazy-eights-shown-under = Under it: { $cards }.
crazy-eights-shown-stack = The stack of twos is { crazy-eights-card-count }.
crazy-eights-shown-next = { $who ->
     [you] You're next.
    *[other] { $who } is next.
    }
crazy-eights-shown-nearly-out = { $whom } has { crazy-eights-card-count } left.
crazy-eights-shown-stock = { $reversed ->
     [yes] The stock has { crazy-eights-card-count }. Play is reversed.
    *[no] The stock has { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: last card, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

## What happened. `$deeds` is a list of the deeds below, each of which is also given `$who`.

crazy-eights-told-started = The first card is { $card }.
crazy-eights-told-reversed = Play changed direction.
crazy-eights-told-stacked = That makes { crazy-eights-card-count } to draw.
crazy-eights-told-reshuffled = The pile was shuffled into a new stock.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-deed-played = played { $card }
crazy-eights-deed-called = called { $suit }
crazy-eights-deed-drew = { $penalty ->
     [yes] had to take { $cards }
    *[no] drew { $cards }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] had to take { crazy-eights-card-count }
    *[no] drew { crazy-eights-card-count }
    }
crazy-eights-deed-passed = passed
crazy-eights-deed-skipped = lost a turn
crazy-eights-deed-said-last = called last card
crazy-eights-deed-forgot = forgot to call last card
# `$who` gave `$cards` cards to `$whom`, and got `$count`.
crazy-eights-deed-swapped = swapped hands with { whom } (gave { $cards }, got { $count })

## The end of a hand

crazy-eights-outcome = { Who } went out with { $card } and scored { crazy-eights-score }.
# Also given `$seats`, how many are in `$group`, and `$you`, whether the reader is.
crazy-eights-outcome-blocked = Nobody could play. { $group } had the lowest hand and scored { crazy-eights-score }.
crazy-eights-outcome-no-score = Nobody could play, and nobody scored.
crazy-eights-ending-held = { Who } still held { $cards }.
# What stands for `$cards` there.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

## A hint is the move, then one reason.

crazy-eights-hint-play = Play { $card }.
crazy-eights-hint-call = Call { $suit }.
crazy-eights-hint-draw = Draw.
crazy-eights-hint-pass = Pass.
crazy-eights-hint-swap = Swap with { whom }.
crazy-eights-hint-last = Call your last card.
crazy-eights-why-nothing-fits = Nothing in your hand fits.
crazy-eights-why-goes-out = It's your last card!
crazy-eights-why-only-fit = Nothing else fits.
crazy-eights-why-saves-eight = That saves your eight for when you're stuck.
crazy-eights-why-best-odds = It's close, but this has the best odds.
crazy-eights-why-sheds-card = A card fits, and each extra card is one more to get rid of.
crazy-eights-why-more-suits = The cards that you keep can then follow more suits.
crazy-eights-why-plays-out = Over the ways that the hidden cards could lie, it scores clearly more.
crazy-eights-why-hits-next = It holds up { whom }, who has { crazy-eights-card-count }.
crazy-eights-why-next-lacks = { Who } plays next, and last got stuck on { $suit }.
crazy-eights-why-sheds = It's worth { crazy-eights-score }, and { whom } is down to { crazy-eights-card-count }.
crazy-eights-why-keeps = You'll have { crazy-eights-card-count } left in { $suit } to follow with.
crazy-eights-why-scarce = { $count ->
     [0] The others will struggle for { $suit }: none unseen.
    *[other] The others will struggle for { $suit }: { $count } unseen.
    }
crazy-eights-why-calls-last = If you play without calling, you are dealt two cards.
crazy-eights-why-takes-stack = You have no two, so you must take { crazy-eights-card-count }.
crazy-eights-why-passes-stack = That passes the stack on to { whom }: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = You get the smallest hand on offer: { crazy-eights-card-count }, from { whom }.
crazy-eights-why-keeps-hand = A seven would swap your hand for a larger one.

## In the lobby

crazy-eights-preset-party = Party
    .help = One hand with every rule on
crazy-eights-preset-quick = Quick game to { $winning_score }
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Classic house rules
