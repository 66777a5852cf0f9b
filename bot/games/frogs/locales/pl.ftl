frogs-blurb = Bierz lewy, a z każdą ukrytą żabę. Najlepszy łup to dziesiątki i piątki.
frogs-rated = Liczą się gry do 100 lub więcej, bez drużyn.
frogs-score =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
frogs-aim =
    Gra do { $count ->
        [one] { $count } punktu
        [few] { $count } punktów
       *[many] { $count } punktów
    }
frogs-value-list = Punkty: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = walet pik = { $count }
frogs-rules-play =
    Zdobywaj karty warte punkty. Gramy bez dwójek trefl i karo. Każdy dostaje dziesięć kart, a dziesięć leży zakrytych w stawie: to **żaby**.
    - Jeden gracz wychodzi dowolną kartą, a pozostali dokładają po jednej. To **lewa**.
    - Musisz dołożyć **do koloru**, jeśli go masz. Jeśli nie, zagraj cokolwiek.
    - Wygrywa **najwyższa karta w kolorze wyjścia**. As jest najwyższy; inne kolory nigdy nie biorą.
    - Zwycięzca dostaje punkty za te cztery karty i wierzchnią żabę, a potem wychodzi.
    - { $values } Inne karty nie dają nic.
frogs-rules-teams = - Z osobą naprzeciwko grasz **w parze** i macie wspólny wynik.
frogs-rules-winning =
    Porada: dziesiątka jest warta najwięcej, ale łatwo ją przebić, więc poczekaj na dobry moment.
    Po dziesiątej lewie rozdajemy od nowa, a punkty zostają. Kto pierwszy zdobędzie { frogs-score }, wygrywa, nawet w środku rozdania.
frogs-option-winning_score = Punkty do wygranej
    .help = Wynik, który kończy grę
frogs-option-teams = Drużyny
    .help = Gracze naprzeciw siebie mają wspólny wynik
frogs-option-spade_jack_penalty = Kara za waleta pik
    .help = Walet pik jest wart -10
frogs-button-worth = { $card } ({ frogs-score })
frogs-tip-lead = Inni muszą dołożyć do koloru twojej karty, a najwyższa w nim wygrywa.
frogs-tip-follow = Musisz dołożyć do koloru, jeśli możesz. Najwyższa karta w nim wygrywa.
frogs-tip-discard = Inny kolor nigdy nie wygrywa, a jego punkty dostaje ten, kto bierze lewę.
frogs-tip-points = Lewa daje punkty za swoje karty i ukrytą żabę. Najcenniejsze są dziesiątki i piątki.
frogs-tip-partner = Masz wspólny wynik z osobą naprzeciwko, więc dorzucaj punkty do jej lew.
frogs-tip-spade-jack = Kto weźmie waleta pik, traci 10 punktów.
frogs-shown-partners = { $group }, w parze: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond =
    W stawie: { $count ->
        [one] { $count } żaba
        [few] { $count } żaby
       *[many] { $count } żab
    }, po jednej na każdą pozostałą lewę.
frogs-told-catch = { who-takes } lewę i żabę ({ $card }) za { frogs-score }.
frogs-outcome = { who-takes } ostatnią lewę i żabę ({ $card }) za { frogs-score }.
frogs-hint = Zagraj { $card }.
frogs-why-only-card = To jedyna karta, którą możesz zagrać.
frogs-why-takes =
    Nikt tej karty nie przebije, więc bierzesz { $count ->
        [0] żabę.
       *[other] na razie { frogs-score } i do tego żabę.
    }
frogs-why-tries =
    Może wziąć lewę: inni mają najwyżej { $count ->
        [one] { $count } wyższą kartę
        [few] { $count } wyższe karty
       *[many] { $count } wyższych kart
    } w tym kolorze.
frogs-why-partner =
    Lewę na razie { $whom ->
        [you] bierzesz ty
       *[other] bierze { $whom } z twojej drużyny
    }, więc { $count ->
        [0] nie przebijaj.
       *[other] dorzuć { frogs-score }.
    }
frogs-why-partner-pays =
    Lewę na razie { $whom ->
        [you] bierzesz ty
       *[other] bierze { $whom } z twojej drużyny
    }, więc stracicie { frogs-score }. Trzymać tę kartę byłoby jeszcze gorzej.
frogs-why-let-go =
    Odpuść tę lewę: { $whom ->
        [you] prowadzisz
       *[other] prowadzi { $whom }
    }.
frogs-why-cannot-win =
    Tej lewy nie weźmiesz: { $whom ->
        [you] prowadzisz
       *[other] prowadzi { $whom }
    }.
frogs-why-gives =
    Tą kartą { $count ->
        [0] nic nie oddajesz.
       *[other] oddajesz { frogs-score }.
    }
frogs-why-gives-but-keeps =
    Tą kartą { $count ->
        [0] nic nie oddajesz, a
       *[other] oddajesz { frogs-score }, ale
    } zachowujesz { $card } na później.
frogs-why-costs = Ta karta zabierze zwycięzcy { frogs-score }.
frogs-why-costs-but-keeps = Ta karta zabierze zwycięzcy { frogs-score }, a ty zachowasz { $card } na później.
frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Szybka gra do { $winning_score }
