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

concentration-title = Memory
concentration-drawn-goal = Un max de paires
concentration-drawn-flipped = Retourné { $position }
concentration-drawn-found = Trouvé { $card }
concentration-drawn-missed = Raté

crazy-eights-title = 8 américain
crazy-eights-drawn-played = { $drawn ->
     [0] A joué { $card }
    *[other] Pioché { $drawn }, joué { $card }
    }
crazy-eights-drawn-reversed = Inversé avec { $card }
crazy-eights-drawn-called = Annoncé { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Tour sauté
crazy-eights-drawn-last-card = Carte !
crazy-eights-drawn-blocked = Personne ne peut jouer
crazy-eights-drawn-went-out = { $name } a fini
crazy-eights-drawn-out = Fini !
crazy-eights-drawn-suit = { $suit ->
     [clubs] Trèfle
     [diamonds] Carreau
     [hearts] Cœur
    *[spades] Pique
    }

frogs-title = Mare aux grenouilles
frogs-drawn-led = joué
frogs-drawn-spade-jack = J♠
frogs-drawn-played = A joué { $card }
frogs-drawn-took = Pli gagné : { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = Dernier pli
frogs-drawn-took-last-trick = { $name } fait le dernier pli

go-fish-title = Pêche
go-fish-drawn-goal = Un max de familles
go-fish-drawn-first-to = Objectif { go-fish-drawn-books }
go-fish-drawn-books = { $count ->
     [one] { $count } famille
    *[other] { $count } familles
    }
go-fish-drawn-ranks = { $rank ->
     [two] 2
     [three] 3
     [four] 4
     [five] 5
     [six] 6
     [seven] 7
     [eight] 8
     [nine] 9
     [ten] 10
     [jack] valets
     [queen] dames
     [king] rois
    *[ace] as
    }
go-fish-drawn-ask = Des { go-fish-drawn-ranks } ?
go-fish-drawn-asked = { $count ->
     [0] { $name }, des { go-fish-drawn-ranks } ?
    *[other] Pris les { go-fish-drawn-ranks } à { $name }
    }
go-fish-drawn-answer = { $count ->
     [0] Pioche !
    *[other] Oui, { $count } !
    }
go-fish-drawn-lucky = Bonne pioche !
go-fish-drawn-all-made = Familles au complet

old-maid-title = Pouilleux
old-maid-drawn-goal = { $count ->
     [1] Ne la garde pas !
    *[other] Fin à { $count } Pouilleuses
    }
old-maid-drawn-safe = À l'abri !
old-maid-drawn-winner = Victoire !
old-maid-drawn-you-offer = Tu tends ton jeu
old-maid-drawn-offers = { $name } tend son jeu
old-maid-drawn-took = Pris à { $name }
old-maid-drawn-took-card = A pris { $card }
old-maid-drawn-paired = Paire { $card }
old-maid-drawn-you-gave = Tu donnes { $card }
old-maid-drawn-loser = { $name } a la Pouilleuse !

war-title = Bataille
war-drawn-goal = Rafle les 52 cartes
war-drawn-tie = Égalité ? Bataille !
war-drawn-cards = { $count ->
     [one] { $count } carte
    *[other] { $count } cartes
    }
war-drawn-battle = Duel { $number }
war-drawn-war = { $depth ->
     [1] Bataille !
     [2] Double bataille !
     [3] Triple bataille !
    *[other] Bataille × { $depth } !
    }
war-drawn-flipped = { $down ->
     [0] Retourné { $card }
    *[other] Posé { $down }, puis { $card }
    }
war-drawn-took = A pris { war-drawn-cards }
war-drawn-chart = { $count ->
     [one] Les paquets sur { $count } duel
    *[other] Les paquets sur { $count } duels
    }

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
