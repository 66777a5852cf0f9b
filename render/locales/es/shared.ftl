drawn-your-turn = ¡Te toca!
drawn-to-play = juega
drawn-game-over = Fin del juego
drawn-hand-over = Fin de la mano { $number }
drawn-first-to = Meta: { $score }

drawn-ai = IA
drawn-nameless = Alguien
drawn-open-seat = Libre
drawn-points = { $count ->
     [1] { $count } pt
    *[other] { $count } pts
    }
drawn-pairs = { $count ->
     [one] { $count } pareja
    *[other] { $count } parejas
    }

drawn-drew = Robó { $count }
drawn-passed = { $drawn ->
     [0] Pasó
    *[other] Robó { $drawn } y pasó
    }

drawn-you-win = ¡Ganaste!
drawn-draw = ¡Empate!
drawn-wins = { $count ->
     [one] ¡Gana { $names }!
    *[other] ¡Ganan { $names }!
    }
drawn-shared-win = ¡{ $count } comparten la victoria!
drawn-quote = «{ $saying }»

drawn-portraits = Personajes
drawn-backs = Reversos
back-rocket = Cohete
back-crown = Corona
back-whale = Ballena
back-bee = Abeja
back-dragon = Dragón
back-blossom = Flor
back-forest = Bosque
back-moon = Luna
back-fox = Zorro
back-melon = Sandía
back-knight = Caballo
back-coffee = Café

drawn-standings = Clasificación
drawn-podium = Resultado final
drawn-more = y { $count } más
drawn-night-points = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }

drawn-led = sale
drawn-played = Jugó { $card }
drawn-took-trick = Ganó la baza
drawn-took-and-led = Ganó y jugó { $card }
drawn-scored-trick = Ganó la baza: { $points }
drawn-scored-and-led = { $points }, salió { $card }
drawn-took-last-trick = { $name } ganó la última baza
drawn-last-trick = Última baza
