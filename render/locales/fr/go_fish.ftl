go-fish-title = Pêche
go-fish-drawn-goal = Un max de familles
go-fish-drawn-first-to = Objectif { go-fish-drawn-books }
go-fish-drawn-books = { $count ->
     [one] { $count } famille
    *[other] { $count } familles
    }
go-fish-drawn-ranks = { $rank ->
     [two] 2
     [three] 3
     [four] 4
     [five] 5
     [six] 6
     [seven] 7
     [eight] 8
     [nine] 9
     [ten] 10
     [jack] valets
     [queen] dames
     [king] rois
    *[ace] as
    }
go-fish-drawn-ask = Des { go-fish-drawn-ranks } ?
go-fish-drawn-asked = { $count ->
     [0] { $name }, des { go-fish-drawn-ranks } ?
    *[other] Pris les { go-fish-drawn-ranks } à { $name }
    }
go-fish-drawn-answer = { $count ->
     [0] Pioche !
    *[other] Oui, { $count } !
    }
go-fish-drawn-lucky = Bonne pioche !
go-fish-drawn-all-made = Familles au complet
