stats-level = { $level ->
     [easy] facile
     [medium] media
    *[hard] difficile
    }
stats-games = { $played ->
     [one] { $played } partita
    *[other] { $played } partite
    }
stats-record = { $won ->
     [one] { $won } vittoria in { stats-games }
    *[other] { $won } vittorie in { stats-games }
    }

stats-heading = Scheda di { $name }
stats-of-dm = Partite fuori classifica; ogni server ha la sua
stats-of-server = Partite in questo server
stats-none-of-yours = Qui non hai ancora risultati. Finisci una partita con `/play`, poi torna a vedere.
stats-none-of-theirs = { $name } non ha risultati da mostrare qui.
stats-only-your-own = Qui posso mostrare solo i tuoi risultati. Per quelli degli altri, chiedi in un server che ha Card Night.
stats-lately = **Ultime partite:** { $outcomes }.
stats-outcome-won = vinta
stats-outcome-lost = persa
stats-outcome-drawn = pari
stats-never-met = Qui non hai ancora giocato contro { $name }.
stats-head-to-head = { $neither ->
     [0] **Scontri diretti:** su { stats-games }, { $won } a te e { $lost } a { $name }.
    *[other] **Scontri diretti:** su { stats-games }, { $won } a te, { $lost } a { $name } e { $neither } a nessuno dei due.
    }

stats-column =
    .game = Gioco
    .played = Giocate
    .won = Vinte
    .streak = Serie
    .best = Record
    .rating = Rating
stats-tile-all = Vittorie
stats-tile-level = vs IA { stats-level }
stats-tile-wins = { $won } su { $played }

stats-game = { $game }: { stats-record }, serie { $streak }, record { $best }.
stats-game-rated = { $game }: { stats-record }, serie { $streak }, record { $best }, rating { $rating }.
stats-against = Contro l'IA { stats-level }: { stats-record }.
stats-in-all = In tutto: { stats-record }.

leaderboard-heading = Classifica di { $game }
leaderboard-by-rating = Per rating: gli avversari forti valgono di più
leaderboard-by-wins = Per vittorie, perché è tutta fortuna
leaderboard-reader = { $name } (tu)
leaderboard-empty = Questa classifica è ancora vuota. Finisci una partita con `/play` per inaugurarla.
leaderboard-hidden = Non compari in nessuna classifica, e le tue statistiche le vedi solo tu.
leaderboard-pick-game = Scegli un gioco
leaderboard-hide-me = Nascondimi
leaderboard-show-me = Mostrami di nuovo
