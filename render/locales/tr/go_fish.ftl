go-fish-title = Balık Tut
go-fish-drawn-goal = En çok seti topla
go-fish-drawn-first-to = Hedef: { $count } set
go-fish-drawn-books = { $count } set
go-fish-drawn-ranks = { $rank ->
     [two] 2'li
     [three] 3'lü
     [four] 4'lü
     [five] 5'li
     [six] 6'lı
     [seven] 7'li
     [eight] 8'li
     [nine] 9'lu
     [ten] 10'lu
     [jack] Vale
     [queen] Kız
     [king] Papaz
    *[ace] As
    }
go-fish-drawn-ask = { go-fish-drawn-ranks } var mı?
go-fish-drawn-answer = { $count ->
     [0] Balık tut!
    *[other] Var, { $count }!
    }
go-fish-drawn-lucky = Oltaya geldi!
go-fish-drawn-all-made = Tüm setler tamam
go-fish-drawn-asked = { $name }, { go-fish-drawn-ranks } var mı?
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = Sende { go-fish-drawn-ranks } var mı?
go-fish-drawn-took-yours = Senden { $cards } aldı
go-fish-drawn-took-yours-counted = Senden { $count } kart aldı
go-fish-drawn-got = { $cards } aldı
go-fish-drawn-got-from = { $name }, { $cards } verdi
go-fish-drawn-cards = { $count } kart
