old-maid-blurb = Ciągnij kartę, odkładaj pary i nie zostań ze Starą panną.
old-maid-score =
    { $count ->
        [one] { $count } Stara panna
        [few] { $count } Stare panny
       *[many] { $count } Starych panien
    }
old-maid-aim =
    { $count ->
        [1] Nie zostań z nią
       *[other] Gra do { $count } Starych panien
    }
old-maid-rules =
    Każda karta ma parę, oprócz **Starej panny**. Nie zostań z nią!
    - Twoje pary odkładają się same, po rozdaniu i w trakcie gry.
    - W swoim ruchu **wyciągnij jedną** z zakrytych kart, które ktoś ci podsuwa. Widzisz ją tylko ty i ta osoba.
    - Potem twoje karty są tasowane i ciągnie z nich następny gracz.
    - Gdy skończą ci się karty, **masz spokój**.
    { $count ->
        [1] Kto zostanie ze Starą panną, przegrywa, a reszta wygrywa.
       *[other] Rozdajemy, aż ktoś zostanie z nią { $count } razy. Wygrywa ten, kto ma najmniej Starych panien.
    }
old-maid-option-maids_to_end = Limit Starych panien
    .help = Gra kończy się, gdy ktoś zostanie z nią tyle razy
old-maid-option-deck = Talia
    .help = Obrazki na kartach
    .animals = zwierzęta
    .transportation = pojazdy
    .household = dom
    .music = muzyka
old-maid-button-take = Weź kartę { $position }
old-maid-prompt-take =
    { $whom ->
        [you] Weź jedną ze swoich kart.
       *[other] Ciągnij od gracza { $whom }.
    }
old-maid-prompt-last =
    { $whom ->
        [you] Weź swoją ostatnią kartę.
       *[other] { $whom } ma ostatnią. Weź ją.
    }
old-maid-tip-take = Karty są zakryte, więc weź dowolną. Pary odkładają się same.
old-maid-tip-maid = Stara panna nie ma pary. Oby następny gracz ją od ciebie wyciągnął!
old-maid-tip-safe = Komu skończą się karty, ten ma spokój. Ostatni zostaje ze Starą panną.
old-maid-card-count =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }
old-maid-shown-offer =
    { $who ->
        [you] Podsuwasz
       *[other] { $who } podsuwa
    } { $cards ->
        [one] { $cards } zakrytą kartę
        [few] { $cards } zakryte karty
       *[many] { $cards } zakrytych kart
    }.
old-maid-shown-hand = Twoje karty: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds =
    { $cards ->
        [0] już bez kart
       *[other] { old-maid-card-count }
    }
old-maid-fact-paired = pary: { $pairs }
old-maid-fact-pair =
    { $count ->
        [1] { $picture }
       *[other] { $picture } dwa razy
    }
old-maid-card-spelled = kartę „{ $picture }”
old-maid-card-maid = Starą pannę { $symbol }
old-maid-told-dealt = Pary z rozdania są odłożone.
old-maid-told-took = { who-takes } { $card } od { whom }.
old-maid-told-took-unseen = { who-takes } kartę od { whom }.
old-maid-told-paired = { who-takes } { $card } od { whom }. Para!
old-maid-told-paired-unseen =
    { who-takes } { $card } od { whom } i { $who ->
        [you] odkładasz
       *[other] odkłada
    } parę.
old-maid-told-safe =
    { $who ->
        [you] Masz
       *[other] { $who } ma
    } już spokój!
old-maid-told-all-safe =
    { $group } { $you ->
        [yes] macie
       *[no] mają
    } już spokój!
old-maid-outcome =
    { $who ->
        [you] Zostajesz
       *[other] { $who } zostaje
    } ze Starą panną!
old-maid-preset-single-hand = Jedno rozdanie
