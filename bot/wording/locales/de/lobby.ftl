seat-open = Freier Platz
    .in-sentence = freier Platz
seat-host = Host
seat-invited = eingeladen
lobby-team = { $sign } Team { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Platz { $number }: { $name }

lobby-alt = Die Lobby für { $game }.
lobby-takes-minutes = { $count ->
     [one] Dauert etwa { $count } Minute
    *[other] Dauert etwa { $count } Minuten
    }
lobby-takes-hours = { $count ->
     [one] Dauert etwa { $count } Stunde
    *[other] Dauert etwa { $count } Stunden
    }
lobby-grows = Weitere können mitspielen, bis zu { $most } insgesamt.
lobby-start-fills = **{ button-start }** besetzt die freien Plätze mit KIs.
lobby-host-away = Der Host ist weg, darum dürfen alle am Tisch **{ button-start }** drücken.
lobby-cards-by-dm = Deine Karten bekommst du per DM oder unter **{ button-my-hand }**.
lobby-cards-here = Deine Karten findest du dann unter **{ button-my-hand }**.
lobby-quick-takes = Ein kurzes Spiel dauert etwa { $count } Min.
lobby-ways = Spielweisen
lobby-ways-and-rules = Spielweisen und Regeln
lobby-way-unrated = Ändert deine Wertung nicht
lobby-way-rated = Zählt für deine Wertung
lobby-way-just-us = Freie Plätze fallen weg, keine KI spielt mit
lobby-way-slow = Ein Tag pro Zug
lobby-way-chosen = Gewählt. Wähle es noch einmal, um es zurückzunehmen.
lobby-partner-is-you = Das bist du. Wähle, wer in deinem Team spielen soll.
lobby-quick-game = Kurzes Spiel
lobby-invite = Jemanden einladen
lobby-partner = Wer spielt in deinem Team?
lobby-still-invited = Noch keine Antwort von { $guests }. Wenn du jetzt startest, springt die KI ein.

refusal-size-chosen = Alle Plätze sind besetzt. <@{ $host }> hat als Host die Anzahl gewählt und kann noch jemanden einladen.

invitation = { $guest }, { $host } lädt dich zu **{ $game }** in { $channel } ein.
invitation-to-rematch = { $guest }, { $host } lädt dich zum nächsten Spiel ein: **{ $game }** in { $channel }.
invitation-held = Dein Platz ist reserviert. Die Einladung verfällt { $when }.
invitation-cards-by-dm = Deine Karten bekommst du per DM oder unter **{ button-my-hand }**.

busy-lobby = Hier gibt es schon eine Lobby für **{ $game }**.
busy-game = Hier läuft schon **{ $game }**.
busy-go-there = Geh zu diesem Tisch.
busy-go-there-or-thread = Geh zu diesem Tisch oder eröffne deinen eigenen in einem Thread.

lobbies-heading = Offene Lobbys
lobbies-none = Auf diesem Server ist keine Lobby offen. Eröffne eine mit `/play`.
lobbies-one = **{ $game }** in { $channel } mit { $host }
lobbies-by-invitation = auf Einladung
lobbies-open-seats = { $count ->
     [one] { $count } Platz frei
    *[other] { $count } Plätze frei
    }
lobbies-grows = noch Platz, bis zu { $most } insgesamt
lobbies-more = und { $count } weitere

setup-heading = Einstellungen
    .note = Änderungen erscheinen sofort in der Lobby.
setup-tab-game = Spiel
setup-tab-table = Tisch
setup-tab-seats = Plätze
setup-about-seats = Wähle einen Platz. Bleibt er frei, spielt dort die gewählte KI-Figur.
setup-pick-seat = Platz wählen
setup-free-seat = Platz freigeben
setup-any-character = Beliebige Figur
setup-skill = Stärke: { $skill }
setup-skill-of-table = Stärke: wie am Tisch ({ $skill })
setup-closed = Die Einstellungen sind geschlossen: Das Spiel läuft schon, oder die Lobby ist weg.
