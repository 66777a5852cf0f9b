stats-level = { $level ->
     [easy] Fácil
     [medium] Médio
    *[hard] Difícil
    }
stats-games = { $played ->
     [1] { $played } partida
    *[other] { $played } partidas
    }
stats-record = { $won ->
     [1] { $won } vitória em { stats-games }
    *[other] { $won } vitórias em { stats-games }
    }

stats-heading = Ficha de { $name }
stats-of-dm = Partidas fora dos servidores; cada um tem a sua contagem
stats-of-server = Partidas neste servidor
stats-none-of-yours = Você ainda não tem resultados aqui. Termine uma partida com `/play` e volte para ver.
stats-none-of-theirs = { $name } não tem resultados para mostrar aqui.
stats-only-your-own = Aqui só posso mostrar os seus resultados. Para ver os de outra pessoa, peça em um servidor com o Card Night.
stats-lately = **Últimas:** { $outcomes }.
stats-outcome-won = vitória
stats-outcome-lost = derrota
stats-outcome-drawn = empate
stats-never-met = Você e { $name } ainda não se enfrentaram aqui.
stats-head-to-head = { $neither ->
     [0] **Confronto direto:** em { stats-games }, você venceu { $won } e { $name } venceu { $lost }.
    *[other] **Confronto direto:** em { stats-games }, você venceu { $won }, { $name } venceu { $lost } e houve { $neither } com outro resultado.
    }

stats-column =
    .game = Jogo
    .played = Partidas
    .won = Vitórias
    .streak = Seguidas
    .best = Recorde
    .rating = Elo
stats-tile-all = Vitórias
stats-tile-level = Contra { stats-level }
stats-tile-wins = { $won } de { $played }

stats-game = { $game }: { stats-record }, sequência de { $streak }, recorde de { $best }.
stats-game-rated = { $game }: { stats-record }, sequência de { $streak }, recorde de { $best }, Elo { $rating }.
stats-against = Contra o nível { stats-level }: { stats-record }.
stats-in-all = No total: { stats-record }.

leaderboard-heading = Ranking de { $game }
leaderboard-by-rating = Por Elo: vencer rivais fortes vale mais
leaderboard-by-wins = Por vitórias, já que é tudo sorte
leaderboard-reader = { $name } (você)
leaderboard-empty = Ainda não tem ninguém neste ranking. Termine uma partida com `/play` para estrear.
leaderboard-hidden = Você está fora de todos os rankings, e só você vê suas estatísticas.
leaderboard-pick-game = Escolha um jogo
leaderboard-hide-me = Sair dos rankings
leaderboard-show-me = Voltar aos rankings
