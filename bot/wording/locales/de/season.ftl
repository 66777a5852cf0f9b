### /season

command-season = Die Tabelle dieser Saison über alle Spiele und dein Platz darin

season-heading = Saison: { $season }
season-days-left = { $count ->
     [1] Letzter Tag
    *[other] Noch { $count } Tage
    }
season-final = Endstand
season-counting = Wird ausgezählt
season-empty = Noch hat niemand Punkte. Mit `/daily` machst du den Anfang.
season-none-of-yours = Du hast noch keine Punkte. Am schnellsten geht es mit `/daily`.
season-off = Auf diesem Server sind Saisons aus. Wer ihn verwaltet, kann sie in `/settings` einschalten.
season-line = { $name }: { season-points }
season-points = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
season-yours = Du: Platz { $place } von { $field }, { season-points }
season-yours-unplaced = Du: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Kartenabende
    .daily = Tagesspiele
    .game = Besiegte Personen
season-rule =
    .night = Beste { $best } Kartenabende: { $least }+ Punkte, nach Platz
    .daily = Beste { $best } Tagesspiele: { $least }+, nach Endplatz
    .game = Top { $best } Besiegte in gewerteten Spielen: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Champion: { $names }
    *[other] 👑 Champions: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Letzter Champion: { $names } ({ $season })
    *[other] 👑 Letzte Champions: { $names } ({ $season })
    }
season-role-not-given = Die Champion-Rolle konnte nicht vergeben werden. Der Grund steht in `/settings`.
season-button-earlier = Frühere Saisons
season-button-present = Diese Saison
season-button-export = Exportieren

season-exported = Die Tabelle der Saison { $season }, für eine Tabellenkalkulation.
season-column =
    .place = Platz
    .name = Name
    .username = Benutzername
    .points = Punkte

stats-titles = 👑 Saisontitel: { $count } ({ $seasons })
command-leaderboard-people-only = Nur Spiele zwischen Menschen zählen, keine gegen die KI
leaderboard-between-people = Nur Spiele zwischen Menschen
leaderboard-button-people = Nur Menschen
leaderboard-button-all = Auch mit KI
leaderboard-empty-of-people = Auf dieser Rangliste steht noch niemand. Beende ein Spiel gegen eine andere Person und mach den Anfang.

settings-section-seasons = Saisons
season-length = { $months ->
     [0] Aus
     [1] Ein Monat
    *[other] Drei Monate
    }
season-settings-off = Saisons sind aus. Schon gewonnene Punkte und Titel bleiben erhalten.
season-settings-ends = Diese Saison endet um Mitternacht ({ $zone }): { $time }.
season-settings-zone = Die Zeitzone steht unter **{ settings-section-nights }**.
season-settings-posted = Das Podest wird in <#{ $channel }> gepostet.
season-settings-not-posted = Das Podest wird nicht gepostet.
season-settings-role = <@&{ $role }> geht an jeden neuen Champion.
season-settings-no-role = Eine Rolle kann an jeden neuen Champion gehen.
season-role-how = Dafür brauche ich „Rollen verwalten“: Schalte das in den Servereinstellungen unter „Rollen“ für meine Rolle ein und zieh sie über die Champion-Rolle.
season-pick-channel = Das Podest posten in …
season-pick-role = Champion-Rolle
season-button-no-role = Keine Rolle

refusal-no-such-season = Diese Saison gibt es auf diesem Server nicht. `/season` zeigt die laufende.
refusal-podium-cannot-post = In <#{ $channel }> kann ich nicht posten. Lass mich den Kanal sehen, dort schreiben und den Verlauf lesen, oder wähl einen anderen.
refusal-champion-role = { $trouble ->
     [automatic] <@&{ $role }> kann niemand von Hand vergeben. Wähl eine Rolle, die du selbst erstellt hast.
     [powers] <@&{ $role }> hat Mod-Rechte, auf dem Server, in einem Kanal oder als Orga-Rolle, darum vergebe ich sie nicht. Wähl eine Rolle ohne solche Rechte.
     [call] Mit <@&{ $role }> werden Mitspielende gerufen, und alle geben sie sich selbst. Wähl eine andere.
     [manager] Du könntest <@&{ $role }> nicht von Hand vergeben. Dafür brauchst du „Rollen verwalten“ und eine Rolle, die darüber steht.
     [namer] Wer <@&{ $role }> gewählt hat, kann sie nicht mehr vergeben, also tue ich es auch nicht. Jemand, der es kann, muss sie neu wählen.
    *[bot] Ich kann <@&{ $role }> nicht vergeben. { season-role-how }
    }
