### Gin Rummy in Polish, model-translated. Terms: meld układ, set grupa, run sekwens, deadwood
### reszta, knock pukać, lay off dokładać, undercut podcięcie, discard odrzucić, upcard odkryta
### karta.

gin-rummy-blurb = Dobieraj i odrzucaj, zbieraj układy i zapukaj. Dla dwojga.
gin-rummy-rated = Liczą się gry do 100 lub więcej.
gin-rummy-score =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
gin-rummy-aim =
    Gra do { $count ->
        [one] { $count } punktu
        [few] { $count } punktów
       *[many] { $count } punktów
    }
gin-rummy-rules =
    Zbieraj **układy**: trzy lub cztery karty tej samej wartości albo sekwens co najmniej trzech w kolorze. Układają się same.
    - Pozostałe karty to **reszta**. As jest niski i liczy się za 1, figury za 10, inne według liczby.
    - W swoim ruchu **dobierz** z talii albo **weź** ostatnią odrzuconą kartę. Potem odrzuć inną. Pierwszą odkrytą kartę można tylko wziąć albo spasować.
    - { $oklahoma ->
         [yes] **Zapukaj**, by skończyć rozdanie, jeśli po odrzuceniu twoja reszta nie przekracza wartości pierwszej odkrytej karty.
        *[no] **Zapukaj**, by skończyć rozdanie, jeśli po odrzuceniu twoja reszta wynosi najwyżej 10.
    }
    - Druga osoba **dokłada** pasujące karty do twoich układów, a ty zdobywasz różnicę reszt. Jeśli jej reszta nie jest wyższa, to **podcięcie**: zdobywa różnicę i 25.
    - Brak reszty to **gin**: zdobywasz 25 i całą jej resztę, bez dokładania.
    - Jeśli w talii zostaną dwie karty i nikt nie zapuka, nikt nie punktuje.
    Gra trwa, aż ktoś zdobędzie { gin-rummy-score }.

gin-rummy-option-winning_score = Punkty do wygranej
    .help = Wynik, który kończy grę
gin-rummy-option-oklahoma = Oklahoma
    .help = Pierwsza odkryta karta ustala limit pukania

gin-rummy-button-draw = Dobierz
gin-rummy-button-take = Weź { $card }
gin-rummy-button-pass = Pas
gin-rummy-button-knock = Zapukaj
gin-rummy-button-gin = Gin
gin-rummy-button-back = Wróć
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Weź kartę albo spasuj.
gin-rummy-prompt-draw = Dobierz albo weź odkrytą.
gin-rummy-prompt-discard = Odrzuć kartę.
gin-rummy-prompt-knock = Zapukaj albo odrzuć.
gin-rummy-prompt-gin = Masz gina!
gin-rummy-prompt-which = Odrzuć, by zapukać.
gin-rummy-prompt-left = W nawiasie jest reszta, która ci zostanie.

gin-rummy-tip-melds = Zbieraj trzy karty tej samej wartości albo trzy kolejne w kolorze. As jest niski.
gin-rummy-tip-discard = Karty poza układami to reszta, która liczy się przeciw tobie. Odrzucaj wysokie.
gin-rummy-tip-limit = Zmniejsz resztę do { $limit }, a możesz zapukać i skończyć rozdanie.
gin-rummy-tip-knock = Pukanie kończy rozdanie. Punktujesz, jeśli masz mniejszą resztę.
gin-rummy-tip-stock = Gdy w talii zostaną dwie karty, rozdanie się kończy, chyba że ktoś zapuka.

gin-rummy-shown-top = Na wierzchu odrzuconych widać { $card }.
gin-rummy-shown-new = Dostajesz { $card }.
gin-rummy-shown-melds = Układy: { $cards }.
gin-rummy-shown-laid-off = Dołożone: { $cards }.
gin-rummy-shown-deadwood = Reszta { $deadwood }: { $cards }.
gin-rummy-shown-after = Po odrzuceniu: najmniej { $deadwood }.
gin-rummy-shown-limit = Limit pukania: { $limit }.
gin-rummy-shown-stock = Kart w talii: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = Na początek odkryto { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = { $who ->
     [you] dobierasz
    *[other] dobiera
    }
gin-rummy-deed-took = { $who ->
     [you] bierzesz
    *[other] bierze
    } { $card }
gin-rummy-deed-discarded = { $who ->
     [you] odrzucasz
    *[other] odrzuca
    } { $card }
gin-rummy-deed-passed = { $who ->
     [you] pasujesz
    *[other] pasuje
    }

gin-rummy-outcome-knock = { $who ->
     [you] Pukasz i zdobywasz
    *[other] { $who } puka i zdobywa
    } { gin-rummy-score }: reszta { $high } − { $low }.
gin-rummy-outcome-gin = Gin! { $who ->
     [you] Zdobywasz
    *[other] { $who } zdobywa
    } { gin-rummy-score }: premia 25 + reszta { $high }.
gin-rummy-outcome-undercut = Podcięcie! { $who ->
     [you] Zdobywasz
    *[other] { $who } zdobywa
    } { gin-rummy-score }: premia 25 + reszta { $high } − { $low }.
gin-rummy-outcome-no-score = Talia się skończyła i nikt nie punktuje.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Dobierz z talii.
gin-rummy-hint-take = Weź odkrytą kartę.
gin-rummy-hint-pass = Spasuj.
gin-rummy-hint-discard = Odrzuć { $card }.
gin-rummy-hint-knock = Zapukaj i odrzuć { $card }.

gin-rummy-why-must-draw = Nikt nie chce odkrytej karty.
gin-rummy-why-melds = Wchodzi do układu.
gin-rummy-why-little-help = Odkryta karta za mało ci daje.
gin-rummy-why-leaves = Tak możesz zejść z resztą do { $deadwood }.
gin-rummy-why-gin = Zrób gina: daje 25 więcej i nie da się go podciąć.
gin-rummy-why-waits = Możesz zapukać, ale gra na gina lub podcięcie rokuje lepiej.
gin-rummy-why-highest = Żadna karta w twojej reszcie nie liczy się wyżej.
gin-rummy-why-keeps = Karta { $card } zostaje, bo ma więcej szans na układ.
gin-rummy-why-safer = Karta { $card } zostaje, bo prędzej przyda się drugiej osobie.
gin-rummy-why-ahead = Druga osoba ma pewnie większą resztę niż ty.

gin-rummy-preset-quick = Szybka gra do { $winning_score }
gin-rummy-preset-single-hand = Jedno rozdanie
