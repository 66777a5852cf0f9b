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
# An action. $count is the number of cards that $name handed over.
go-fish-drawn-asked = { $count ->
     [0] Asked { $name } for { go-fish-drawn-ranks }
    *[other] Got { go-fish-drawn-ranks } from { $name }
    }
# $count is the number of cards handed over.
go-fish-drawn-answer = { $count ->
     [0] Go fish!
    *[other] Yes, { $count }!
    }
go-fish-drawn-lucky = Lucky catch!
go-fish-drawn-all-made = Every book is made
