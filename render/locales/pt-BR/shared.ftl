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

drawn-standings = Classificação
drawn-podium = Resultado final
drawn-more = e mais { $count }
drawn-night-points = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }

drawn-led = saiu
drawn-played = Jogou { $card }
drawn-took-trick = Levou a vaza
drawn-took-and-led = Levou e puxou { $card }
drawn-scored-trick = Levou a vaza: { $points }
drawn-scored-and-led = { $points }, puxou { $card }
drawn-took-last-trick = { $name } levou a última vaza
drawn-last-trick = Última vaza
