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

concentration-title = Memoria
concentration-drawn-goal = Junta más parejas
concentration-drawn-flipped = Volteó la { $position }
concentration-drawn-found = Halló { $card }
concentration-drawn-missed = Falló

crazy-eights-title = Ocho loco
crazy-eights-drawn-played = { $drawn ->
     [0] Jugó { $card }
    *[other] Robó { $drawn }, jugó { $card }
    }
crazy-eights-drawn-reversed = Invirtió con { $card }
crazy-eights-drawn-called = Pidió { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Sin turno
crazy-eights-drawn-last-card = ¡La última!
crazy-eights-drawn-blocked = Nadie puede jugar
crazy-eights-drawn-went-out = { $name } cerró
crazy-eights-drawn-out = ¡Cerró!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Tréboles
     [diamonds] Diamantes
     [hearts] Corazones
    *[spades] Picas
    }

frogs-title = Ranas al agua
frogs-drawn-led = sale
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Jugó { $card }
frogs-drawn-took = Ganó la baza: { $points }
frogs-drawn-partners = { $one } y { $other }
frogs-drawn-last-trick = Última baza
frogs-drawn-took-last-trick = { $name } ganó la última baza

go-fish-title = Pesca
go-fish-drawn-goal = Junta más familias
go-fish-drawn-first-to = { $count ->
     [one] Meta: { $count } familia
    *[other] Meta: { $count } familias
    }
go-fish-drawn-books = { $count ->
     [one] { $count } familia
    *[other] { $count } familias
    }
go-fish-drawn-ranks = { $rank ->
     [two] doses
     [three] treses
     [four] cuatros
     [five] cincos
     [six] seises
     [seven] sietes
     [eight] ochos
     [nine] nueves
     [ten] dieces
     [jack] jotas
     [queen] reinas
     [king] reyes
    *[ace] ases
    }
go-fish-drawn-ask = ¿Tienes { go-fish-drawn-ranks }?
go-fish-drawn-asked = { $count ->
     [0] Pidió { go-fish-drawn-ranks } a { $name }
    *[other] Ganó { go-fish-drawn-ranks } de { $name }
    }
go-fish-drawn-answer = { $count ->
     [0] ¡A pescar!
    *[other] ¡Sí, { $count }!
    }
go-fish-drawn-lucky = ¡Buena pesca!
go-fish-drawn-all-made = Familias completas

old-maid-title = Solterona
old-maid-drawn-goal = { $count ->
     [1] No te quedes con ella
    *[other] Hasta { $count } Solteronas
    }
old-maid-drawn-safe = ¡A salvo!
old-maid-drawn-winner = ¡Gana!
old-maid-drawn-you-offer = Ofreces tú
old-maid-drawn-offers = Ofrece { $name }
old-maid-drawn-took = Robó a { $name }
old-maid-drawn-took-card = Robó { $card }
old-maid-drawn-paired = Pareja de { $card }
old-maid-drawn-you-gave = Diste { $card }
old-maid-drawn-loser = ¡{ $name } tiene la Solterona!

war-title = Guerra
war-drawn-goal = Gana las 52 cartas
war-drawn-tie = Si hay empate, guerra
war-drawn-cards = { $count ->
     [one] { $count } carta
    *[other] { $count } cartas
    }
war-drawn-battle = Batalla { $number }
war-drawn-war = { $depth ->
     [1] ¡Guerra!
     [2] ¡Guerra doble!
     [3] ¡Guerra triple!
    *[other] ¡Guerra × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Sacó { $card }
    *[other] Tapó { $down }, sacó { $card }
    }
war-drawn-took = { $count ->
     [one] Ganó { $count } carta
    *[other] Ganó { $count } cartas
    }
war-drawn-chart = { $count ->
     [one] Los montones en { $count } batalla
    *[other] Los montones en { $count } batallas
    }

drawn-standings = Clasificación
drawn-podium = Resultado final
drawn-more = y { $count } más
drawn-night-points = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
