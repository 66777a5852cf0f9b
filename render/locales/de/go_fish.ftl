go-fish-title = Quartett
go-fish-drawn-goal = Sammle Sätze
go-fish-drawn-first-to = Ziel: { go-fish-drawn-books }
go-fish-drawn-books = { $count ->
     [one] { $count } Satz
    *[other] { $count } Sätze
    }
go-fish-drawn-ranks = { $rank ->
     [two] 2er
     [three] 3er
     [four] 4er
     [five] 5er
     [six] 6er
     [seven] 7er
     [eight] 8er
     [nine] 9er
     [ten] 10er
     [jack] Buben
     [queen] Damen
     [king] Könige
    *[ace] Asse
    }
go-fish-drawn-ask = { go-fish-drawn-ranks }?
go-fish-drawn-answer = { $count ->
     [0] Geh fischen!
    *[other] Ja, { $count }!
    }
go-fish-drawn-lucky = Guter Fang!
go-fish-drawn-all-made = Alle Sätze liegen
go-fish-drawn-asked = Fragt { $name }: { go-fish-drawn-ranks }?
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = Fragt dich: { go-fish-drawn-ranks }?
go-fish-drawn-took-yours = Holt von dir { $cards }
go-fish-drawn-took-yours-counted = Holt { $count } von dir
go-fish-drawn-got = Holt { $cards }
go-fish-drawn-got-from = Holt { $cards } von { $name }
go-fish-drawn-cards = { $count ->
     [one] { $count } Karte
    *[other] { $count } Karten
    }
