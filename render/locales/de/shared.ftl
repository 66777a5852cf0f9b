drawn-your-turn = Du bist dran!
drawn-to-play = ist dran
drawn-game-over = Spielende
drawn-hand-over = Ende Runde { $number }
drawn-first-to = Ziel: { $score }

drawn-ai = KI
drawn-nameless = Gast
drawn-open-seat = Frei
drawn-points = { $count } Pkt.
drawn-pairs = { $count ->
     [one] { $count } Paar
    *[other] { $count } Paare
    }

drawn-drew = Zieht { $count }
drawn-passed = { $drawn ->
     [0] Passt
    *[other] Zieht { $drawn }, passt
    }

drawn-you-win = Du gewinnst!
drawn-draw = Unentschieden!
drawn-wins = { $count ->
     [one] { $names } gewinnt!
    *[other] { $names } gewinnen!
    }
drawn-shared-win = { $count } teilen sich den Sieg!
drawn-quote = „{ $saying }“

drawn-portraits = Figuren
drawn-backs = Rückseiten
back-rocket = Rakete
back-crown = Krone
back-whale = Wal
back-bee = Biene
back-dragon = Drache
back-blossom = Blüte
back-forest = Wald
back-moon = Mond
back-fox = Fuchs
back-melon = Melone
back-knight = Springer
back-coffee = Kaffee

drawn-standings = Tabelle
drawn-podium = Endstand
drawn-more = und { $count } weitere
drawn-night-points = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }

drawn-led = gilt
drawn-played = Spielt { $card }
drawn-took-trick = Holt den Stich
drawn-took-and-led = Stich, dann { $card }
drawn-scored-trick = Holt den Stich: { $points }
drawn-scored-and-led = { $points }, spielt { $card }
drawn-took-last-trick = Letzter Stich für { $name }
drawn-last-trick = Letzter Stich
