go-fish-title = Vai a pesca
go-fish-drawn-goal = Fai più famiglie
go-fish-drawn-first-to = Si vince a { go-fish-drawn-books }
go-fish-drawn-books = { $count ->
     [one] { $count } famiglia
    *[other] { $count } famiglie
    }
go-fish-drawn-ranks = { $rank ->
     [two] i 2
     [three] i 3
     [four] i 4
     [five] i 5
     [six] i 6
     [seven] i 7
     [eight] gli 8
     [nine] i 9
     [ten] i 10
     [jack] i jack
     [queen] le donne
     [king] i re
    *[ace] gli assi
    }
go-fish-drawn-ask = Hai { go-fish-drawn-ranks }?
go-fish-drawn-answer = { $count ->
     [0] Pesca!
    *[other] Sì, { $count }!
    }
go-fish-drawn-lucky = Che fortuna!
go-fish-drawn-all-made = Famiglie al completo
go-fish-drawn-asked = { $name }, { go-fish-drawn-ranks }?
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = Ti chiede { go-fish-drawn-ranks }
go-fish-drawn-took-yours = Ti prende { $cards }
go-fish-drawn-took-yours-counted = Te ne prende { $count }
go-fish-drawn-got = Prende { $cards }
go-fish-drawn-got-from = Prende { $cards } a { $name }
go-fish-drawn-cards = { $count ->
     [one] { $count } carta
    *[other] { $count } carte
    }
