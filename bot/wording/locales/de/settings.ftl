settings-heading = Hausregeln
    .note = Für den ganzen Server. Offene Tische behalten ihre Optionen, folgen aber der Sprache und der Namensregel.
settings-section-games = Spiele
settings-section-people = Leute
settings-start-anywhere = { $threads ->
     [yes] Spiele starten in jedem Kanal, jeweils im eigenen Thread.
    *[no] Spiele starten in jedem Kanal.
    }
settings-start-in = { $threads ->
     [yes] Spiele starten in { $channels }, jeweils im eigenen Thread.
    *[no] Spiele starten in { $channels }.
    }
settings-pick-channels = Kanäle für Spiele
settings-allow-anywhere = Alle Kanäle erlauben
settings-threads = { $is_on ->
     [yes] Thread pro Spiel: an
    *[no] Thread pro Spiel: aus
    }
settings-pick-game = Standardoptionen

settings-standard = Standardoptionen
settings-changed = { $count ->
     [one] { $count } Option geändert
    *[other] { $count } Optionen geändert
    }

settings-defaults-heading = Hausregeln: { $game }
    .note = Damit beginnen neue Tische. Der Host kann sie ändern.
settings-reset = Zurück auf Standard
settings-done = Zu den Hausregeln
