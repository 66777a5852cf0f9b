command-daily = Das Tagesspiel: eine kurze Partie, mit denselben Karten für alle

daily-heading = Tagesspiel: { $game }
daily-invitation = Alle bekommen dieselben Karten und dieselben Gegner. Du hast einen Versuch, und nur du siehst ihn.
daily-under-way = Dein Spiel wartet. Mit **{ daily-button-play }** geht es weiter.
daily-tried = Du hattest heute schon deinen Versuch.
daily-no-result = Dieses Spiel endete ohne Ergebnis.
daily-next = Nächstes Tagesspiel <t:{ $at }:R>

daily-button-play = Spielen
daily-button-share = Teilen
daily-button-today = Heutiges Spiel
daily-button-winner = Replay von Platz 1
daily-button-own = Mein Replay

daily-ahead = { $score } Vorsprung
daily-behind = { $score } Rückstand
daily-level = Gleichstand
daily-place = Platz { $place } von { $count }
daily-hard = Starke KI an deiner Stelle: { $result }
daily-streak = { $count ->
     [one] { $count } Tag in Folge
    *[other] { $count } Tage in Folge
    }
daily-unlisted = Du stehst in keiner Rangliste, also sehen andere deinen Platz nicht.
daily-shared-by = <@{ $user }> hat das Tagesspiel gespielt: { $game }.

daily-nobody-yet = Noch ist niemand fertig.
daily-finished = { $count ->
     [one] { $count } Person ist fertig
    *[other] { $count } Leute sind fertig
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Es zählt der Vorsprung auf den besten Gegner. Gleicher Vorsprung, gleicher Platz.
daily-yesterday = Gestern: { $game }
daily-winners = { $count ->
     [one] 🏆 Platz 1 geht an { $names }.
    *[other] 🏆 { $names } teilen sich Platz 1.
    }
daily-more = { $count } weitere

settings-section-daily = Tagesspiel
daily-settings-zone = Um Mitternacht ({ $zone }) gibt es neue Karten. Die Zeitzone steht unter **{ settings-section-nights }**.
daily-settings-posted = Die Besten des Vortags werden in <#{ $channel }> gepostet.
daily-settings-not-posted = Die Besten des Vortags werden nicht gepostet.
daily-settings-pick = Die Besten posten in …
daily-settings-stop = Nicht mehr posten

refusal-sealed = Andere spielen diese Karten noch, darum gibt es weder Rat noch Replay oder Protokoll. Freigabe <t:{ $at }:R>.
refusal-not-in-daily = Das geht im Tagesspiel nicht. Das heutige findest du mit `/daily`.
refusal-daily-tried = Du hattest heute schon deinen Versuch. Das nächste Tagesspiel kommt <t:{ $at }:R>.
refusal-daily-over = Der Tag ist vorbei. Das heutige Spiel findest du mit `/daily`.
refusal-daily-unavailable = Das heutige Spiel ist nicht mehr installiert. Das nächste kommt <t:{ $at }:R>.
refusal-daily-no-result = Für den Tag hast du kein Ergebnis. Das heutige Spiel findest du mit `/daily`.
refusal-daily-shared = Dieses Ergebnis hast du schon geteilt. Jeden Tag gibt es neue Karten.
refusal-daily-cannot-post = Ich kann in <#{ $channel }> nicht posten. Lass mich den Kanal sehen und dort schreiben, oder wähle einen anderen.
