table-running = Läuft von selbst.
table-how-to-stop = **{ button-stop }** hält an.
table-wait = Einen Moment.

table-new-hand = Runde { $number } beginnt.
table-forced = Dein einziger Zug wird automatisch gespielt, in deinem üblichen Tempo.
table-tip = **Tipp:** { $tip }
ending-of-hand = **Runde { $number }:** { $outcome }

button-more = Mehr
button-own-panel = Eigene Ansicht
button-details = Einzelheiten
button-last-hand = Vorige Runde
button-stop = Stopp
button-stop-tips = Tipps aus
reply-tips-off = Die Tipps sind aus. In `/profile` schaltest du sie wieder an.
reply-not-running = Bei dir läuft nichts von selbst, und die anderen stoppen nur für sich.
reply-no-last-hand = Das ist noch die erste Runde.

cards-of-suit = { suit } { $ranks }
