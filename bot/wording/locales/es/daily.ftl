command-daily = Juega el reto de hoy: una partida corta, con las mismas cartas para todo el mundo

daily-heading = Reto diario: { $game }
daily-invitation = Mismas cartas y mismos rivales para todo el mundo. Tienes un intento, y solo tú lo ves.
daily-under-way = Tu partida te espera. Pulsa **{ daily-button-play }** para seguir.
daily-tried = Ya usaste tu intento de hoy.
daily-no-result = Esta partida terminó sin resultado.
daily-next = Próximo reto <t:{ $at }:R>

daily-button-play = Jugar
daily-button-share = Compartir
daily-button-today = Reto de hoy
daily-button-winner = Ver la mejor partida
daily-button-own = Ver mi partida

daily-ahead = Victoria por { $score }
daily-behind = Derrota por { $score }
daily-level = Empate
daily-place = Puesto { $place } de { $count }
daily-hard = La IA difícil en tu lugar: { $result }
daily-streak = { $count ->
     [one] Racha de { $count } día
    *[other] Racha de { $count } días
    }
daily-unlisted = No apareces en las clasificaciones, así que nadie más ve tu puesto.
daily-shared-by = <@{ $user }> jugó el reto diario de { $game }.

daily-nobody-yet = Nadie ha terminado todavía.
daily-finished = { $count ->
     [one] Terminó { $count } persona
    *[other] Terminaron { $count } personas
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Se ordena por la ventaja sobre el mejor rival. Con igual ventaja, se comparte el puesto.
daily-yesterday = Ayer: { $game }
daily-winners = { $count ->
     [one] 🏆 { $names } logró el primer puesto.
    *[other] 🏆 { $names } compartieron el primer puesto.
    }
daily-more = { $count } más

settings-section-daily = Reto diario
daily-settings-zone = Hay un reto nuevo cada medianoche ({ $zone }). La zona horaria está en **{ settings-section-nights }**.
daily-settings-posted = Anuncio en <#{ $channel }> quién ganó ayer.
daily-settings-not-posted = No anuncio quién ganó ayer.
daily-settings-pick = Canal para anunciar quién ganó
daily-settings-stop = Dejar de anunciar

refusal-sealed = Aún hay gente jugando este reto, así que no hay pistas, repeticiones ni registros. Se abre <t:{ $at }:R>.
refusal-not-in-daily = Eso no se puede en un reto diario. Escribe `/daily` para ver el de hoy.
refusal-daily-tried = Ya usaste tu intento de hoy. El próximo reto llega <t:{ $at }:R>.
refusal-daily-over = Ese día ya pasó. Escribe `/daily` para ver el reto de hoy.
refusal-daily-unavailable = El juego de hoy ya no está instalado. El próximo reto llega <t:{ $at }:R>.
refusal-daily-no-result = No tienes resultado de ese día. Escribe `/daily` para ver el reto de hoy.
refusal-daily-shared = Ya compartiste este resultado. Cada día hay un reto nuevo.
refusal-daily-cannot-post = No puedo publicar en <#{ $channel }>. Déjame verlo y enviar mensajes allí, o elige otro canal.
