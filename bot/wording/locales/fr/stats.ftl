stats-level = { $level ->
     [easy] facile
     [medium] moyenne
    *[hard] difficile
    }
stats-games = { $played ->
     [one] { $played } partie
    *[other] { $played } parties
    }
stats-record = { $won ->
     [one] { $won } victoire en { stats-games }
    *[other] { $won } victoires en { stats-games }
    }

stats-heading = Fiche : { $name }
stats-of-dm = Parties hors classement ; chaque serveur a le sien
stats-of-server = Parties sur ce serveur
stats-none-of-yours = Tu n'as pas encore de résultat ici. Finis une partie avec `/play`, puis reviens voir.
stats-none-of-theirs = { $name } n'a aucun résultat à montrer ici.
stats-only-your-own = Ici, je ne peux montrer que tes résultats. Pour ceux des autres, demande sur un serveur qui a Card Night.
stats-lately = **Récemment :** { $outcomes }.
stats-outcome-won = victoire
stats-outcome-lost = défaite
stats-outcome-drawn = égalité
stats-never-met = Tu n'as pas encore affronté { $name } ici.
stats-head-to-head = { $neither ->
     [0] **Face-à-face :** sur { stats-games }, { $won } pour toi et { $lost } pour { $name }.
    *[other] **Face-à-face :** sur { stats-games }, { $won } pour toi, { $lost } pour { $name } et { $neither } pour aucun des deux.
    }

stats-column =
    .game = Jeu
    .played = Jouées
    .won = Vict.
    .streak = Série
    .best = Record
    .rating = Cote
stats-tile-all = Victoires
stats-tile-level = vs IA { stats-level }
stats-tile-wins = { $won } sur { $played }

stats-game = { $game } : { stats-record }, série { $streak }, record { $best }.
stats-game-rated = { $game } : { stats-record }, série { $streak }, record { $best }, cote { $rating }.
stats-against = Contre l'IA { stats-level } : { stats-record }.
stats-in-all = En tout : { stats-record }.

leaderboard-heading = Classement : { $game }
leaderboard-by-rating = Par cote : battre plus fort rapporte plus
leaderboard-by-wins = Par victoires, car tout est affaire de chance
leaderboard-reader = { $name } (toi)
leaderboard-empty = Ce classement est encore vide. Finis une partie avec `/play` pour l'inaugurer.
leaderboard-hidden = Tu n'apparais dans aucun classement, et personne d'autre ne voit tes stats.
leaderboard-pick-game = Choisis un jeu
leaderboard-hide-me = Me masquer
leaderboard-show-me = Me réafficher
