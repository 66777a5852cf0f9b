choosing-others = Noch am Wählen: { $names }.
choosing-done = Alle haben gewählt.
choosing-picked = Bisher gewählt: { $cards }.
choosing-confirmed = Deine Wahl: { $cards }.
refusal-enough-picked = Du hast genug Karten gewählt. Zum Tauschen drück erst noch einmal auf eine davon.
refusal-picks-changed = Deine Auswahl hat sich inzwischen geändert. Prüf sie und bestätige dann noch einmal.
refusal-already-chosen = Du hast deine Karten schon gewählt. Es geht weiter, sobald alle so weit sind.
