tricks-prompt-lead = Wyjdź dowolną kartą.
tricks-prompt-follow = Dołóż do koloru { $suit }.
tricks-prompt-any = Brak koloru { $suit }, zagraj cokolwiek.
tricks-shown-led = Kolor wyjścia to { $suit }.
tricks-shown-last = Poprzednia lewa: { $plays } { $won }
tricks-shown-not-led = Nie było jeszcze wyjścia.
tricks-shown-hand = Twoje karty: { $cards }.
tricks-shown-partner =
    W parze z tobą { $whom ->
        [you] grasz ty
       *[other] gra { $whom }
    }.
tricks-told = { $deeds }.
tricks-deed-first =
    { $who ->
        [you] Zagrywasz
       *[other] { $who } zagrywa
    } { $card }
tricks-deed-next =
    { $who ->
        [you] ty
       *[other] { $who }
    } { $card }
