settings-heading = Reglas de la casa
    .note = Para todo el servidor. Las mesas abiertas conservan sus opciones, pero siguen el idioma y la regla de nombres.
settings-section-games = Juegos
settings-section-people = Personas
settings-start-anywhere = { $threads ->
     [yes] Las partidas empiezan en cualquier canal, cada una en su hilo.
    *[no] Las partidas empiezan en cualquier canal.
    }
settings-start-in = { $threads ->
     [yes] Las partidas empiezan en { $channels }, cada una en su hilo.
    *[no] Las partidas empiezan en { $channels }.
    }
settings-pick-channels = Canales para jugar
settings-allow-anywhere = Todos los canales
settings-threads = Un hilo por partida: { $is_on ->
     [yes] sí
    *[no] no
    }
settings-pick-game = Opciones por defecto

settings-standard = opciones estándar
settings-changed = { $count ->
     [one] { $count } opción cambiada
    *[other] { $count } opciones cambiadas
    }

settings-defaults-heading = Reglas de la casa: { $game }
    .note = Las mesas nuevas empiezan así. Quien lleva la mesa puede cambiarlo.
settings-reset = Restablecer juego
settings-done = Volver a las reglas
