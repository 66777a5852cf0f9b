go-fish-title = Pescaria
go-fish-drawn-goal = Faça mais famílias
go-fish-drawn-first-to = { $count ->
     [1] Meta: { $count } família
    *[other] Meta: { $count } famílias
    }
go-fish-drawn-books = { $count ->
     [1] { $count } família
    *[other] { $count } famílias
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
     [jack] valete
     [queen] dama
     [king] rei
    *[ace] ás
    }
go-fish-drawn-ask = Tem { go-fish-drawn-ranks }?
go-fish-drawn-answer = { $count ->
     [0] Vá pescar!
    *[other] Tenho { $count }!
    }
go-fish-drawn-lucky = Fisgou!
go-fish-drawn-all-made = Famílias completas
go-fish-drawn-asked = Pediu { go-fish-drawn-ranks } a { $name }
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = Pediu { go-fish-drawn-ranks } a você
go-fish-drawn-took-yours = Levou de você { $cards }
go-fish-drawn-took-yours-counted = Levou { $count } de você
go-fish-drawn-got = Levou { $cards }
go-fish-drawn-got-from = Levou { $cards } de { $name }
go-fish-drawn-cards = { $count ->
     [1] { $count } carta
    *[other] { $count } cartas
    }
