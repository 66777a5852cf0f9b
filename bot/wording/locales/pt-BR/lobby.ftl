seat-open = Lugar vago
    .in-sentence = lugar vago
seat-host = comanda a mesa
seat-invited = a confirmar
lobby-team = { $sign } Time { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Lugar { $number }: { $name }

lobby-alt = A sala de { $game }.
lobby-takes-minutes = { $count ->
     [1] Leva cerca de { $count } minuto
    *[other] Leva cerca de { $count } minutos
    }
lobby-takes-hours = { $count ->
     [1] Leva cerca de { $count } hora
    *[other] Leva cerca de { $count } horas
    }
lobby-grows = Mais gente pode entrar, até { $most } no total.
lobby-start-fills = Ao tocar em **{ button-start }**, a IA ocupa os lugares vagos.
lobby-host-away = Quem comanda a mesa está ausente, então qualquer pessoa nela pode tocar em **{ button-start }**.
lobby-cards-by-dm = Suas cartas chegam por DM, ou em **{ button-my-hand }**.
lobby-cards-here = Suas cartas vão ficar em **{ button-my-hand }**.
lobby-quick-takes = Uma partida rápida leva uns { $count } min.
lobby-ways = Jeitos de jogar
lobby-ways-and-rules = Jeitos de jogar e regras
lobby-way-unrated = Não muda seu Elo
lobby-way-rated = Vale para o seu Elo
lobby-way-just-us = Tira os lugares livres: nenhuma IA joga
lobby-way-slow = Um dia para cada vez
lobby-way-chosen = Em uso. Escolha de novo para desfazer.
lobby-partner-is-you = É você. Escolha com quem quer fazer dupla.
lobby-quick-game = Partida rápida
lobby-invite = Convide alguém
lobby-partner = Escolha sua dupla
lobby-still-invited = Falta a resposta de { $guests }. Se você começar agora, a IA completa a mesa.

refusal-size-chosen = Não há lugar vago. <@{ $host }> comanda a mesa e escolheu quantos são, mas pode convidar mais alguém.

invitation = { $guest }, você tem um convite para jogar **{ $game }** com { $host } em { $channel }.
invitation-to-rematch = { $guest }, você tem um convite para a próxima partida, de **{ $game }**, com { $host } em { $channel }.
invitation-held = Seu lugar está guardado. O convite expira { $when }.
invitation-cards-by-dm = Suas cartas chegam por DM, ou em **{ button-my-hand }**.

busy-lobby = Já tem uma sala de **{ $game }** aqui.
busy-game = Já tem uma partida de **{ $game }** aqui.
busy-go-there = Vá para essa mesa.
busy-go-there-or-thread = Vá para essa mesa, ou abra a sua em um tópico.

lobbies-heading = Salas abertas
lobbies-none = Não há sala aberta neste servidor. Abra uma com `/play`.
lobbies-one = **{ $game }** em { $channel } com { $host }
lobbies-by-invitation = só com convite
lobbies-open-seats = { $count ->
     [1] { $count } lugar vago
    *[other] { $count } lugares vagos
    }
lobbies-grows = ainda cabe gente, até { $most } no total
lobbies-more = e mais { $count }

setup-heading = Ajustes
    .note = As mudanças aparecem na sala na hora.
setup-tab-game = Jogo
setup-tab-table = Mesa
setup-tab-seats = Lugares
setup-about-seats = Escolha um lugar. Se ninguém sentar, o personagem dele joga.
setup-pick-seat = Escolha um lugar
setup-free-seat = Liberar este lugar
setup-any-character = Qualquer personagem
setup-skill = Nível: { $skill }
setup-skill-of-table = Nível: o da mesa ({ $skill })
setup-closed = Os ajustes fecharam, porque a partida começou ou a sala não existe mais.
