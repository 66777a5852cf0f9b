typed-seconds = s, sek, sekunde, sekunden
typed-minutes = m, min, minute, minuten
typed-hours = h, st, std, stunde, stunden
typed-days = d, t, tag, tage, tagen
typed-not-set = keine, kein, ohne, aus, nein

allowed-time = eine Dauer von { $low } bis { $high }
allowed-or-unset = { $allowed } oder „{ value-not-set }“

refusal-no-unit = Meinst du mit „{ $typed }“ Stunden, Minuten oder Sekunden? Gib jeder Zahl eine Einheit, etwa „{ $example }“.
refusal-unclear-number = Trennt das Zeichen in „{ $typed }“ Tausender oder Nachkommastellen? Gib eine ganze Zahl ein, nur mit Ziffern.
