drawn-your-turn = À toi !
drawn-to-play = joue
drawn-game-over = Partie finie
drawn-hand-over = Fin de manche { $number }
drawn-first-to = Objectif { $score }

drawn-ai = IA
drawn-nameless = Anonyme
drawn-open-seat = Libre
drawn-points = { $count ->
     [one] { $count } pt
    *[other] { $count } pts
    }
drawn-pairs = { $count ->
     [one] { $count } paire
    *[other] { $count } paires
    }

drawn-drew = Pioché { $count }
drawn-passed = { $drawn ->
     [0] A passé
    *[other] Pioché { $drawn }, passé
    }

drawn-you-win = Tu as gagné !
drawn-draw = Égalité !
drawn-wins = { $count ->
     [one] { $names } gagne !
    *[other] { $names } gagnent !
    }
drawn-shared-win = Victoire partagée à { $count } !
drawn-quote = « { $saying } »

drawn-portraits = Personnages
drawn-backs = Dos des cartes
back-rocket = Fusée
back-crown = Couronne
back-whale = Baleine
back-bee = Abeille
back-dragon = Dragon
back-blossom = Fleur
back-forest = Forêt
back-moon = Lune
back-fox = Renard
back-melon = Pastèque
back-knight = Cavalier
back-coffee = Café

drawn-standings = Classement
drawn-podium = Classement final
drawn-more = { $count ->
     [one] et { $count } autre
    *[other] et { $count } autres
    }
drawn-night-points = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }

drawn-led = joué
drawn-played = A joué { $card }
drawn-took-trick = Pli gagné
drawn-took-and-led = Pli, puis { $card }
drawn-scored-trick = Pli gagné : { $points }
drawn-scored-and-led = { $points }, entame { $card }
drawn-took-last-trick = { $name } fait le dernier pli
drawn-last-trick = Dernier pli
