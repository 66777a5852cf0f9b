night-button-start-now = Jetzt starten
night-button-standings = Tabelle

night-time-shared = Alle haben den gleichen Anteil an dieser Zeit, danach { $seconds } Sekunden pro Zug.
night-unrated = Dieses Spiel ist zu kurz für eine Wertung. Punkte für den Abend gibt es trotzdem.
news-played-out = Die Zeit ist um, darum hat die KI das Spiel für alle beendet.
night-table-points = **Punkte für den Abend:** { $points }
night-sitting-out = Pause bis zum Druck auf **{ button-join }** bei der Tabelle: { $names }
night-judges = Nach einem Eingriff ins Spiel ohne Chance auf den Sieg: { $names }
night-win-withheld = Jemand wurde am Spielen gehindert oder hat den Server verlassen. Ein Mod gewinnt nur mit mehr Punkten, als diese Person hätte erreichen können.
night-walkover = { $name } ist geblieben und bekommt die Punkte der ausgefallenen Durchgänge.

night-nobody-wins = Diesen Abend gewinnt niemand.
night-not-started = Niemand hat **{ button-start }** gedrückt, darum ist dieser Abend geschlossen.
night-no-channel = Dieser Abend ist abgesagt, weil sein Kanal gelöscht wurde.
night-too-few-able = Dieser Abend fiel aus: Zu viele waren bei einem anderen Abend oder durften hier nicht in Threads schreiben.
night-moved = Der Kartenabend ist verschoben. Neuer Termin: { $time }.

night-start-question = Dieser Abend ist für { $time } geplant, darum sind vielleicht nicht alle da. Jetzt starten?
night-left-for-good = Du bist raus und behältst deine Punkte.
night-left-table = Du hast dieses Spiel verlassen und bekommst dafür keine Punkte. Im nächsten Durchgang hast du wieder einen Platz, außer du drückst bei der Tabelle **{ button-leave }**.
night-left-last-table = Du hast dieses Spiel verlassen und bekommst dafür keine Punkte. Es ist der letzte Durchgang, und deine bisherigen Punkte bleiben dir.

nights-heading = Kartenabende
night-under-way = Läuft gerade

refusal-night-own-game = Niemand entscheidet über das eigene Spiel. Das kann nur ein Mod, der an diesem Abend nicht mitspielt.
refusal-night-break-needed = Wer gerade aussetzt, kann noch **{ button-join }** drücken. Wer mitspielt, kann diese Pause darum nicht überspringen.
refusal-night-elsewhere = Du spielst bei einem anderen Abend mit. Drück dort zuerst **{ button-leave }** oder warte sein Ende ab: { $url }
refusal-night-cannot-write = Die Tische eines Abends sind in Threads, und dir fehlt hier die Berechtigung „{ permission-send_messages_in_threads }“. Ein Mod kann sie dir geben.
refusal-night-too-few-able = Ein Abend braucht zwei Leute, die jetzt spielen können. Manche sind bei einem anderen Abend oder dürfen hier nicht in Threads schreiben.

refusal-removed-from-game = Du wurdest aus diesem Spiel entfernt und kannst nicht zurück. Mit `/play` eröffnest du einen eigenen Tisch.
refusal-started-by-invitation = Dieses Spiel war nur mit Einladung und läuft schon. Mit `/play` eröffnest du einen eigenen Tisch.
moderation-removed-from-game = <@{ $user }> ist endgültig aus diesem Spiel entfernt und braucht für eine Revanche die Einladung des Hosts.
