concentration-blurb = Odkrywaj po dwie karty, zapamiętuj je i zbierz najwięcej par.
concentration-score =
    { $count ->
        [one] { $count } para
        [few] { $count } pary
       *[many] { $count } par
    }
concentration-aim = Zbierz najwięcej par
concentration-rules =
    Na stole { $cards ->
        [one] leży { $cards } zakryta karta
        [few] leżą { $cards } zakryte karty
       *[many] leży { $cards } zakrytych kart
    }, czyli { concentration-score }.
    - W swoim ruchu odkryj **dwie karty**, jedną po drugiej, wybierając ich numery.
    - Jeśli **pasują**, bierzesz parę i grasz dalej.
    - Jeśli nie, gra następna osoba. Obie karty widać do kolejnego odkrycia, więc patrz uważnie.
    - Karty nie zmieniają miejsc, a znaną już kartę możesz odkryć znowu.
    Gdy stół opustoszeje, wygrywa ten, kto ma najwięcej par.
concentration-option-pairs = Pary
    .help = Ile par leży na stole
concentration-option-deck = Talia
    .help = Obrazki na kartach
    .alphabet = alfabet
    .numbers = liczby
    .animals = zwierzęta
    .transportation = pojazdy
    .household = dom
    .music = muzyka
concentration-button-card = Karta { $position }
concentration-button-face-up = Karta { $position }: { $picture }
concentration-button-taken = Karta { $position }: zabrana
concentration-button-symbol = „{ $symbol }”
concentration-menu = Odkryj kartę od { $first } do { $last }
concentration-prompt-flip = Odkryj kartę.
concentration-prompt-again = Para! Grasz dalej.
concentration-prompt-second = Gdzie jeszcze jest { $picture }?
concentration-prompt-second-spelled = Znajdź jej parę.
concentration-tip-match = Odkryj dwie karty. Jeśli pasują, bierzesz parę i grasz dalej.
concentration-tip-remember = Nietrafione karty znów się zakrywają, ale zostają na miejscu, więc zapamiętaj, gdzie leżą.
concentration-tip-most = Gdy stół opustoszeje, wygrywa ten, kto ma najwięcej par.
concentration-card-at = { $picture } (nr { $position })
concentration-shown-face-up = Odkryte: { $cards }.
concentration-shown-face-down = Zakryte: { $positions }.
concentration-run = od { $first } do { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat =
    { Who }: { $count ->
        [0] { concentration-score }.
       *[other] { concentration-score } ({ $pairs }).
    }
concentration-who-matches =
    { $who ->
        [you] Znajdujesz
       *[other] { $who } znajduje
    } { $count ->
        [1] parę
       *[other] pary
    }: { $pairs }
concentration-told-matched =
    { $who ->
        [you] Trafiasz
       *[other] { $who } trafia
    }: { $pairs }.
concentration-told-flipped =
    { $count ->
        [0] { who-flips }: { $card }.
       *[other]
            { concentration-who-matches }, potem { $who ->
                [you] odkrywasz
               *[other] odkrywa
            }: { $card }.
    }
concentration-told-missed =
    { $count ->
        [0]
            { $who ->
                [you] Pudłujesz
               *[other] { $who } pudłuje
            }: { $cards }.
       *[other]
            { concentration-who-matches }, potem { $who ->
                [you] pudłujesz
               *[other] pudłuje
            }: { $cards }.
    }
concentration-outcome = { who-takes } ostatnią parę: { $picture }.
concentration-ending-found =
    { $who ->
        [you] Twoje pary
       *[other] Pary gracza { $who }
    }: { $pairs }.
concentration-hint = Odkryj kartę { $position }.
concentration-why-known = Już wiesz: { $picture } to karty { $first } i { $second }.
concentration-why-new = Nie znasz żadnej pary, więc spróbuj nowej karty. Nieznanych zostało: { $count }.
concentration-why-old = Tak, znaną: nowa karta bardziej pomoże rywalowi niż tobie.
concentration-preset-quick =
    Szybka gra: { $pairs ->
        [one] { $pairs } para
        [few] { $pairs } pary
       *[many] { $pairs } par
    }
