## Go Fish

go-fish-title = Go Fish
go-fish-drawn-goal = Most books wins
go-fish-drawn-first-to = { $count ->
     [one] First to { $count } book
    *[other] First to { $count } books
    }
go-fish-drawn-books = { $count ->
     [one] { $count } book
    *[other] { $count } books
    }
# The cards of a rank, as short as can be.
go-fish-drawn-ranks = { $rank ->
     [two] 2s
     [three] 3s
     [four] 4s
     [five] 5s
     [six] 6s
     [seven] 7s
     [eight] 8s
     [nine] 9s
     [ten] 10s
     [jack] jacks
     [queen] queens
     [king] kings
    *[ace] aces
    }
go-fish-drawn-ask = Any { go-fish-drawn-ranks }?
# $count is the number of cards handed over.
go-fish-drawn-answer = { $count ->
     [0] Go fish!
    *[other] Yes, { $count }!
    }
go-fish-drawn-lucky = Lucky catch!
go-fish-drawn-all-made = Every book is made

## The parts of a tag, each as short as can be. $cards is a row of small cards, and $count how
## many there are, where there is no room for them.

# An ask that missed.
go-fish-drawn-asked = Asked { $name } for { go-fish-drawn-ranks }
# The same in less room. $card is the rank as on a card: Q.
go-fish-drawn-asked-briefly = Asked { $name }: { $card }?
go-fish-drawn-asked-you = Asked you for { go-fish-drawn-ranks }
go-fish-drawn-took-yours = Took your { $cards }
go-fish-drawn-took-yours-counted = Took { $count } of yours
go-fish-drawn-got = Got { $cards }
go-fish-drawn-got-from = Got { $cards } from { $name }
go-fish-drawn-cards = { $count ->
     [one] { $count } card
    *[other] { $count } cards
    }
