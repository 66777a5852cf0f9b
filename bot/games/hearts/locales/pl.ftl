### Hearts. Terms: to pass = przekazać, hearts are broken = kiery są otwarte, to shoot the moon
### = zestrzelić księżyc.

hearts-blurb = Unikaj kierów i damy pik. Wygrywa najniższy wynik.
hearts-rated = Liczą się gry do 100 lub więcej.
hearts-score = { $count ->
     [one] { $count } punkt
     [few] { $count } punkty
    *[many] { $count } punktów
    }
hearts-aim = Najniższy wynik, gdy ktoś dojdzie do { $count }
hearts-aim-single = Najniższy wynik w jednym rozdaniu

hearts-rules-points = Bierz jak najmniej punktów. Każdy **kier** to 1 punkt, a **dama pik** 13.
hearts-rules-passing = - Najpierw wszyscy **przekazują trzy karty**: w pierwszym rozdaniu w lewo, potem w prawo, potem naprzeciw. W co czwartym nie ma przekazywania.
hearts-rules-play =
    - Wychodzi dwójka trefl, a reszta dokłada po karcie. To jest **lewa**.
    - Musisz dołożyć do **koloru wyjścia**, jeśli możesz. Najwyższa karta w nim bierze lewę i wychodzi do następnej. As jest najwyższy.
    - Do pierwszej lewy nie wolno dać kiera ani damy pik, a w kiery wolno wyjść dopiero, gdy jakiś spadnie, co **otwiera kiery**. Wyjątek: nie masz nic innego.
    - Weź wszystkie kiery i damę, by **zestrzelić księżyc**: dostajesz 0, a reszta po 26.
hearts-rules-queen-breaks = - Dama pik też otwiera kiery.
hearts-rules-jack = - **Walet karo** daje -10 temu, kto go weźmie, także przy księżycu.
hearts-rules-winning = Gdy po rozdaniu ktoś ma { $count } lub więcej, **wygrywa najniższy wynik**.
hearts-rules-single = Po jednym rozdaniu **wygrywa najniższy wynik**.

hearts-option-losing_score = Limit punktów
    .help = Kończy grę; wygrywa najniższy wynik
hearts-option-jack_bonus = Premia za waleta
    .help = Walet karo jest wart -10
hearts-option-queen_breaks = Dama otwiera kiery
    .help = Po damie pik wolno wyjść w kiery
hearts-option-no_passing = Bez przekazywania
    .help = Gra się rozdanymi kartami

hearts-preset-quick = Szybka gra do { $losing_score }
hearts-preset-single-hand = Jedno rozdanie

hearts-button-pass = { $way ->
     [left] Przekaż w lewo
     [right] Przekaż w prawo
    *[across] Przekaż naprzeciw
    }
hearts-prompt-pass = { $count ->
     [one] Przekaż { $count } kartę.
     [few] Przekaż { $count } karty.
    *[many] Przekaż { $count } kart.
    }
hearts-prompt-open = Na początek zagraj { $card }.
hearts-prompt-unbroken = Wyjdź, ale nie w kiery.
hearts-prompt-first-trick = Brak trefli. Do pierwszej lewy nie wolno dać kiera ani damy pik.

hearts-tip-pass = Wysokie karty biorą niechciane lewy, więc je przekaż. Zostaw niskie piki.
hearts-tip-points = Punkty szkodzą: każdy wzięty kier to 1, a dama pik 13.
hearts-tip-duck = Lewę bierze najwyższa karta w kolorze wyjścia. Graj niżej od niej.
hearts-tip-discard = Inny kolor nigdy nie bierze, więc zrzuć damę pik albo wysokiego kiera.
hearts-tip-queen = W tej lewie jest dama pik. Kto ją weźmie, dostaje 13 punktów.
hearts-tip-jack = Spróbuj wziąć waleta karo: odejmuje 10 punktów.
hearts-tip-moon = Kto weźmie wszystkie kiery i damę, dostaje 0, a reszta po 26.

hearts-shown-way = { $way ->
     [left] Wszyscy przekazują trzy karty w lewo.
     [right] Wszyscy przekazują trzy karty w prawo.
    *[across] Wszyscy przekazują trzy karty naprzeciw.
    }
hearts-shown-receiver = Twoje trafią do { whom }.
hearts-shown-received = Od gracza { $name }: { $cards }.
hearts-shown-gave = Przekazane: { $cards }.
hearts-shown-broken = Kiery są otwarte.
hearts-shown-unbroken = Kiery nie są otwarte.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score } i { $points } w tym rozdaniu.
hearts-shown-values = Kier to 1 punkt, a dama pik 13.
hearts-shown-values-jack = { hearts-shown-values } Walet karo to -10.
hearts-shown-gain = { $name }: { hearts-score } w tym rozdaniu.
hearts-shown-taken = Wzięte: { $cards }.
hearts-count = { $count ->
     [one] { $count } kier
     [few] { $count } kiery
    *[many] { $count } kierów
    }

hearts-told-passed = { $count ->
     [one] { $who ->
         [you] Przekazujesz
        *[other] { $who } przekazuje
        } { $count } kartę.
     [few] { $who ->
         [you] Przekazujesz
        *[other] { $who } przekazuje
        } { $count } karty.
    *[many] { $who ->
         [you] Przekazujesz
        *[other] { $who } przekazuje
        } { $count } kart.
    }
hearts-told-trick = { $count ->
     [0] { who-takes } lewę.
    *[other] { who-takes } lewę za { hearts-score }.
    }
hearts-told-moon = { $who ->
     [you] Zestrzeliwujesz
    *[other] { $who } zestrzeliwuje
    } księżyc! Reszta dostaje po 26 punktów.
hearts-outcome = { who-takes } damę pik.

hearts-hint-pass = Przekaż { $card }.
hearts-hint-play = Zagraj { $card }.
hearts-why = { $why ->
     [unguarded] Przy tak niewielu niskich pikach może kosztować 13 punktów.
     [high] Tak wysoka karta bierze niechciane lewy.
     [shortens] Im szybciej skończy się ten kolor, tym szybciej zrzucisz punkty.
     [weak] Z tymi kartami można zestrzelić księżyc, a ta jest zbędna.
     [only] To jedyna karta, którą możesz zagrać.
     [settled] Nie ma już punktów, więc każda karta jest dobra.
     [shoots] Nikt inny nie ma kiera ani damy w lewach: spróbuj zestrzelić księżyc.
     [stops] Jedna osoba ma dotąd wszystkie punkty, a to może ją zatrzymać.
     [jack] Może ci dać waleta karo, czyli -10.
     [unloads] Nie weźmie lewy, więc jej punkty dostanie ktoś inny.
     [ducks] Nie weźmie lewy, więc nic nie dostaniesz.
     [free] W tej lewie nie ma punktów, więc można ją wziąć.
     [drives] Niski pik pomaga wypędzić damę.
     [low] Większość pozostałych kart w tym kolorze jest wyższa, więc raczej nie weźmie.
    *[risks] Może wziąć lewę, ale na dłuższą metę wygląda najtaniej.
    }
