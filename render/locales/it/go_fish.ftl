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
go-fish-drawn-asked = { $count ->
     [0] { $name }, { go-fish-drawn-ranks }?
    *[other] Ha { go-fish-drawn-ranks } di { $name }
    }
go-fish-drawn-answer = { $count ->
     [0] Pesca!
    *[other] Sì, { $count }!
    }
go-fish-drawn-lucky = Che fortuna!
go-fish-drawn-all-made = Famiglie al completo
