settings-heading = Regras da casa
    .note = Para o servidor todo. As mesas abertas mantêm as opções, mas seguem o idioma e a regra de nomes.
settings-section-games = Jogos
settings-section-people = Pessoas
settings-start-anywhere = { $threads ->
     [yes] As partidas começam em qualquer canal, cada uma no seu tópico.
    *[no] As partidas começam em qualquer canal.
    }
settings-start-in = { $threads ->
     [yes] As partidas começam em { $channels }, cada uma no seu tópico.
    *[no] As partidas começam em { $channels }.
    }
settings-pick-channels = Canais para jogar
settings-allow-anywhere = Todos os canais
settings-threads = Um tópico por partida: { $is_on ->
     [yes] sim
    *[no] não
    }
settings-pick-game = Opções padrão

settings-standard = opções originais
settings-changed = { $count ->
     [1] { $count } opção alterada
    *[other] { $count } opções alteradas
    }

settings-defaults-heading = Regras da casa: { $game }
    .note = As mesas novas começam assim. Quem comanda a mesa pode mudar.
settings-reset = Redefinir este jogo
settings-done = Voltar às regras
