go-fish-blurb = Proś o potrzebne karty, pamiętaj, kto co ma, i zbierz najwięcej kompletów.
go-fish-rated = Liczą się gry od trzech graczy, które trwają całe rozdanie.
go-fish-score =
    { $count ->
        [one] { $count } komplet
        [few] { $count } komplety
       *[many] { $count } kompletów
    }
go-fish-aim =
    { $count ->
        [0] Zbierz najwięcej kompletów
       *[other]
            Gra do { $count ->
                [one] { $count } kompletu
                [few] { $count } kompletów
               *[many] { $count } kompletów
            }
    }
go-fish-rules =
    Zbieraj **komplety**: po { $pairs ->
        [yes] dwie
       *[no] cztery
    } karty tej samej wartości. Wykładają się same.
    - W swoim ruchu wybierz gracza i **poproś** o wartość, którą masz w ręku.
    - Jeśli ma takie karty, dostajesz wszystkie i grasz dalej.
    - Jeśli nie, **idziesz na ryby**: dobierasz kartę i ruch się kończy. Gdy wyłowisz to, o co prosisz, grasz dalej.
    - Z pustą ręką dobierasz kartę, a gdy talia się skończy, czekasz.
    Porada: kto prosi o jakąś kartę, sam taką ma. Zapamiętaj to!
    { $count ->
        [0] Gdy wszystkie komplety są zebrane, wygrywa ten, kto ma ich najwięcej.
       *[other] Rozdajemy, aż ktoś zbierze { go-fish-score }.
    }
go-fish-option-match_pairs = Zbieranie par
    .help = Komplet to dwie karty, a nie cztery
go-fish-option-books_to_win = Komplety do wygranej
    .help = Do ilu kompletów gramy; jeśli brak, jedno rozdanie
go-fish-button-back = Wróć
go-fish-button-ask =
    Pytaj: { $whom ->
        [you] ty
       *[other] { $whom }
    }
go-fish-button-rank =
    { $count ->
        [1] { ranks }
       *[other] { ranks } ({ $count })
    }
go-fish-prompt-whom =
    { $again ->
        [yes] Jeszcze raz! Kogo pytasz?
       *[no] Kogo pytasz?
    }
go-fish-prompt-rank = O co prosisz?
go-fish-prompt-steps = Najpierw wybierz gracza.
go-fish-prompt-of = Pytasz gracza **{ $whom }**.
go-fish-tip-ask = Proś o wartość, którą masz. Jeśli gracz ma takie karty, dostajesz wszystkie i grasz dalej.
go-fish-tip-fish = Po pudle dobierasz kartę. Ruch się kończy, chyba że wyłowisz to, o co prosisz.
go-fish-tip-book =
    { $pairs ->
        [yes] Dwie
       *[no] Cztery
    } karty tej samej wartości to komplet, który wykłada się sam. Komplety dają wygraną.
go-fish-tip-empty = Z pustą ręką dobierasz kartę, dopóki starcza talii.
go-fish-tip-remember = Kto prosi o jakąś kartę, sam taką ma. Pamiętaj, kto o co prosi!
go-fish-card-count =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }
go-fish-shown-hand = Twoje karty: { $cards }.
go-fish-shown-held =
    { $count ->
        [1] { rank }
       *[other] { $count } { ranks }
    }
go-fish-shown-rank = { rank } { $suits }
go-fish-shown-stock = W talii: { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).
go-fish-told =
    { $ending ->
        [go-fish] { Who } { $deeds }. Idź na ryby!
        [lucky] { Who } { $deeds }. Ale fart!
        [book] { Who } { $deeds }!
       *[plain] { Who } { $deeds }.
    }
go-fish-deed-asked =
    { $who ->
        [you] prosisz
       *[other] prosi
    } { $whom ->
        [you] cię
       *[other] { whom }
    } o { ranks }
go-fish-deed-got =
    { $who ->
        [you] dostajesz
       *[other] dostaje
    } { $count ->
        [1] { a-rank }
       *[other] { $count } { ranks }
    } od { whom }
go-fish-deed-fished =
    { $who ->
        [you] wyławiasz
       *[other] wyławia
    } { $card }
go-fish-deed-drew =
    { $who ->
        [you] zostajesz bez kart i dobierasz
       *[other] zostaje bez kart i dobiera
    } { $card }
go-fish-deed-drew-unseen =
    { $who ->
        [you] zostajesz bez kart i dobierasz
       *[other] zostaje bez kart i dobiera
    } jedną z talii
go-fish-deed-booked =
    { $who ->
        [you] wykładasz
       *[other] wykłada
    } { $count ->
        [1] komplet
       *[other] komplety
    } ({ $books })
go-fish-deed-passed =
    nie { $who ->
        [you] masz
       *[other] ma
    } kogo zapytać
go-fish-outcome-dealt = O wszystkim zdecydowały komplety z rozdania, zanim ktokolwiek zapytał.
go-fish-ending-books =
    { $who ->
        [you] Twoje komplety
       *[other] Komplety gracza { $who }
    }: { $books }.
go-fish-hint = Poproś { whom } o { ranks }.
go-fish-why-known =
    Na pewno ma co najmniej { $book ->
        [yes] { $count }, a to już komplet!
       *[no] { $count }.
    }
go-fish-why-chance =
    Masz { $count }, { $percent ->
        [0] ale szanse są małe.
       *[other] a szansa to około { $percent }%.
    }
go-fish-preset-quick = Szybka gra do { $books_to_win } kpl.
go-fish-preset-single-hand = Jedno rozdanie
go-fish-caution =
    Taka gra { $is_usual ->
        [yes] zwykle
       *[no] czasem
    } kończy się już przy rozdaniu, przed pierwszym ruchem. Naciśnij **{ button-setup }** i zwiększ **{ go-fish-option-books_to_win }**.
