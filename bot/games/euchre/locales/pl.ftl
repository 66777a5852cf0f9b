### Euchre. Model-translated.
### Terms: atu, odkryta karta, obrać atu, rozgrywający, obrońcy, prawy i lewy bauer, solo, pauzować.

euchre-blurb = Obierz atu i weź z partnerem trzy z pięciu lew.
euchre-rated = Gry do 10 lub więcej liczą się do rankingu.
euchre-score =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } lewa
     [few] { $tricks } lewy
    *[many] { $tricks } lew
    }
euchre-aim =
    Gra do { $count ->
        [one] { $count } punktu
        [few] { $count } punktów
       *[many] { $count } punktów
    }
euchre-preset-quick = Szybka gra do { $winning_score }
euchre-preset-single-hand = Jedno rozdanie

euchre-rules-bidding =
    Naprzeciwko siedzi twój **partner**. Gra się kartami od dziewiątki do asa. Każdy dostaje pięć, a jeszcze jedna to **odkryta karta**.
    - Po kolei pasujecie albo **obieracie** jej kolor jako **atu**. Wtedy rozdający bierze odkrytą kartę i w tajemnicy odkłada inną.
    - Gdy wszyscy spasują, można obrać inny kolor.
euchre-rules-redeal = - Gdy wszyscy znów spasują, rozdaje następna osoba.
euchre-rules-stuck = - Rozdający nie może spasować drugi raz.
euchre-rules-play =
    - Najstarszy jest walet atu: **prawy bauer**. Po nim drugi walet tej samej barwy, **lewy bauer**, który jest atutem i nie należy już do swojego koloru. Dalej as, król, dama, dziesiątka i dziewiątka.
    - Każdy kładzie jedną kartę do **lewy** i musi dołożyć do koloru, jeśli może. Bierze najstarszy atut, a bez atutów najstarsza karta koloru wyjścia. Kto bierze, wychodzi.
    - **Rozgrywający**, którzy obrali atu, dostają 1 za trzy lub cztery lewy i 2 za pięć. Mniej to **wpadka**, a obrońcy dostają 2.
    - Gdy grasz **solo**, partner pauzuje. Pięć lew daje wtedy 4.
    Wygrywa para, która pierwsza zdobędzie { euchre-score }.

euchre-option-winning_score = Punkty do wygranej
    .help = Wynik, który kończy grę
euchre-option-stick_the_dealer = Przymus rozdającego
    .help = Rozdający musi obrać atu, gdy reszta dwa razy spasuje

euchre-button-call = Gram: { $what }
euchre-button-alone = Solo: { $what }
euchre-gets-you = bierzesz { $card }
euchre-gets-partner = partner { $name } bierze { $card }
euchre-gets-opponent = rywal { $name } bierze { $card }
euchre-gets-nobody = bez wymiany za { $card }
euchre-button-pass = Pas
euchre-button-go-alone = Solo…
euchre-button-back = Wróć
euchre-button-trump = { $card } (atut)
euchre-bower = { $card } (lewy bauer, atut)

euchre-prompt-call = Czy atu to { $suit }?
euchre-prompt-name = Obierz atu albo spasuj.
euchre-prompt-stuck = Musisz obrać atu.
euchre-prompt-discard = Odłóż zakrytą kartę.
euchre-prompt-alone =
    Grasz bez partnera?
    { $name } będzie pauzować. Pięć lew daje wtedy 4 zamiast 2.
euchre-bower-led = Wyjście w { $card } to wyjście w atu: lewy bauer liczy się jako { $suit }.
euchre-bower-follows = Masz { $card }: lewy bauer liczy się jako { $suit }, więc jest do koloru.
euchre-bower-stays = Masz { $card }, ale lewy bauer liczy się jako { $suit }, a nie { $led }.
euchre-aside-out = Pauzujesz w tym rozdaniu: { $name } gra solo.
euchre-aside-decided =
    Reszta dogrywa się sama.
    Żaden wybór nie zmieni już wyniku.

euchre-tip-call = Graj, jeśli weźmiecie trzy lewy. Najlepsze atuty to dwa walety tej barwy.
euchre-tip-name = Teraz atu może być każdy inny kolor, a odkrytej karty nikt nie bierze.
euchre-tip-discard = Zostaw atuty i asy. Kolor, którego nie masz, możesz przebić.
euchre-tip-lead = Inni muszą dołożyć do koloru. Pobije cię tylko starsza karta lub atut.
euchre-tip-follow = Musisz dołożyć do koloru, jeśli możesz. Lewy partnera są też twoje.
euchre-tip-void = Każdy atut bije inne kolory. Zachowaj go, gdy lewę bierze partner.

euchre-shown-trumps = Atu: { $suit }. Rozgrywa: { Who }.
euchre-shown-out = Solo: { $who ->
     [you] ty pauzujesz
    *[other] { $who } pauzuje
    }.
euchre-shown-upcard = { $who ->
     [you] Rozdajesz i odkrywasz
    *[other] { $who } rozdaje i odkrywa
    } { $card }.
euchre-shown-taken = { $who ->
     [you] Rozdajesz i bierzesz
    *[other] { $who } rozdaje i bierze
    } { $card }.
euchre-shown-left = { $who ->
     [you] Rozdajesz i zakrywasz
    *[other] { $who } rozdaje i zakrywa
    } { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { $who ->
     [you] Pasujesz
    *[other] { $who } pasuje
    }.
euchre-told-turned-down = Zakryto { $card }.
euchre-told-called = { $who ->
     [you] Obierasz
    *[other] { $who } obiera
    } atu: { $suit }.
euchre-told-alone = { $who ->
     [you] Grasz
    *[other] { $who } gra
    } solo, atu: { $suit }.
euchre-told-took-up = { $who ->
     [you] Bierzesz
    *[other] { $who } bierze
    } { $card }.
euchre-told-discard = { $who ->
     [you] Odkładasz
    *[other] { $who } odkłada
    } kartę.
euchre-told-own-discard = Odkładasz { $card }.
euchre-told-trick = { $who ->
     [you] Bierzesz
    *[other] { $who } bierze
    } lewę.
euchre-outcome-passed = Wszyscy pasują, nikt nie punktuje.
euchre-outcome-made = Rozgrywający: { euchre-tricks }, { euchre-score }.
euchre-outcome-euchred = Wpadka! Rozgrywający: { euchre-tricks }. Obrońcy dostają { euchre-score }.

euchre-hint-pass = Spasuj.
euchre-hint-call = Obierz atu: { $suit }.
euchre-hint-alone = Zagraj solo, atu: { $suit }.
euchre-hint-discard = Odłóż { $card }.
euchre-hint-play = Zagraj { $card }.
euchre-why-holds = Z takimi kartami to wygląda najlepiej. Atuty: { $trumps }. W tym bauery: { $bowers }. Inne asy: { $aces }.
euchre-why-assists = Do tego partner dostaje odkrytą kartę.
euchre-why = { $why ->
     [pass-looks-better] Z tymi kartami gra raczej się nie opłaca.
     [feeds-dealer] Rywal dostałby atut, a twoje karty tego nie nadrobią.
     [empties-suit] Nie zostanie ci nic w tym kolorze, więc możesz go przebić.
     [least-useful] Ta karta raczej przyda się najmniej.
     [only-card] To jedyna karta, którą możesz zagrać.
     [unbeatable] Żaden rywal jej nie pobije.
     [top-of-suit] Pobije ją tylko atut.
     [helps-maker] Partner obrał atu, więc wyjście w atu ściąga atuty rywali.
     [draws-trumps] Wyjście w atu zmusza innych do oddania atutów.
     [goes-ahead] Na razie jest najstarsza, ale ktoś może ją pobić.
     [partner-ahead] Tę lewę bierze partner, więc mu ją zostaw.
     [cannot-win] Tej lewy nie weźmiesz, a tej karty najmniej szkoda.
     [saves-better] Odpuść tę lewę i zachowaj lepszą kartę.
    *[looks-best] Może nie wziąć, ale wygląda na najlepsze wyjście przed kolejnymi lewami.
    }
