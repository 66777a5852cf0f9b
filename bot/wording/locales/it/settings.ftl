settings-heading = Regole della casa
    .note = Valgono per tutto il server. I tavoli aperti tengono le loro opzioni, ma seguono la lingua e la regola sui nomi.
settings-section-games = Giochi
settings-section-people = Persone
settings-start-anywhere = { $threads ->
     [yes] Le partite iniziano in qualsiasi canale, ognuna nel suo thread.
    *[no] Le partite iniziano in qualsiasi canale.
    }
settings-start-in = { $threads ->
     [yes] Le partite iniziano in { $channels }, ognuna nel suo thread.
    *[no] Le partite iniziano in { $channels }.
    }
settings-pick-channels = Canali per giocare
settings-allow-anywhere = Tutti i canali
settings-threads = { $is_on ->
     [yes] Thread per partita: sì
    *[no] Thread per partita: no
    }
settings-pick-game = Opzioni predefinite

settings-standard = opzioni standard
settings-changed = { $count ->
     [one] { $count } opzione cambiata
    *[other] { $count } opzioni cambiate
    }

settings-defaults-heading = Regole della casa: { $game }
    .note = I nuovi tavoli partono da queste. L'host può cambiarle.
settings-reset = Ripristina il gioco
settings-done = Torna alle regole
