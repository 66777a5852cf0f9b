### Go Fish. `$card` is a card: "Q♥", or "a queen".

# At most 100 characters.
go-fish-blurb = Ask for cards, remember who has what, and collect the most books.
go-fish-rated = Games for three or more that last a whole hand are rated.
go-fish-score = { $count ->
     [one] { $count } book
    *[other] { $count } books
    }

## `$count` is the books needed to win, or 0 if one hand is played.

go-fish-aim = { $count ->
     [0] Most books wins
    *[other] First to { go-fish-score }
    }
go-fish-rules =
    Collect **books**: { $pairs ->
         [yes] two
        *[no] four
    } cards of one rank. They are laid down for you.
    - On your turn, pick a player, then **ask** for a rank that you hold.
    - If they have any, you get them all and go again.
    - If not, you **go fish**: you draw a card, and the turn passes. Draw the very rank you asked for, and you go again.
    - With an empty hand you draw a card, or sit out once the stock is gone.
    Tip: whoever asks for a rank holds it. Remember that!
    { $count ->
         [0] When every book is made, the most books wins.
        *[other] Hands are dealt until someone has { go-fish-score }.
    }

## Options. A help text must fit in 100 characters, with the usual value added to it.

go-fish-option-match_pairs = Match pairs
    .help = A book is two of a rank, not four
go-fish-option-books_to_win = Books to win
    .help = Deal until someone has this many books; if unset, play one hand

## Buttons

go-fish-button-back = Back
go-fish-button-ask = Ask { whom }
# `$count` is how many the player holds. The first letter is made a capital.
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count })
    }

## What to do now.
## A prompt stands above the buttons, and must fit one line of a phone: about 26 letters.

go-fish-prompt-whom = { $again ->
     [yes] Again! Who will you ask?
    *[no] Who will you ask?
    }
go-fish-prompt-rank = Pick a rank to ask for.
# These two go below the buttons, one in place of the other. Each should fit a line too.
go-fish-prompt-steps = Pick a player first.
go-fish-prompt-of = You are asking **{ $whom }**.

## For a beginner

go-fish-tip-ask = Ask for a rank that you hold. If they have any, you get them all and go again.
go-fish-tip-fish = After a miss you draw. Your turn ends, unless that is the rank you asked for.
go-fish-tip-book = { $pairs ->
     [yes] Two
    *[no] Four
    } of a rank make a book, which is laid down for you. Books win the game.
go-fish-tip-empty = With an empty hand you draw a card, for as long as the stock lasts.
go-fish-tip-remember = Whoever asks for a rank holds it. Remember what they ask for!

## What the picture shows

go-fish-card-count = { $cards ->
     [one] { $cards } card
    *[other] { $cards } cards
    }
# `$cards` is a list of either of the next two.
go-fish-shown-hand = Your hand: { $cards }.
go-fish-shown-held = { $count ->
     [one] { rank }
    *[other] { $count } { ranks }
    }
# "five of clubs and hearts"
go-fish-shown-rank = { rank } of { $suits }
go-fish-shown-stock = The stock has { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).

## What happened. `$deeds` is a list of the deeds below, each of which is also given `$who`.

go-fish-told = { $ending ->
     [go-fish] { Who } { $deeds }. Go fish!
     [lucky] { Who } { $deeds }. Lucky!
     [book] { Who } { $deeds }!
    *[plain] { Who } { $deeds }.
    }
go-fish-deed-asked = asked { whom } for { ranks }
go-fish-deed-got = { $count ->
     [one] got { a-rank } from { whom }
    *[other] got { $count } { ranks } from { whom }
    }
go-fish-deed-fished = drew { $card }
go-fish-deed-drew = drew { $card } to an empty hand
go-fish-deed-drew-unseen = drew a card to an empty hand
# `$books` is a list of `$count` ranks: "fours and eights".
go-fish-deed-booked = { $count ->
     [1] made a book of { $books }
    *[other] made books of { $books }
    }
go-fish-deed-passed = had nobody to ask

## The end of a hand

go-fish-outcome-dealt = The books in the deal settled it, before anyone could ask.
go-fish-ending-books = { $who ->
     [you] Your books: { $books }.
    *[other] { $who }'s books: { $books }.
    }

## A hint is the move, then one reason.

go-fish-hint = Ask { whom } for { ranks }.
go-fish-why-known = { $book ->
     [yes] They must have at least { $count }, and that makes a book!
    *[no] They must have at least { $count }.
    }
go-fish-why-chance = { $percent ->
     [0] You hold { $count }, and it's a long shot.
    *[other] You hold { $count }, and the chance is about { $percent }%.
    }

## In the lobby

go-fish-preset-quick = Quick game to { $books_to_win } books
go-fish-preset-single-hand = Single hand
go-fish-caution = { $is_usual ->
     [yes] This game is usually over at the deal, before anyone plays. Raise **{ go-fish-option-books_to_win }** in **{ button-setup }**.
    *[no] This game is sometimes over at the deal, before anyone plays. Raise **{ go-fish-option-books_to_win }** in **{ button-setup }**.
    }
