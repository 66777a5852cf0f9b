stats-level = { $level ->
     [easy] Fácil
     [medium] Medio
    *[hard] Difícil
    }
stats-games = { $played ->
     [one] { $played } partida
    *[other] { $played } partidas
    }
stats-record = { $won ->
     [one] { $won } victoria en { stats-games }
    *[other] { $won } victorias en { stats-games }
    }

stats-heading = Ficha de { $name }
stats-of-dm = Partidas fuera de los servidores; cada uno lleva su propia cuenta
stats-of-server = Partidas en este servidor
stats-none-of-yours = Aún no tienes resultados aquí. Termina una partida con `/play` y vuelve a mirar.
stats-none-of-theirs = { $name } no tiene resultados que mostrar aquí.
stats-only-your-own = Aquí solo puedo mostrar tus resultados. Para ver los de otra persona, pídelo en un servidor con Card Night.
stats-lately = **Últimas:** { $outcomes }.
stats-outcome-won = victoria
stats-outcome-lost = derrota
stats-outcome-drawn = empate
stats-never-met = Aún no has jugado contra { $name } aquí.
stats-head-to-head = { $neither ->
     [0] **Cara a cara:** en { stats-games }, tú ganaste { $won } y { $name } ganó { $lost }.
    *[other] **Cara a cara:** en { stats-games }, tú ganaste { $won }, { $name } ganó { $lost } y hubo { $neither } con otro resultado.
    }

stats-column =
    .game = Juego
    .played = Jugadas
    .won = Ganadas
    .streak = Racha
    .best = Mejor
    .rating = Elo
stats-tile-all = Victorias
stats-tile-level = Contra { stats-level }
stats-tile-wins = { $won } de { $played }

stats-game = { $game }: { stats-record }, racha { $streak }, mejor { $best }.
stats-game-rated = { $game }: { stats-record }, racha { $streak }, mejor { $best }, Elo { $rating }.
stats-against = Contra el nivel { stats-level }: { stats-record }.
stats-in-all = En total: { stats-record }.

leaderboard-heading = Clasificación de { $game }
leaderboard-by-rating = Por Elo: ganar a rivales fuertes vale más
leaderboard-by-wins = Por victorias, porque todo es suerte
leaderboard-reader = { $name } (tú)
leaderboard-empty = Aún no hay nadie en esta clasificación. Termina una partida con `/play` y estrénala.
leaderboard-hidden = No apareces en ninguna clasificación, y solo tú ves tus estadísticas.
leaderboard-pick-game = Elige un juego
leaderboard-hide-me = Ocultarme
leaderboard-show-me = Volver a mostrarme
