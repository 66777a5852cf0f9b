command-daily = Jogue o desafio de hoje: uma partida curta, com as mesmas cartas para todo mundo

daily-heading = Desafio diário: { $game }
daily-invitation = Mesmas cartas e mesmos rivais para todo mundo. Você tem uma tentativa, e só você a vê.
daily-under-way = Sua partida está esperando. Toque em **{ daily-button-play }** para continuar.
daily-tried = Você já usou sua tentativa de hoje.
daily-no-result = Esta partida terminou sem resultado.
daily-next = Próximo desafio <t:{ $at }:R>

daily-button-play = Jogar
daily-button-share = Compartilhar
daily-button-today = Desafio de hoje
daily-button-winner = Replay do 1º lugar
daily-button-own = Meu replay

daily-ahead = Vitória por { $score }
daily-behind = Derrota por { $score }
daily-level = Empate
daily-place = Posição { $place } de { $count }
daily-hard = IA difícil no seu lugar: { $result }
daily-streak = { $count ->
     [1] Sequência de { $count } dia
    *[other] { $count } dias seguidos
    }
daily-unlisted = Você está fora dos rankings, então ninguém mais vê sua posição.
daily-shared-by = <@{ $user }> jogou o desafio diário de { $game }.

daily-nobody-yet = Ninguém terminou ainda.
daily-finished = { $count ->
     [1] { $count } pessoa terminou
    *[other] { $count } pessoas terminaram
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Vale a sua vantagem sobre o melhor rival. Vantagens iguais dividem a posição.
daily-yesterday = Ontem: { $game }
daily-winners = { $count ->
     [1] 🏆 { $names } ficou em primeiro lugar.
    *[other] 🏆 { $names } dividiram o primeiro lugar.
    }
daily-more = mais { $count }

settings-section-daily = Desafio diário
daily-settings-zone = Sai um desafio novo à meia-noite ({ $zone }). O fuso horário fica em **{ settings-section-nights }**.
daily-settings-posted = Eu anuncio em <#{ $channel }> quem venceu ontem.
daily-settings-not-posted = Não anuncio quem venceu ontem.
daily-settings-pick = Canal para anunciar quem venceu
daily-settings-stop = Parar de anunciar

refusal-sealed = Ainda tem gente jogando este desafio, então não há dicas, replays nem registros. Tudo será liberado <t:{ $at }:R>.
refusal-not-in-daily = Isso não dá no desafio diário. Digite `/daily` para ver o de hoje.
refusal-daily-tried = Você já usou sua tentativa de hoje. O próximo desafio sai <t:{ $at }:R>.
refusal-daily-over = Esse dia já passou. Digite `/daily` para ver o desafio de hoje.
refusal-daily-unavailable = O jogo de hoje não está mais instalado. O próximo desafio sai <t:{ $at }:R>.
refusal-daily-no-result = Você não tem resultado nesse dia. Digite `/daily` para ver o desafio de hoje.
refusal-daily-shared = Você já compartilhou este resultado. Todo dia tem desafio novo.
refusal-daily-cannot-post = Não consigo postar em <#{ $channel }>. Me deixe ver o canal e enviar mensagens lá, ou escolha outro.
