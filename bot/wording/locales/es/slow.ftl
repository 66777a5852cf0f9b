slow-button = Partida lenta
slow-lobby = Partida lenta: juega cuando tengas un rato. Te aviso cuando te toque.
slow-notice = { $player }, te toca en { $game }. Tienes hasta el { $date } ({ $when }).
slow-deadline = Este turno termina { $when }.
slow-moved = Las partidas lentas tienen su propio hilo. Tu mesa ahora está en <#{ $channel }>.

quiet-hours = **Horas de descanso:** de { $start } a { $end }
quiet-zone = **Zona horaria:** { $zone }
quiet-about = En las partidas lentas, a estas horas no te aviso y tu reloj se detiene.
quiet-needs-zone = Aún no cuentan. Pulsa **{ quiet-form-time_zone }** para decir dónde estás.
quiet-clear = Sin horas de descanso
quiet-form-quiet_hours = Horas de descanso
    .hint = 22-8, o de 23:00 a 7:00
quiet-form-time_zone = Zona horaria
    .hint = Una gran ciudad cercana, como Madrid o Lima
refusal-quiet-unreadable = Escribe cuándo empieza y termina tu descanso, como `22-8` o `de 22:00 a 7:30`, o escribe `no`.
refusal-quiet-too-long = El descanso puede durar hasta { $limit } horas al día. Prueba con `22-8` o `de 23 a 7`.

command-games = Mira tus salas, partidas y noches de cartas, primero donde te toca
games-heading = Tus partidas
games-none = No tienes salas ni partidas aquí. Abre una con `/play`.
games-state =
    .yours = **Te toca**
    .invited = **Te invitaron**
    .covered = Una IA juega por ti
    .lobby = En la sala
    .theirs = Le toca a otra persona
    .put-away = En pausa
games-ends = el tiempo se acaba { $when }
games-back = Atrás
games-more = Más

rating-changes = Elo: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Compartir
share-by = Compartido por <@{ $user }>
share-done = Compartido en el canal.
share-failed = No pude publicarlo aquí. Inténtalo de nuevo en un momento.
