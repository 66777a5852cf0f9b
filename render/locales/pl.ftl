drawn-your-turn = Twój ruch!
drawn-to-play = ma ruch
drawn-game-over = Koniec gry
drawn-hand-over = Koniec rozdania { $number }
drawn-first-to = Gra do { $score }
drawn-ai = SI
drawn-nameless = Gracz
drawn-open-seat = Wolne
drawn-points = { $count } pkt
drawn-pairs =
    { $count ->
        [one] { $count } para
        [few] { $count } pary
       *[many] { $count } par
    }
drawn-drew = Dobiera { $count }
drawn-passed =
    { $drawn ->
        [0] Pas
       *[other] Dobiera { $drawn }, pas
    }
drawn-you-win = Wygrywasz!
drawn-draw = Remis!
drawn-wins =
    { $names } { $count ->
        [1] wygrywa
       *[other] wygrywają
    }!
drawn-shared-win = Wspólna wygrana { $count } osób!
drawn-quote = „{ $saying }”
drawn-portraits = Postacie
drawn-backs = Rewersy
back-rocket = Rakieta
back-crown = Korona
back-whale = Wieloryb
back-bee = Pszczoła
back-dragon = Smok
back-blossom = Kwiat
back-forest = Las
back-moon = Księżyc
back-fox = Lis
back-melon = Arbuz
back-knight = Skoczek
back-coffee = Kawa
concentration-title = Memory
concentration-drawn-goal = Kto ma więcej par
concentration-drawn-flipped = Karta { $position }
concentration-drawn-found = Para { $card }
concentration-drawn-missed = Pudło
crazy-eights-title = Szalone ósemki
crazy-eights-drawn-played =
    { $drawn ->
        [0] Zagrywa { $card }
       *[other] Dobiera { $drawn }, gra { $card }
    }
crazy-eights-drawn-reversed = Zawraca { $card }
crazy-eights-drawn-called = Żąda: { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Traci ruch
crazy-eights-drawn-last-card = Jedna karta!
crazy-eights-drawn-blocked = Pat: nikt nie ma ruchu
crazy-eights-drawn-went-out = { $name } kończy
crazy-eights-drawn-out = Już!
crazy-eights-drawn-suit =
    { $suit ->
        [clubs] Trefl
        [diamonds] Karo
        [hearts] Kier
       *[spades] Pik
    }
frogs-title = Żaby w stawie
frogs-drawn-led = wist
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Zagrywa { $card }
frogs-drawn-took = Lewa: { $points }
frogs-drawn-partners = { $one } i { $other }
frogs-drawn-last-trick = Poprzednia lewa
frogs-drawn-took-last-trick = { $name } bierze ostatnią lewę
go-fish-title = Idź na ryby
go-fish-drawn-goal = Zbieraj komplety
go-fish-drawn-first-to =
    Do { $count ->
        [one] { $count } kompletu
        [few] { $count } kompletów
       *[many] { $count } kompletów
    }
go-fish-drawn-books = { $count } kpl.
go-fish-drawn-ranks =
    { $rank ->
        [two] dwójki
        [three] trójki
        [four] czwórki
        [five] piątki
        [six] szóstki
        [seven] siódemki
        [eight] ósemki
        [nine] dziewiątki
        [ten] dziesiątki
        [jack] walety
        [queen] damy
        [king] króle
       *[ace] asy
    }
go-fish-drawn-ask = Masz { go-fish-drawn-ranks }?
go-fish-drawn-asked =
    { $count ->
        [0] { $name }, { go-fish-drawn-ranks }?
       *[other] { $name } daje { go-fish-drawn-ranks }
    }
go-fish-drawn-answer =
    { $count ->
        [0] Idź na ryby!
       *[other] Tak, { $count }!
    }
go-fish-drawn-lucky = Ale połów!
go-fish-drawn-all-made = Komplety zebrane
old-maid-title = Stara panna
old-maid-drawn-goal =
    { $count ->
        [1] Nie zostań z nią
       *[other] Do { $count } Starych panien
    }
old-maid-drawn-safe = Uff!
old-maid-drawn-winner = Wygrana!
old-maid-drawn-you-offer = Twoje karty
old-maid-drawn-offers = { $name } podsuwa
old-maid-drawn-took = Karta od: { $name }
old-maid-drawn-took-card = Bierze { $card }
old-maid-drawn-paired = Para { $card }
old-maid-drawn-you-gave = Oddajesz { $card }
old-maid-drawn-loser = { $name } ma Starą pannę!
war-title = Wojna
war-drawn-goal = Zdobądź 52 karty
war-drawn-tie = Remis to wojna
war-drawn-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
war-drawn-battle = Bitwa { $number }
war-drawn-war =
    { $depth ->
        [1] Wojna!
        [2] Podwójna wojna!
        [3] Potrójna wojna!
       *[other] Wojna × { $depth }!
    }
war-drawn-flipped =
    { $down ->
        [0] Odkrywa { $card }
       *[other] { $down } w ciemno i { $card }
    }
war-drawn-took =
    Bierze { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
war-drawn-chart =
    Stosy w { $count ->
        [one] { $count } bitwie
        [few] { $count } bitwach
       *[many] { $count } bitwach
    }
drawn-standings = Klasyfikacja
drawn-podium = Wyniki końcowe
drawn-more = i jeszcze { $count }
drawn-night-points = { $count } pkt
