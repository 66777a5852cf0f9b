drawn-your-turn = Sua vez!
drawn-to-play = joga
drawn-game-over = Fim de jogo
drawn-hand-over = Fim da mão { $number }
drawn-first-to = Meta: { $score }

drawn-ai = IA
drawn-nameless = Alguém
drawn-open-seat = Vago
drawn-points = { $count ->
     [1] { $count } pt
    *[other] { $count } pts
    }
drawn-pairs = { $count ->
     [1] { $count } par
    *[other] { $count } pares
    }

drawn-drew = Comprou { $count }
drawn-passed = { $drawn ->
     [0] Passou
    *[other] Comprou { $drawn }, passou
    }

drawn-you-win = Você venceu!
drawn-draw = Deu empate!
drawn-wins = { $count ->
     [1] { $names } venceu!
    *[other] { $names } venceram!
    }
drawn-shared-win = { $count } dividem a vitória!
drawn-quote = “{ $saying }”

drawn-portraits = Personagens
drawn-backs = Versos
back-rocket = Foguete
back-crown = Coroa
back-whale = Baleia
back-bee = Abelha
back-dragon = Dragão
back-blossom = Flor
back-forest = Floresta
back-moon = Lua
back-fox = Raposa
back-melon = Melancia
back-knight = Cavalo
back-coffee = Café

concentration-title = Memória
concentration-drawn-goal = Faça mais pares
concentration-drawn-flipped = Virou a { $position }
concentration-drawn-found = Achou { $card }
concentration-drawn-missed = Errou

crazy-eights-title = Oito Maluco
crazy-eights-drawn-played = { $drawn ->
     [0] Jogou { $card }
    *[other] Comprou { $drawn }, pôs { $card }
    }
crazy-eights-drawn-reversed = Inverteu com { $card }
crazy-eights-drawn-called = Pediu { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Perdeu a vez
crazy-eights-drawn-last-card = Só uma!
crazy-eights-drawn-blocked = Travou: ninguém joga
crazy-eights-drawn-went-out = { $name } bateu
crazy-eights-drawn-out = Bateu!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Paus
     [diamonds] Ouros
     [hearts] Copas
    *[spades] Espadas
    }

frogs-title = Sapos na Lagoa
frogs-drawn-led = saiu
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Jogou { $card }
frogs-drawn-took = Levou a vaza: { $points }
frogs-drawn-partners = { $one } e { $other }
frogs-drawn-last-trick = Última vaza
frogs-drawn-took-last-trick = { $name } levou a última vaza

go-fish-title = Pescaria
go-fish-drawn-goal = Faça mais famílias
go-fish-drawn-first-to = { $count ->
     [1] Meta: { $count } família
    *[other] Meta: { $count } famílias
    }
go-fish-drawn-books = { $count ->
     [1] { $count } família
    *[other] { $count } famílias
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
     [jack] valete
     [queen] dama
     [king] rei
    *[ace] ás
    }
go-fish-drawn-ask = Tem { go-fish-drawn-ranks }?
go-fish-drawn-asked = { $count ->
     [0] Pediu { go-fish-drawn-ranks } a { $name }
    *[other] { $rank ->
         [queen] Levou a { go-fish-drawn-ranks } de { $name }
        *[other] Levou o { go-fish-drawn-ranks } de { $name }
        }
    }
go-fish-drawn-answer = { $count ->
     [0] Vá pescar!
    *[other] Tenho { $count }!
    }
go-fish-drawn-lucky = Fisgou!
go-fish-drawn-all-made = Famílias completas

old-maid-title = Solteirona
old-maid-drawn-goal = { $count ->
     [1] Não fique com ela
    *[other] Até { $count } Solteironas
    }
old-maid-drawn-safe = A salvo!
old-maid-drawn-winner = Venceu!
old-maid-drawn-you-offer = Você oferece
old-maid-drawn-offers = { $name } oferece
old-maid-drawn-took = Tirou de { $name }
old-maid-drawn-took-card = Tirou { $card }
old-maid-drawn-paired = Par de { $card }
old-maid-drawn-you-gave = Você deu { $card }
old-maid-drawn-loser = { $name } tem a Solteirona!

war-title = Guerra
war-drawn-goal = Leve as 52 cartas
war-drawn-tie = Empate dá guerra
war-drawn-cards = { $count ->
     [1] { $count } carta
    *[other] { $count } cartas
    }
war-drawn-battle = Batalha { $number }
war-drawn-war = { $depth ->
     [1] Guerra!
     [2] Guerra dupla!
     [3] Guerra tripla!
    *[other] Guerra × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Virou { $card }
    *[other] Pôs { $down }, virou { $card }
    }
war-drawn-took = { $count ->
     [1] Levou { $count } carta
    *[other] Levou { $count } cartas
    }
war-drawn-chart = { $count ->
     [1] Os montes em { $count } batalha
    *[other] Os montes em { $count } batalhas
    }

drawn-standings = Classificação
drawn-podium = Resultado final
drawn-more = e mais { $count }
drawn-night-points = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
