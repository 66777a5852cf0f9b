profile-heading = Dein Profil
    .note = Das siehst nur du. Änderungen gelten sofort an deinen Tischen.
profile-name = **Name:** { $name }
profile-name-from-discord = **Name:** { $name } (aus Discord)
profile-picture = **Bild:** { $picture }
profile-backs = **Rückseiten:** { $backs }
profile-hand = { $by_dm ->
     [yes] **Deine Hand:** per DM und im Kanal
    *[no] **Deine Hand:** im Kanal, unter **{ button-my-hand }**
    }
profile-about-text-only = Der Textmodus fasst jedes Bild in Worte, passend für Screenreader.

profile-change-name = Namen ändern
profile-use-discord-name = Discord-Namen nutzen
profile-names-used = Deine früheren Namen
profile-show-pictures = Bild
profile-show-backs = Rückseiten
profile-done = Zurück zum Profil
profile-switch-by_dm = { $is_on ->
     [yes] Hand per DM: an
    *[no] Hand per DM: aus
    }
profile-switch-four_colours = { $is_on ->
     [yes] Vierfarbig: an
    *[no] Vierfarbig: aus
    }
profile-switch-text_only = { $is_on ->
     [yes] Textmodus: an
    *[no] Textmodus: aus
    }
profile-switch-tips = { $is_on ->
     [yes] Regeltipps: an
    *[no] Regeltipps: aus
    }
profile-switch-forced_moves = { $is_on ->
     [yes] Auto-Pflichtzug: an
    *[no] Auto-Pflichtzug: aus
    }
profile-switch-invitations = { $is_on ->
     [yes] Einladungen: an
    *[no] Einladungen: aus
    }
profile-name-form = Dein Name am Tisch
    .hint = In jeder Sprache, auch mit Emojis

profile-sheet-alt = Zur Auswahl: { $names }.
profile-pictures-heading = Dein Bild
profile-pick-picture = Bild wählen
profile-backs-heading = Deine Rückseiten
    .note = Der Tisch zeigt die des Hosts, deine Hand zeigt deine.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = Für welches Spiel?
profile-all-games = Für alle Spiele
profile-pick-back = Rückseite wählen

forget-question =
    ### Alles über dich löschen?
    Das heißt, auf allen Servern:
    - Du verlässt alle laufenden Spiele, und eine KI bekommt deinen Platz
    - Profil, Statistik, Wertungen und deine Spiele in DMs werden gelöscht
    - Dein Name verschwindet aus gespeicherten Spielen, die die anderen behalten
    {"**"}Das lässt sich nicht rückgängig machen.** Nachrichten, die schon in Discord stehen, bleiben, ebenso die Sperre eines Servers.
forget-erase = Alles löschen
forget-keep = Alles behalten
