crazy-eights-blurb = Dokładaj do koloru lub wartości i pozbądź się kart przed innymi. Ósemka pasuje zawsze.
crazy-eights-rated = Liczą się gry do 500 lub więcej.
crazy-eights-score =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
crazy-eights-card-count =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }
crazy-eights-cards-accusative =
    { $cards ->
        [one] { $cards } kartę
        [few] { $cards } karty
       *[many] { $cards } kart
    }
crazy-eights-aim =
    Gra do { $count ->
        [one] { $count } punktu
        [few] { $count } punktów
       *[many] { $count } punktów
    }
crazy-eights-rules-play =
    Pozbądź się kart przed innymi.
    - W swoim ruchu zagraj kartę w tym samym **kolorze** lub o tej samej **wartości** co ostatnia.
    - **Ósemka** pasuje do wszystkiego i pozwala zażądać koloru.
    - { $one ->
        [yes] Nie możesz lub nie chcesz zagrać? Dobierz jedną kartę, a potem zagraj lub spasuj.
       *[no] Nie możesz zagrać? Dobieraj do skutku. Możesz też dobierać z własnej woli.
    }
crazy-eights-rules-stock = - Gdy talia się skończy, musisz zagrać, jeśli możesz, a jeśli nie, pasujesz.
crazy-eights-rules-reshuffle = - Gdy talia się skończy, zagrane karty tasuje się w nową.
crazy-eights-rules-twos = - Po **dwójce** następny gracz dostaje dwie karty.
crazy-eights-rules-jacks = - Po **walecie** następny gracz traci ruch.
crazy-eights-rules-kings = - **Król** odwraca kierunek gry.
crazy-eights-rules-stack = - Po **dwójce** następny gracz odpowiada dwójką i przekazuje sumę dalej albo dobiera wszystko i wykonuje swój ruch.
crazy-eights-rules-sevens = - Po **siódemce** zamieniasz się kartami z wybranym graczem.
crazy-eights-rules-last = - Mając dwie karty, przed zagraniem naciśnij **{ crazy-eights-button-last }** Jeśli zapomnisz, dostaniesz dwie.
crazy-eights-rules-scoring = - Kto pozbędzie się kart, dostaje punkty za karty pozostałych: ósemka 50, król, dama i walet 10, as 1, reszta według liczby.
crazy-eights-rules-blocked = - Jeśli nikt nie może zagrać, gracz z najniższą sumą dostaje różnicę względem każdego z pozostałych.
crazy-eights-rules-end = Rozdajemy, aż ktoś zdobędzie { crazy-eights-score }.
crazy-eights-option-winning_score = Punkty do wygranej
    .help = Wynik, który kończy grę
crazy-eights-option-twos_draw = Dwójka: +2
    .help = Po dwójce następny gracz dostaje dwie karty
crazy-eights-option-jacks_skip = Walet zatrzymuje
    .help = Po walecie następny gracz traci ruch
crazy-eights-option-kings_reverse = Król zawraca
    .help = Król odwraca kierunek gry
crazy-eights-option-draw_one = Dobieranie po jednej
    .help = Dobierasz jedną kartę, potem grasz lub pasujesz
crazy-eights-option-twos_stack = Sumowanie dwójek
    .help = Odpowiedz dwójką na dwójkę albo dobierz wszystko
crazy-eights-option-sevens_swap = Siódemka: zamiana
    .help = Po siódemce zamieniasz się z kimś kartami
crazy-eights-option-last_card = Ostatnia karta
    .help = Zgłoś ostatnią kartę albo dostaniesz dwie
crazy-eights-option-reshuffle = Przetasowanie
    .help = Zagrane karty tworzą nową talię. Zawsze przy 7 lub 8
crazy-eights-button-draw = Dobierz
crazy-eights-button-draw-until-playable = Dobieraj do skutku
crazy-eights-button-pass = Pas
crazy-eights-button-last = Ostatnia karta!
crazy-eights-button-draw-stack = Dobierz { $cards }
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Nic nie pasuje
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (masz { $count })
crazy-eights-prompt-call = Zażądaj koloru.
crazy-eights-prompt-play = Zagraj kartę.
crazy-eights-prompt-draw = Nic nie pasuje, dobierz.
crazy-eights-prompt-pass = Nie masz ruchu, spasuj.
crazy-eights-prompt-drew =
    Dobierasz { $card }. { $fits ->
        [yes] Pasuje!
       *[no] Nie pasuje.
    }
crazy-eights-prompt-last = Zgłoś ostatnią i zagraj.
crazy-eights-prompt-said-last = Zgłoszona! Teraz zagraj.
crazy-eights-prompt-stack = { $fits ->
     [yes] Dwójka albo dobierasz { $cards }.
    *[no] Brak dwójki, dobierz { $cards }.
    }
crazy-eights-prompt-swap = Z kim się zamieniasz?
crazy-eights-prompt-wild = Ósemka pasuje zawsze.
crazy-eights-prompt-only-two = Tylko dwójka przekazuje karę dalej.
crazy-eights-prompt-giving = Oddajesz { crazy-eights-cards-accusative }.
crazy-eights-prompt-wanted = Możesz zagrać { $wanted }.
crazy-eights-tip-match = Dołóż do koloru lub wartości wierzchniej karty. Ósemka pasuje zawsze.
crazy-eights-tip-draw =
    { $one ->
        [yes] W ruchu możesz dobrać jedną kartę. Potem grasz lub pasujesz.
       *[no] Dobranie nie kończy ruchu: trwa on, aż zagrasz kartę.
    }
crazy-eights-tip-call = Po ósemce wybierasz kolor. Zażądaj takiego, który masz.
crazy-eights-tip-called = Po ósemce liczy się żądany kolor, a nie kolor samej ósemki.
crazy-eights-tip-twos = Po dwójce następny gracz dostaje dwie karty.
crazy-eights-tip-jacks = Po walecie następny gracz traci ruch.
crazy-eights-tip-kings = Król odwraca kierunek gry.
crazy-eights-tip-stack = Dwójki się sumują. Odpowiedz dwójką albo dobierz wszystko i wykonaj swój ruch.
crazy-eights-tip-sevens = Kto zagra siódemkę, zamienia się z kimś kartami. Wybierz kogoś, kto ma ich mało.
crazy-eights-tip-last = Mając dwie karty, przed zagraniem naciśnij **{ crazy-eights-button-last }** Inaczej dostaniesz dwie.
crazy-eights-tip-reshuffle = Gdy talia się skończy, zagrane karty tasuje się w nową.
crazy-eights-tip-scoring = Kto pierwszy pozbędzie się kart, dostaje punkty za karty pozostałych. Ósemka to 50!
crazy-eights-shown-pile = Na stosie mamy { $card }.
crazy-eights-shown-called = Na stosie mamy { $card }. Żądany kolor to { $suit }.
crazy-eights-shown-hand = Twoje karty: { $cards }.
crazy-eights-shown-under = Pod spodem: { $cards }.
crazy-eights-shown-stack = Kara za dwójki: { crazy-eights-card-count }.
crazy-eights-shown-next = { $who ->
     [you] Potem twój ruch.
    *[other] Potem gra { $who }.
    }
crazy-eights-shown-nearly-out =
    { $whom ->
        [you] Masz
       *[other] { $whom } ma
    } już tylko { crazy-eights-cards-accusative }.
crazy-eights-shown-stock =
    W talii: { $reversed ->
        [yes] { crazy-eights-card-count }. Kierunek gry jest odwrócony.
       *[no] { crazy-eights-card-count }.
    }
crazy-eights-shown-seat =
    { Who }: { $cards ->
        [1] ostatnia karta
       *[other] { crazy-eights-card-count }
    }, { crazy-eights-score }.
crazy-eights-told-started = Na początek odkrywamy { $card }.
crazy-eights-told-reversed = Kierunek gry się zmienia.
crazy-eights-told-stacked = Do dobrania: { crazy-eights-card-count }.
crazy-eights-told-reshuffled = Zagrane karty przetasowano w nową talię.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-draws =
    { $penalty ->
        [yes]
            { $who ->
                [you] musisz
               *[other] musi
            } wziąć
       *[no]
            { $who ->
                [you] dobierasz
               *[other] dobiera
            }
    }
crazy-eights-deed-played =
    { $who ->
        [you] zagrywasz
       *[other] zagrywa
    } { $card }
crazy-eights-deed-called =
    { $who ->
        [you] żądasz
       *[other] żąda
    } koloru { $suit }
crazy-eights-deed-drew = { crazy-eights-draws } { $cards }
crazy-eights-deed-drew-counted = { crazy-eights-draws } { crazy-eights-cards-accusative }
crazy-eights-deed-passed =
    { $who ->
        [you] pasujesz
       *[other] pasuje
    }
crazy-eights-deed-skipped =
    { $who ->
        [you] tracisz
       *[other] traci
    } ruch
crazy-eights-deed-said-last = { $who ->
     [you] zgłaszasz
    *[other] zgłasza
    } ostatnią kartę
crazy-eights-deed-forgot = { $who ->
     [you] zapominasz
    *[other] zapomina
    } o zgłoszeniu
crazy-eights-deed-swapped = { $who ->
     [you] zamieniasz
    *[other] zamienia
    } się kartami z { $whom ->
     [you] tobą
    *[other] graczem { $whom }
    } ({ $cards } za { $count })
crazy-eights-outcome =
    { $who ->
        [you] Zagrywasz na koniec { $card } i zdobywasz
       *[other] { $who } zagrywa na koniec { $card } i zdobywa
    } { crazy-eights-score }.
crazy-eights-outcome-blocked = Nikt nie może zagrać. { $group }: najniższa suma w ręku i { crazy-eights-score } w nagrodę.
crazy-eights-outcome-no-score = Nikt nie może zagrać i nikt nie punktuje.
crazy-eights-ending-held =
    { $who ->
        [you] Twoje pozostałe karty
       *[other] Pozostałe karty gracza { $who }
    }: { $cards }.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })
crazy-eights-hint-play = Zagraj { $card }.
crazy-eights-hint-call = Zażądaj koloru { $suit }.
crazy-eights-hint-draw = Dobierz.
crazy-eights-hint-pass = Spasuj.
crazy-eights-hint-swap = Weź karty od { whom }.
crazy-eights-hint-last = Zgłoś ostatnią kartę.
crazy-eights-why-nothing-fits = Żadna z twoich kart nie pasuje.
crazy-eights-why-goes-out = To twoja ostatnia karta!
crazy-eights-why-only-fit = Nic innego nie pasuje.
crazy-eights-why-saves-eight = Ósemka zostanie na czarną godzinę.
crazy-eights-why-best-odds = Różnica jest mała, ale to daje największe szanse.
crazy-eights-why-sheds-card = Masz pasującą kartę, a każdej dodatkowej też trzeba się pozbyć.
crazy-eights-why-more-suits = Pozostałymi kartami dołożysz do większej liczby kolorów.
crazy-eights-why-plays-out = Przy różnych układach zakrytych kart daje to średnio wyraźnie więcej punktów.
crazy-eights-why-hits-next =
    To przyhamuje { whom }: { $whom ->
        [you] masz
       *[other] ma
    } tylko { crazy-eights-cards-accusative }.
crazy-eights-why-next-lacks =
    Potem { $who ->
        [you] grasz ty, a ostatnio brakowało ci
       *[other] gra { $who }, a tej osobie ostatnio brakowało
    } koloru { $suit }.
crazy-eights-why-sheds =
    Jest warta { crazy-eights-score }, a { $whom ->
        [you] ty masz
       *[other] { $whom } ma
    } już tylko { crazy-eights-cards-accusative }.
crazy-eights-why-keeps = Będziesz mieć jeszcze { crazy-eights-cards-accusative } w kolorze { $suit }.
crazy-eights-why-scarce =
    Innym będzie trudno o kolor { $suit }: { $count ->
        [0] znasz już wszystkie te karty.
       *[other] nieznanych kart jest tylko { $count }.
    }
crazy-eights-why-calls-last = Jeśli zagrasz bez zgłoszenia, dostaniesz dwie karty.
crazy-eights-why-takes-stack = Nie masz dwójki, więc musisz dobrać { crazy-eights-cards-accusative }.
crazy-eights-why-passes-stack = Kara przejdzie na { whom }: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Dostaniesz od { whom } tylko { crazy-eights-cards-accusative }. Nikt inny nie ma mniej.
crazy-eights-why-keeps-hand = Po siódemce dostaniesz więcej kart, niż oddasz.
crazy-eights-preset-party = Impreza
    .help = Jedno rozdanie, wszystkie zasady
crazy-eights-preset-quick = Szybka gra do { $winning_score }
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Klasyczne dodatki
