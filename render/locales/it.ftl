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

concentration-title = Memory
concentration-drawn-goal = Trova più coppie
concentration-drawn-flipped = Girata la { $position }
concentration-drawn-found = Trovato { $card }
concentration-drawn-missed = Niente

crazy-eights-title = Otto americano
crazy-eights-drawn-played = { $drawn ->
     [0] Giocato { $card }
    *[other] Pescato { $drawn }, poi { $card }
    }
crazy-eights-drawn-reversed = Inverte con { $card }
crazy-eights-drawn-called = Chiamato { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Turno saltato
crazy-eights-drawn-last-card = Ultima carta!
crazy-eights-drawn-blocked = Nessuno può giocare
crazy-eights-drawn-went-out = { $name } ha chiuso
crazy-eights-drawn-out = Chiude!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Fiori
     [diamonds] Quadri
     [hearts] Cuori
    *[spades] Picche
    }

frogs-title = Rane nello stagno
frogs-drawn-led = seme
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Giocato { $card }
frogs-drawn-took = Presa: { $points }
frogs-drawn-partners = { $one } e { $other }
frogs-drawn-last-trick = Ultima presa
frogs-drawn-took-last-trick = Ultima presa a { $name }

go-fish-title = Vai a pesca
go-fish-drawn-goal = Fai più famiglie
go-fish-drawn-first-to = Si vince a { go-fish-drawn-books }
go-fish-drawn-books = { $count ->
     [one] { $count } famiglia
    *[other] { $count } famiglie
    }
go-fish-drawn-ranks = { $rank ->
     [two] i 2
     [three] i 3
     [four] i 4
     [five] i 5
     [six] i 6
     [seven] i 7
     [eight] gli 8
     [nine] i 9
     [ten] i 10
     [jack] i jack
     [queen] le donne
     [king] i re
    *[ace] gli assi
    }
go-fish-drawn-ask = Hai { go-fish-drawn-ranks }?
go-fish-drawn-asked = { $count ->
     [0] { $name }, { go-fish-drawn-ranks }?
    *[other] Ha { go-fish-drawn-ranks } di { $name }
    }
go-fish-drawn-answer = { $count ->
     [0] Pesca!
    *[other] Sì, { $count }!
    }
go-fish-drawn-lucky = Che fortuna!
go-fish-drawn-all-made = Famiglie al completo

old-maid-title = Peppa Tencia
old-maid-drawn-goal = { $count ->
     [1] Non restare con lei
    *[other] Si finisce a { $count } Peppe
    }
old-maid-drawn-safe = In salvo!
old-maid-drawn-winner = Vince!
old-maid-drawn-you-offer = Si pesca da te
old-maid-drawn-offers = Si pesca da { $name }
old-maid-drawn-took = Preso a { $name }
old-maid-drawn-took-card = Preso { $card }
old-maid-drawn-paired = Coppia { $card }
old-maid-drawn-you-gave = Hai dato { $card }
old-maid-drawn-loser = { $name } ha la Peppa!

war-title = Guerra
war-drawn-goal = Prendi le 52 carte
war-drawn-tie = Pari? È guerra!
war-drawn-cards = { $count ->
     [one] { $count } carta
    *[other] { $count } carte
    }
war-drawn-battle = Battaglia { $number }
war-drawn-war = { $depth ->
     [1] Guerra!
     [2] Doppia guerra!
     [3] Tripla guerra!
    *[other] Guerra × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Girato { $card }
    *[other] { $down } giù, poi { $card }
    }
war-drawn-took = Ha preso { war-drawn-cards }
war-drawn-chart = { $count ->
     [one] I mazzi in { $count } battaglia
    *[other] I mazzi in { $count } battaglie
    }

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
