go-fish-title = Idź na ryby
go-fish-drawn-goal = Zbieraj komplety
go-fish-drawn-first-to =
    Do { $count ->
        [one] { $count } kompletu
        [few] { $count } kompletów
       *[many] { $count } kompletów
    }
go-fish-drawn-books = { $count } kpl.
go-fish-drawn-ranks =
    { $rank ->
        [two] dwójki
        [three] trójki
        [four] czwórki
        [five] piątki
        [six] szóstki
        [seven] siódemki
        [eight] ósemki
        [nine] dziewiątki
        [ten] dziesiątki
        [jack] walety
        [queen] damy
        [king] króle
       *[ace] asy
    }
go-fish-drawn-ask = Masz { go-fish-drawn-ranks }?
go-fish-drawn-answer =
    { $count ->
        [0] Idź na ryby!
       *[other] Tak, { $count }!
    }
go-fish-drawn-lucky = Ale połów!
go-fish-drawn-all-made = Komplety zebrane
go-fish-drawn-asked = { $name }, { go-fish-drawn-ranks }?
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = Pyta cię o { go-fish-drawn-ranks }
go-fish-drawn-took-yours = Bierze ci { $cards }
go-fish-drawn-took-yours-counted = Bierze ci { $count }
go-fish-drawn-got = Bierze { $cards }
go-fish-drawn-got-from = { $name } daje { $cards }
go-fish-drawn-cards = 
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
