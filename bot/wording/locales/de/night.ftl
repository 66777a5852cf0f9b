command-night = Ein Kartenabend: mehrere kurze Spiele für 2 bis 100 Leute, mit Siegerehrung
    .game = Ein Spiel für alle Durchgänge; ohne Angabe jedes Mal ein anderes
    .rounds = Wie viele Durchgänge; ohne Angabe 3
    .starts = Wann, etwa 20:00, Freitag 20 Uhr oder in 2 Stunden; sonst, wenn du startest
    .weekly = Jede Woche zur selben Zeit wiederholen

night-title = Kartenabend
night-thread-name = Kartenabend · Tisch { $number }
night-event = Lust? Drück { button-join } bei der Anmeldung in <#{ $channel }>.

night-button-place = Meine Platzierung
night-button-reminder = Erinnerung an/aus
night-button-skip = Pause überspringen
night-button-remove = Jemanden entfernen
night-button-call-off = Absagen
night-button-this-week = Nur diese Woche
night-button-every-week = Jede Woche
night-button-again = Noch ein Abend
night-button-open = Zum Kartenabend

night-many-games = Jedes Mal ein anderes Spiel
night-rounds = { $count ->
     [one] { $count } Durchgang
    *[other] { $count } Durchgänge
    }
night-weekly = Jede Woche
night-starts-at = Beginn: { $time }, { $soon }. Drück **{ button-join }**, um dabei zu sein.
night-starts-by-hand = Drück **{ button-join }**, um dabei zu sein. Sind alle da, drückt <@{ $organiser }> **{ button-start }**.
night-anyone-starts = Fehlt die Orga, dürfen { $soon } alle Angemeldeten starten.
night-organiser = Orga: <@{ $organiser }>
night-signed-up = { $count } angemeldet
night-more = { $count } weitere
night-reminder = Der Kartenabend beginnt { $soon }.

night-round = Durchgang { $number } von { $of }: { $game }
night-setting-up = Die Tische werden aufgebaut …
night-your-table = { $people }, hier wird gespielt.
night-time-limit = Die Zeit läuft { $soon } ab.
night-break = **Kurze Pause.** Durchgang { $number } von { $of } beginnt { $soon }.
night-points = Platz 1 am Tisch bringt { $first } Punkte, der letzte { $last }. Bei Gleichstand liegt vorn, wer stärkere Gegner hatte.
night-rank = { $points ->
     [0] { $name } hat keine Punkte.
     [one] Platz { $place }: { $name }, { $points } Punkt.
    *[other] Platz { $place }: { $name }, { $points } Punkte.
    }
night-your-place = { $points ->
     [0] Du hast keine Punkte.
     [one] Du bist auf Platz { $place } von { $of }, mit { $points } Punkt.
    *[other] Du bist auf Platz { $place } von { $of }, mit { $points } Punkten.
    }
night-no-place = Du stehst nicht in der Tabelle dieses Abends.

night-won = { $count ->
     [1] { $names } gewinnt den Abend!
    *[other] { $names } gewinnen den Abend gemeinsam!
    }
night-no-winner = Niemand hat gespielt, also gewinnt auch niemand.
night-called-off = Dieser Abend ist abgesagt.
night-too-few = Dieser Abend fällt aus: Es braucht mindestens zwei.
night-missed = Ich war offline, als der Abend beginnen sollte. Tut mir leid.
night-no-threads = Ich konnte keine Threads für die Tische erstellen, darum endet der Abend hier.
night-next-week = Nächster Termin: { $time }.
night-weekly-stopped = Seit ein paar Wochen kommt niemand, darum wird der Abend nicht wiederholt.

night-opened = Die Anmeldung läuft, und du bist dabei.
night-opened-for = Die Anmeldung für { $time } läuft, und du bist dabei.
night-weekly-in-utc = Die Wiederholung richtet sich nach UTC, weil in `/settings` keine Zeitzone steht.
night-joined-other = Hier gibt es schon einen Kartenabend, und du bist dabei: { $url }
night-joined-late = Ab dem nächsten Durchgang bist du dabei.
night-will-remind = { $is_on ->
     [yes] Du bist dabei, und ich pinge dich vorher einmal an. **{ night-button-reminder }** stellt das ab.
    *[no] Du bist weiter dabei, nur ohne Erinnerung.
    }
night-left = Du bist raus und behältst deine Punkte. Mit **{ button-join }** steigst du wieder ein.
night-remove-whom = Wen soll ich entfernen? Die Person fällt aus der Tabelle und kann an diesem Abend nicht mehr mitspielen.
night-removed = <@{ $user }> ist an diesem Abend nicht mehr dabei.
night-call-off-question = Diesen Abend absagen? Laufende Spiele enden, und niemand gewinnt.

settings-section-nights = Kartenabende
night-settings-zone = Zeiten für `/night` gelten in der Zeitzone **{ $zone }**.
night-settings-no-zone = Dieser Server hat noch keine Zeitzone. `/night` braucht sie für Zeiten wie `20:00`.
night-settings-type-zone = Zeitzone
night-zone-hint = Etwa Berlin, New York oder UTC+2
night-settings-who = { $is_on ->
     [yes] Nur Mods und die Orga-Rolle (unter **{ settings-section-people }**) dürfen Kartenabende veranstalten.
    *[no] Alle dürfen Kartenabende veranstalten.
    }
night-settings-holders = { $is_on ->
     [yes] Nur Orga: an
    *[no] Nur Orga: aus
    }
stats-nights-won = 🏆 Gewonnene Abende: { $count }

refusal-night-over = Der Abend ist vorbei. Mit `/night` gibt es einen neuen.
refusal-night-here = In diesem Kanal gibt es zu der Zeit schon einen Kartenabend: { $url }
refusal-night-needs-threads = Jeder Tisch braucht einen Thread, und hier kann ich keine erstellen. Versuch `/night` in einem Textkanal.
refusal-night-rounds = Ein Abend hat 1 bis { $limit } Durchgänge.
refusal-nights-by-organisers = Auf diesem Server veranstalten nur Orga und Mods Kartenabende. `/play` eröffnet einen Tisch.
refusal-too-many-nights = Auf diesem Server sind schon { $limit } Abende geplant. Erst muss einer enden oder abgesagt werden.
refusal-too-many-own-nights = Du hast schon { $limit } Abende geplant. Sag erst einen ab.
refusal-night-organiser-only = Das kann nur <@{ $organiser }> (Orga) oder ein Mod.
refusal-night-too-few = Für einen Abend braucht es zwei. Warte, bis jemand **{ button-join }** drückt.
refusal-night-full = Dieser Abend ist mit { $limit } Leuten voll. Mit `/play` eröffnest du deinen eigenen Tisch.
refusal-night-last-round = Der letzte Durchgang läuft schon. Danach gibt es **{ night-button-again }**.
refusal-night-already-in = Du bist schon dabei.
refusal-night-not-in = Du bist nicht dabei. Mit **{ button-join }** meldest du dich an.
refusal-night-removed = Du wurdest von diesem Abend entfernt und kannst nicht wieder einsteigen.
refusal-night-not-them = <@{ $user }> ist nicht dabei. Wähle jemanden, der mitspielt.
refusal-night-remove-self = Wenn du selbst gehen willst, drück **{ button-leave }**.
refusal-weekly-needs-time = Ein wöchentlicher Abend braucht eine Zeit. Ergänze `starts`, etwa `Freitag 20 Uhr`.
refusal-time-unreadable = Die Zeit verstehe ich nicht. Versuch `20:00`, `Freitag 20 Uhr` oder `in 2 Stunden`.
refusal-time-which-hour = Morgens oder abends? Schreib es eindeutig, etwa `08:00` oder `20:00`.
refusal-time-which-date = Was ist hier der Tag, was der Monat? Schreib den Monat aus, etwa `1. Februar 20 Uhr`.
refusal-time-no-hour = Da fehlt die Uhrzeit. Schreib etwa `Freitag 20 Uhr`.
refusal-time-no-zone = Das ist nicht eindeutig, denn dieser Server hat keine Zeitzone. Wer ihn verwaltet, kann sie in `/settings` unter **{ settings-section-nights }** festlegen. Bis dahin geht `in 2 Stunden` oder `20:00 UTC`.
refusal-time-skipped = Diese Uhrzeit gibt es nicht: Da wird auf Sommerzeit umgestellt. Wähle eine andere.
refusal-time-twice = Diese Uhrzeit gibt es zweimal: Da wird auf Winterzeit umgestellt. Wähle eine andere.
refusal-time-past = Die Zeit ist schon vorbei. Wähle eine spätere, oder lass `starts` weg, um jetzt zu spielen.
refusal-time-too-far = Das ist mehr als { $days } Tage hin. Wähle einen früheren Termin.
refusal-unknown-zone = Die Zeitzone kenne ich nicht. Versuch eine Großstadt in deiner Nähe oder einen Namen wie `{ $example }`.
