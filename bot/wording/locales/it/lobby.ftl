seat-open = Posto libero
    .in-sentence = posto libero
seat-host = host
seat-invited = invito inviato
lobby-team = { $sign } Squadra { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Posto { $number }: { $name }

lobby-alt = La lobby di { $game }.
lobby-takes-minutes = { $count ->
     [one] Dura circa { $count } minuto
    *[other] Dura circa { $count } minuti
    }
lobby-takes-hours = { $count ->
     [one] Dura circa { $count } ora
    *[other] Dura circa { $count } ore
    }
lobby-grows = Possono unirsi altri amici, fino a { $most } in tutto.
lobby-start-fills = Con **{ button-start }** i posti liberi vanno all'IA.
lobby-host-away = L'host non c'è, quindi chiunque sia al tavolo può premere **{ button-start }**.
lobby-cards-by-dm = Ricevi le carte in DM, o premendo **{ button-my-hand }**.
lobby-cards-here = Vedrai la tua mano premendo **{ button-my-hand }**.
lobby-quick-takes = Una partita veloce dura circa { $count } min.
lobby-ways = Modi di giocare
lobby-ways-and-rules = Modi di giocare e regole
lobby-way-unrated = Non cambia il tuo rating
lobby-way-rated = Conta per il tuo rating
lobby-way-just-us = Toglie i posti liberi: nessuna IA gioca
lobby-way-slow = Un giorno per ogni turno
lobby-way-chosen = In uso. Scegli di nuovo per annullare.
lobby-partner-is-you = Sei tu. Scegli con chi vuoi fare squadra.
lobby-quick-game = Partita veloce
lobby-invite = Invita qualcuno
lobby-partner = Scegli con chi fare squadra
lobby-still-invited = Aspettiamo ancora { $guests }. Se inizi ora, subentra l'IA.

refusal-size-chosen = I posti sono tutti presi. L'host, <@{ $host }>, ha scelto quanti sono, e può invitare una persona in più.

invitation = { $guest }, { $host } ti invita a giocare a **{ $game }** in { $channel }.
invitation-to-rematch = { $guest }, { $host } ti invita alla prossima partita, a **{ $game }**, in { $channel }.
invitation-held = Ti teniamo il posto. L'invito scade { $when }.
invitation-cards-by-dm = Ricevi le carte in DM, o premendo **{ button-my-hand }**.

busy-lobby = Qui c'è già una lobby di **{ $game }**.
busy-game = Qui c'è già una partita a **{ $game }**.
busy-go-there = Vai a quel tavolo.
busy-go-there-or-thread = Vai a quel tavolo, o aprine uno tuo in un thread.

lobbies-heading = Lobby aperte
lobbies-none = In questo server non ci sono lobby aperte. Aprine una con `/play`.
lobbies-one = **{ $game }** in { $channel } con { $host }
lobbies-by-invitation = su invito
lobbies-open-seats = { $count ->
     [one] { $count } posto libero
    *[other] { $count } posti liberi
    }
lobbies-grows = c'è ancora posto, fino a { $most } in tutto
lobbies-more = { $count ->
     [1] e un'altra
    *[other] e altre { $count }
    }

setup-heading = Opzioni
    .note = Le modifiche si vedono subito nella lobby.
setup-tab-game = Gioco
setup-tab-table = Tavolo
setup-tab-seats = Posti
setup-about-seats = Scegli un posto. Se non lo prende nessuno, gioca il suo personaggio.
setup-pick-seat = Scegli un posto
setup-free-seat = Libera il posto
setup-any-character = Un personaggio qualsiasi
setup-skill = Livello: { $skill }
setup-skill-of-table = Livello: come il tavolo ({ $skill })
setup-closed = Le opzioni sono chiuse: la partita è iniziata, o la lobby non c'è più.
