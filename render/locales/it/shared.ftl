drawn-your-turn = Tocca a te!
drawn-to-play = gioca
drawn-game-over = Fine partita
drawn-hand-over = Fine mano { $number }
drawn-first-to = Si vince a { $score }

drawn-ai = IA
drawn-nameless = Qualcuno
drawn-open-seat = Libero
drawn-points = { $count } pt
drawn-pairs = { $count ->
     [one] { $count } coppia
    *[other] { $count } coppie
    }

drawn-drew = Pescato { $count }
drawn-passed = { $drawn ->
     [0] Ha passato
    *[other] Pescato { $drawn }, passa
    }

drawn-you-win = Hai vinto!
drawn-draw = Pareggio!
drawn-wins = { $count ->
     [one] Vince { $names }!
    *[other] Vincono { $names }!
    }
drawn-shared-win = Vincono in { $count }!
drawn-quote = «{ $saying }»

drawn-portraits = Personaggi
drawn-backs = Dorsi
back-rocket = Razzo
back-crown = Corona
back-whale = Balena
back-bee = Ape
back-dragon = Drago
back-blossom = Fiore
back-forest = Bosco
back-moon = Luna
back-fox = Volpe
back-melon = Anguria
back-knight = Cavallo
back-coffee = Caffè

drawn-standings = Classifica
drawn-podium = Classifica finale
drawn-more = { $count ->
     [1] e un'altra persona
    *[other] e altre { $count } persone
    }
drawn-night-points = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }

drawn-led = seme
drawn-played = Giocato { $card }
drawn-took-trick = Fa la presa
drawn-took-and-led = Presa, poi { $card }
drawn-scored-trick = Presa: { $points }
drawn-scored-and-led = { $points }, apre { $card }
drawn-took-last-trick = Ultima presa a { $name }
drawn-last-trick = Ultima presa
