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
go-fish-drawn-answer = { $count ->
     [0] Pioche !
    *[other] Oui, { $count } !
    }
go-fish-drawn-lucky = Bonne pioche !
go-fish-drawn-all-made = Familles au complet
go-fish-drawn-asked = { $name }, des { go-fish-drawn-ranks } ?
go-fish-drawn-asked-briefly = { $name }, { $card } ?
go-fish-drawn-asked-you = T'a demandé des { go-fish-drawn-ranks }
go-fish-drawn-took-yours = T'a pris { $cards }
go-fish-drawn-took-yours-counted = T'en a pris { $count }
go-fish-drawn-got = Pris { $cards }
go-fish-drawn-got-from = Pris { $cards } à { $name }
go-fish-drawn-cards = { $count ->
     [one] { $count } carte
    *[other] { $count } cartes
    }
