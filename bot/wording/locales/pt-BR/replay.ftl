replay-heading = Replay de { $game }
replay-hand = Mão { $number } de { $last }
replay-move = Jogada { $number } de { $last }
replay-deal = Cartas dadas
replay-holds = { $name } tem { $cards }.
replay-film-alt = Uma animação de { $game }, até o fim e com as cartas à mostra.

replay-back = Voltar
replay-next = Avançar
replay-end-of-hand = Fim da mão
replay-end-of-game = Fim da partida
replay-previous-hand = Mão anterior
replay-film-of-hand = GIF da última mão
replay-film-of-game = GIF da partida
replay-pick-move = Ir para uma jogada
replay-pick-hand = Ir para uma mão

record-about = Este arquivo tem a semente da partida e todas as jogadas, sem o nome de ninguém. O lacre dele, `{ $fingerprint }`, é o que aparecia em **{ button-rules }** desde a primeira mão.
record-how-to-check = Quem tiver o Card Night instalado pode conferir: `cardnight verify { $file }`
