seat-open = Asiento libre
    .in-sentence = asiento libre
seat-host = lleva la mesa
seat-invited = por confirmar
lobby-team = { $sign } Equipo { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Asiento { $number }: { $name }

lobby-alt = La sala de { $game }.
lobby-takes-minutes = { $count ->
     [one] Dura cerca de { $count } minuto
    *[other] Dura unos { $count } minutos
    }
lobby-takes-hours = { $count ->
     [one] Dura cerca de { $count } hora
    *[other] Dura unas { $count } horas
    }
lobby-grows = Puede unirse más gente, hasta { $most } en total.
lobby-start-fills = Al pulsar **{ button-start }**, la IA ocupa los asientos libres.
lobby-host-away = Quien lleva la mesa no está, así que cualquiera con asiento puede pulsar **{ button-start }**.
lobby-cards-by-dm = Verás tus cartas por MD, o en **{ button-my-hand }**.
lobby-cards-here = Verás tus cartas en **{ button-my-hand }**.
lobby-quick-takes = Una partida rápida dura unos { $count } min.
lobby-ways = Formas de jugar
lobby-ways-and-rules = Formas de jugar y reglas
lobby-way-unrated = No cambia tu Elo
lobby-way-rated = Cuenta para tu Elo
lobby-way-just-us = Quita los asientos libres: no juega la IA
lobby-way-slow = Un día para cada turno
lobby-way-chosen = En uso. Elige de nuevo para deshacerlo.
lobby-partner-is-you = Eres tú. Elige con quién quieres hacer equipo.
lobby-quick-game = Partida rápida
lobby-invite = Invita a alguien
lobby-partner = Elige con quién haces equipo
lobby-still-invited = Falta la respuesta de { $guests }. Si empiezas ya, la IA cubre los huecos.

refusal-size-chosen = No quedan asientos. <@{ $host }> lleva la mesa y eligió cuántos hay, pero puede invitar a alguien más.

invitation = { $guest }, te invitan a jugar a **{ $game }** con { $host } en { $channel }.
invitation-to-rematch = { $guest }, te invitan a la siguiente partida, de **{ $game }**, con { $host } en { $channel }.
invitation-held = Te guardamos el asiento. La invitación caduca { $when }.
invitation-cards-by-dm = Verás tus cartas por MD, o en **{ button-my-hand }**.

busy-lobby = Aquí ya hay una sala de **{ $game }**.
busy-game = Aquí ya hay una partida de **{ $game }**.
busy-go-there = Ve a esa mesa.
busy-go-there-or-thread = Ve a esa mesa, o abre la tuya en un hilo.

lobbies-heading = Salas abiertas
lobbies-none = No hay salas abiertas en este servidor. Abre una con `/play`.
lobbies-one = **{ $game }** en { $channel } con { $host }
lobbies-by-invitation = con invitación
lobbies-open-seats = { $count ->
     [one] { $count } asiento libre
    *[other] { $count } asientos libres
    }
lobbies-grows = aún hay sitio, hasta { $most } en total
lobbies-more = y { $count } más

setup-heading = Ajustes
    .note = Los cambios se ven en la sala al instante.
setup-tab-game = Juego
setup-tab-table = Mesa
setup-tab-seats = Asientos
setup-about-seats = Elige un asiento. Si nadie lo ocupa, juega su personaje.
setup-pick-seat = Elige un asiento
setup-free-seat = Liberar el asiento
setup-any-character = Cualquier personaje
setup-skill = Nivel: { $skill }
setup-skill-of-table = Nivel: el de la mesa ({ $skill })
setup-closed = Los ajustes están cerrados: la partida ya empezó o la sala ya no existe.
