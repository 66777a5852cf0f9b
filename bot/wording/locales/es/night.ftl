command-night = Organiza una noche de cartas: rondas de partidas cortas para 2 a 100 personas, con podio
    .game = Un juego para todas las rondas; por defecto, cambia en cada una
    .rounds = Cuántas rondas; por defecto, 3
    .starts = Cuándo, como 20:00, viernes 20:00 o en 2 horas; por defecto, al pulsar Empezar
    .weekly = Repetirla cada semana a esa hora

night-title = Noche de cartas
night-thread-name = Noche de cartas · Mesa { $number }
night-event = Para jugar, pulsa { button-join } en la inscripción de <#{ $channel }>.

night-button-place = Mi puesto
night-button-reminder = Recordatorio sí/no
night-button-skip = Saltar el descanso
night-button-remove = Sacar a alguien
night-button-call-off = Cancelar la noche
night-button-this-week = Solo esta semana
night-button-every-week = Todas las semanas
night-button-again = Otra noche
night-button-open = Ir a la noche

night-many-games = Un juego distinto en cada ronda
night-rounds = { $count ->
     [one] { $count } ronda
    *[other] { $count } rondas
    }
night-weekly = Cada semana
night-starts-at = Empieza el { $time }, { $soon }. Pulsa **{ button-join }** para jugar.
night-starts-by-hand = Pulsa **{ button-join }** para jugar. <@{ $organiser }> pulsará **{ button-start }** cuando no falte nadie.
night-anyone-starts = Si no está quien organiza, cualquier participante podrá empezarla { $soon }.
night-organiser = Organiza: <@{ $organiser }>
night-signed-up = { $count ->
     [one] { $count } participante
    *[other] { $count } participantes
    }
night-more = { $count } más
night-reminder = La noche de cartas empieza { $soon }.

night-round = Ronda { $number } de { $of }: { $game }
night-setting-up = Preparando las mesas…
night-your-table = { $people }, la partida es en esta mesa.
night-time-limit = El tiempo se acaba { $soon }.
night-break = **Un breve descanso.** La ronda { $number } de { $of } empieza { $soon }.
night-points = El primer puesto de cada mesa da { $first } puntos, y el último, { $last }. En caso de empate, gana quien tuvo rivales más fuertes.
night-rank = { $points ->
     [0] { $name } no tiene puntos.
     [one] Puesto { $place }: { $name }, { $points } punto.
    *[other] Puesto { $place }: { $name }, { $points } puntos.
    }
night-your-place = { $points ->
     [0] No tienes puntos.
     [one] Estás en el puesto { $place } de { $of }, con { $points } punto.
    *[other] Estás en el puesto { $place } de { $of }, con { $points } puntos.
    }
night-no-place = No estás en la clasificación de esta noche.

night-won = { $count ->
     [1] ¡{ $names } gana la noche!
    *[other] ¡{ $names } comparten la victoria!
    }
night-no-winner = Nadie jugó, así que nadie gana esta noche.
night-called-off = Esta noche de cartas se canceló.
night-too-few = Esta noche de cartas no empezó: hacen falta dos personas.
night-missed = Perdón, estaba sin conexión cuando esta noche de cartas debía empezar.
night-no-threads = No pude crear hilos para las mesas, así que esta noche de cartas se detuvo.
night-next-week = La próxima es el { $time }.
night-weekly-stopped = Hace semanas que no viene nadie, así que no se repetirá.

night-opened = La inscripción está abierta, y ya estás en la lista.
night-opened-for = La inscripción para el { $time } está abierta, y ya estás en la lista.
night-weekly-in-utc = Se repite en hora UTC, porque este servidor no tiene zona horaria en `/settings`.
night-joined-other = Aquí ya hay una noche de cartas abierta, y estás en ella: { $url }
night-joined-late = Entras en la próxima ronda.
night-will-remind = { $is_on ->
     [yes] Estás dentro, y te avisaré una vez antes de empezar. **{ night-button-reminder }** quita el aviso.
    *[no] Sigues dentro, pero sin recordatorio.
    }
night-left = Saliste, y conservas tus puntos. Puedes volver con **{ button-join }**.
night-remove-whom = ¿A quién saco? Saldrá de la clasificación y no podrá volver a esta noche de cartas.
night-removed = <@{ $user }> queda fuera de esta noche de cartas.
night-call-off-question = ¿Cancelar esta noche de cartas? Sus partidas se detienen y nadie gana.

settings-section-nights = Noches
night-settings-zone = Las horas de `/night` se leen en la zona horaria **{ $zone }**.
night-settings-no-zone = Este servidor aún no tiene zona horaria. `/night` la necesita para una hora como `20:00`.
night-settings-type-zone = Zona horaria
night-zone-hint = Como Madrid, Buenos Aires o UTC-5
night-settings-who = { $is_on ->
     [yes] Solo la moderación y el rol de organización, en **{ settings-section-people }**, pueden organizar una noche.
    *[no] Cualquiera puede organizar una noche.
    }
night-settings-holders = Solo organización: { $is_on ->
     [yes] sí
    *[no] no
    }
stats-nights-won = 🏆 Noches ganadas: { $count }

refusal-night-over = Esa noche ya terminó. Organiza otra con `/night`.
refusal-night-here = Este canal ya tiene una noche de cartas a esa hora: { $url }
refusal-night-needs-threads = Cada mesa lleva un hilo, y aquí no puedo crearlos. Prueba `/night` en un canal de texto.
refusal-night-rounds = Una noche tiene de 1 a { $limit } rondas.
refusal-nights-by-organisers = En este servidor, las noches son cosa de la organización y la moderación. `/play` abre una mesa.
refusal-too-many-nights = Este servidor ya tiene { $limit } noches programadas. Antes debe terminar o cancelarse una.
refusal-too-many-own-nights = Ya tienes { $limit } noches programadas. Cancela una primero.
refusal-night-organiser-only = Solo pueden hacerlo <@{ $organiser }>, que organiza, o la moderación.
refusal-night-too-few = Hacen falta dos personas. Espera a que alguien pulse **{ button-join }**.
refusal-night-full = Esta noche está completa, con { $limit } personas. Abre tu propia mesa con `/play`.
refusal-night-last-round = Ya empezó la última ronda. Al final aparecerá **{ night-button-again }**.
refusal-night-already-in = Ya estás en esta noche de cartas.
refusal-night-not-in = No estás en esta noche de cartas. Inscríbete con **{ button-join }**.
refusal-night-removed = Te sacaron de esta noche de cartas, así que no puedes volver.
refusal-night-not-them = <@{ $user }> no participa en esta noche. Elige a alguien que sí.
refusal-night-remove-self = Para irte tú, pulsa **{ button-leave }**.
refusal-weekly-needs-time = Una noche semanal necesita una hora. Añade `starts`, como `viernes 20:00`.
refusal-time-unreadable = No entiendo esa hora. Prueba con `20:00`, `viernes 20:00` o `en 2 horas`.
refusal-time-which-hour = No sé si es antes o después del mediodía. Añade am o pm, como en `8pm`, o usa 24 horas, como en `20:00`.
refusal-time-which-date = No sé si va primero el día o el mes. Escribe el nombre del mes, como en `1 feb 20:00`.
refusal-time-no-hour = A ese día le falta la hora. Añádela, como en `viernes 20:00`.
refusal-time-no-zone = Esa hora es ambigua, porque este servidor no tiene zona horaria. Quien lo gestiona puede ponerla en `/settings`, en **{ settings-section-nights }**. Mientras, prueba con `en 2 horas` o `20:00 UTC`.
refusal-time-skipped = Esa hora no existe: justo entonces se adelanta el reloj por el horario de verano. Elige otra.
refusal-time-twice = Esa hora ocurre dos veces: justo entonces se atrasa el reloj al acabar el horario de verano. Elige otra.
refusal-time-past = Esa hora ya pasó. Elige una posterior, o quita `starts` para jugar ahora.
refusal-time-too-far = Faltan más de { $days } días para eso. Elige una fecha más cercana.
refusal-unknown-zone = No conozco esa zona horaria. Prueba con una gran ciudad cercana, o con un nombre como `{ $example }`.
