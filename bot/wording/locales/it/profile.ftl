profile-heading = Il tuo profilo
    .note = Lo vedi solo tu. Le modifiche arrivano subito ai tuoi tavoli.
profile-name = **Nome:** { $name }
profile-name-from-discord = **Nome:** { $name } (da Discord)
profile-picture = **Avatar:** { $picture }
profile-backs = **Dorso delle carte:** { $backs }
profile-hand = { $by_dm ->
     [yes] **Le tue carte:** in DM e nel canale
    *[no] **Le tue carte:** nel canale, con **{ button-my-hand }**
    }
profile-about-text-only = Con Solo testo ogni immagine diventa parole, per i lettori di schermo.

profile-change-name = Cambia nome
profile-use-discord-name = Usa il nome Discord
profile-names-used = Nomi che hai usato
profile-show-pictures = Avatar
profile-show-backs = Dorsi
profile-done = Torna al profilo
profile-switch-by_dm = { $is_on ->
     [yes] Carte in DM: sì
    *[no] Carte in DM: no
    }
profile-switch-four_colours = { $is_on ->
     [yes] Mazzo a 4 colori: sì
    *[no] Mazzo a 4 colori: no
    }
profile-switch-text_only = { $is_on ->
     [yes] Solo testo: sì
    *[no] Solo testo: no
    }
profile-switch-tips = { $is_on ->
     [yes] Consigli: sì
    *[no] Consigli: no
    }
profile-switch-forced_moves = { $is_on ->
     [yes] Mosse forzate auto: sì
    *[no] Mosse forzate auto: no
    }
profile-switch-invitations = { $is_on ->
     [yes] Inviti: sì
    *[no] Inviti: no
    }
profile-name-form = Il tuo nome al tavolo
    .hint = In qualsiasi lingua, anche con emoji

profile-sheet-alt = Un foglio da cui scegliere: { $names }.
profile-pictures-heading = Il tuo avatar
profile-pick-picture = Scegli un avatar
profile-backs-heading = Il dorso delle tue carte
    .note = Il tavolo usa quello dell'host. La tua mano usa il tuo.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = Per quale gioco?
profile-all-games = Per tutti i giochi
profile-pick-back = Scegli un dorso

forget-question =
    ### Cancello tutto ciò che ti riguarda?
    In ogni server:
    - esci dalle partite in corso, e un'IA prende il tuo posto
    - spariscono il tuo profilo, le statistiche, i rating e le partite in DM
    - il tuo nome viene tolto dalle partite salvate, che restano agli altri
    {"**"}Non si può annullare.** I messaggi già su Discord restano, e anche l'esclusione da un server.
forget-erase = Cancella tutto
forget-keep = Tieni tutto
