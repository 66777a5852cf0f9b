people-organisers = <@&{ $role }> hat an den Tischen Mod-Rechte.
people-no-organisers = Eine Orga-Rolle hat an den Tischen Mod-Rechte. Dieser Server hat keine.
people-pick-role = Orga-Rolle
people-about-nicknames = Mit „Nur Nicknames“ gelten hier die Server-Nicknames statt der Namen aus `/profile`.
people-nicknames = { $is_on ->
     [yes] Nur Nicknames: an
    *[no] Nur Nicknames: aus
    }
people-commands =
    `/remove` entfernt jemanden vom Tisch in diesem Kanal
    `/bar` sperrt jemanden auf diesem Server für den Bot, bis `/unbar`
    `/reset-leaderboard` setzt eine Rangliste zurück
    Außerdem kannst du jeden Tisch starten, einstellen oder mit `/end` schließen.
people-barred = **Gesperrt ({ $count }):** { $names }

command-moderate = Für Mods: Sperren ansehen und nur Server-Nicknames erlauben
command-remove = Für Mods: jemanden vom Tisch in diesem Kanal entfernen
command-bar = Für Mods: jemanden auf diesem Server für Card Night sperren
command-unbar = Für Mods: eine Sperre aufheben
command-reset-leaderboard = Für Mods: eine Rangliste zurücksetzen
    .game = Welches Spiel; ohne Angabe alle
moderation-whom = Welches Mitglied
moderation-removed = <@{ $user }> ist vom Tisch entfernt und kommt nur auf Einladung des Hosts zurück.
moderation-barred = <@{ $user }> ist hier gesperrt und von allen Tischen des Servers entfernt. `/unbar` hebt die Sperre auf.
moderation-unbarred = <@{ $user }> darf hier wieder spielen.
moderation-not-barred = <@{ $user }> ist nicht gesperrt. `/moderate` zeigt alle Sperren.
stats-not-a-member = Diese Person ist nicht auf diesem Server, daher wird ihre Statistik hier nicht gezeigt.

reset-one = Rangliste für { $game } zurücksetzen?
reset-all = Alle Ranglisten dieses Servers zurücksetzen?
reset-about = Plätze und Wertungen beginnen von vorn. Alle behalten ihre Spiele, Siege und Serien. **Das lässt sich nicht rückgängig machen.**
reset-confirm = Zurücksetzen
reset-cancel = Abbrechen
reset-done = Erledigt. Mit dem nächsten Spiel beginnt die neue Rangliste.
reset-kept = Nichts wurde zurückgesetzt.
