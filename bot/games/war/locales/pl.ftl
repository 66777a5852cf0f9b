war-blurb = Wyższa karta bierze obie, a remis to wojna. Czyste szczęście, same emocje.
war-score =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
war-cards-accusative =
    { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
war-aim = Zdobądź wszystkie 52 karty
war-rules =
    Każdy dostaje zakrytą połowę talii. Aby wygrać, zdobądź wszystkie 52 karty.
    - Naciśnij **{ war-button-flip }**, by pokazać wierzchnią kartę. Wyższa bierze obie. As jest najwyższy, a kolory się nie liczą.
    - Remis to **wojna**: kładziecie { war-cards-accusative } w ciemno i odkrywacie jeszcze jedną. Wyższa bierze wszystko, a kolejny remis to kolejna wojna.
    - Brakuje ci kart na wojnę? Walczy twoja ostatnia.
    Gra to setki ruchów. **{ war-button-run-to-war }** odkrywa za ciebie aż do remisu, a **{ war-button-run-to-end }** – aż ktoś wygra. Oba grają tylko twoimi kartami, a **{ button-stop }** je zatrzymuje.
war-option-face_down = Karty w ciemno
    .help = Ile zakrytych kart każdy kładzie w wojnie
war-button-flip = Odkryj
war-button-run-to-war = Auto do wojny
war-button-run-to-end = Auto do końca
war-prompt-flip = Włącz auto albo odkryj.
war-prompt-fight = Wojna! Odkryj kartę!
war-prompt-length = Auto trwa minutę lub dwie.
war-running-to-war =
    { $who ->
        [you] Grasz
       *[other] { $who } gra
    } automatycznie do wojny.
war-running-to-end =
    { $who ->
        [you] Grasz
       *[other] { $who } gra
    } automatycznie do końca.
war-tip-flip = Odkrywacie po karcie i wyższa bierze obie. As jest najwyższy.
war-tip-war = Remis to wojna: każdy kładzie { war-cards-accusative } w ciemno, a następna karta decyduje o wszystkim.
war-tip-run = Gra to setki ruchów. **{ war-button-run-to-end }** odkrywa karty za ciebie.
war-kind =
    { $wars ->
        [1] wojna
        [2] podwójna wojna
        [3] potrójna wojna
       *[other] { $wars }-krotna wojna
    }
war-kind-accusative =
    { $wars ->
        [1] wojnę
        [2] podwójną wojnę
        [3] potrójną wojnę
       *[other] { $wars }-krotną wojnę
    }
war-shown-battle =
    { $wars ->
        [0] Bitwa { $number }.
       *[other] Bitwa { $number }: { war-kind }.
    }
war-shown-laid = { who-flips } { $flips }.
war-shown-flip =
    { $down ->
        [0] { $card }
       *[other] { $card } (i { $down } w ciemno)
    }
war-shown-flips = { $earlier }, potem { $flip }
war-shown-taken = { who-takes } { war-cards-accusative }.
war-shown-seat = { Who }: { war-score }.
war-told-flipped =
    { $down ->
        [0] { who-flips }
       *[other]
            { $who ->
                [you] Kładziesz { $down } w ciemno i odkrywasz
               *[other] { $who } kładzie { $down } w ciemno i odkrywa
            }
    } { $card }.
war-told-tied =
    { $wars ->
        [1] Wojna!
        [2] Podwójna wojna!
        [3] Potrójna wojna!
       *[other] { $wars }-krotna wojna!
    }
war-told-won =
    { who-flips } { $high }, { $who ->
        [you] przebijasz
       *[other] przebija
    } { $low }{ $wars ->
        [0] { "" }
       *[other]
            , { $who ->
                [you] wygrywasz
               *[other] wygrywa
            } { war-kind-accusative }
    } i { $who ->
        [you] bierzesz
       *[other] bierze
    } { war-cards-accusative }.
war-length =
    { $battles ->
        [one] { $battles } bitwie
        [few] { $battles } bitwach
       *[many] { $battles } bitwach
    } i { $wars ->
        [one] { $wars } wojnie
        [few] { $wars } wojnach
       *[many] { $wars } wojnach
    }
war-outcome =
    { $who ->
        [you] Zdobywasz
       *[other] { $who } zdobywa
    } wszystkie karty po { war-length }.
war-outcome-tie = Obu stronom kończą się karty przy remisie, po { war-length }.
war-ending-last-battle = Ostatnia bitwa: { $laid }
war-ending-peak =
    { $who ->
        [you] Twój największy stos
       *[other] Największy stos gracza { $who }
    }: { war-score }.
