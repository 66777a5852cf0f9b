stats-level = { $level ->
     [easy] Leicht
     [medium] Mittel
    *[hard] Stark
    }
# After "in".
stats-games = { $played ->
     [one] { $played } Spiel
    *[other] { $played } Spielen
    }
stats-record = { $won ->
     [one] { $won } Sieg in { stats-games }
    *[other] { $won } Siege in { stats-games }
    }

stats-heading = Bilanz von { $name }
stats-of-dm = Spiele ohne Serverwertung; jeder Server zählt für sich
stats-of-server = Spiele auf diesem Server
stats-none-of-yours = Du hast hier noch keine Ergebnisse. Spiel mit `/play` eine Partie zu Ende und schau wieder rein.
stats-none-of-theirs = Von { $name } gibt es hier keine Ergebnisse zu sehen.
stats-only-your-own = Hier kann ich nur deine eigene Bilanz zeigen. Die von anderen siehst du auf einem Server mit Card Night.
stats-lately = **Zuletzt:** { $outcomes }.
stats-outcome-won = Sieg
stats-outcome-lost = Niederlage
stats-outcome-drawn = Remis
stats-never-met = Du und { $name } habt hier noch nicht gegeneinander gespielt.
stats-head-to-head = { $neither ->
     [0] **Direkter Vergleich** in { stats-games }: { $won } für dich, { $lost } für { $name }.
    *[other] **Direkter Vergleich** in { stats-games }: { $won } für dich, { $lost } für { $name }, { $neither } für niemanden von euch.
    }

stats-column =
    .game = Spiel
    .played = Partien
    .won = Siege
    .streak = Serie
    .best = Rekord
    .rating = Wertung
stats-tile-all = Alle Siege
stats-tile-level = Gegen { stats-level }
stats-tile-wins = { $won } von { $played }

stats-game = { $game }: { stats-record }, Serie { $streak }, Rekord { $best }.
stats-game-rated = { $game }: { stats-record }, Serie { $streak }, Rekord { $best }, Wertung { $rating }.
stats-against = Gegen Stufe { stats-level }: { stats-record }.
stats-in-all = Insgesamt: { stats-record }.

leaderboard-heading = Rangliste: { $game }
leaderboard-by-rating = Nach Wertung: Stärkere Gegner zählen mehr
leaderboard-by-wins = Nach Siegen, denn hier zählt nur Glück
leaderboard-reader = { $name } (du)
leaderboard-empty = Diese Rangliste ist noch leer. Spiel mit `/play` eine Partie zu Ende und mach den Anfang.
leaderboard-hidden = Du stehst in keiner Rangliste, und nur du siehst deine Statistik.
leaderboard-pick-game = Spiel wählen
leaderboard-hide-me = Mich ausblenden
leaderboard-show-me = Mich einblenden
