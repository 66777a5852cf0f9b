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
drawn-standings = Klasyfikacja
drawn-podium = Wyniki końcowe
drawn-more = i jeszcze { $count }
drawn-night-points = { $count } pkt

drawn-led = wist
drawn-played = Zagrywa { $card }
drawn-took-trick = Bierze lewę
drawn-took-and-led = Lewa, potem { $card }
drawn-scored-trick = Lewa: { $points }
drawn-scored-and-led = { $points }, wyjście { $card }
drawn-took-last-trick = { $name } bierze ostatnią lewę
drawn-last-trick = Poprzednia lewa
