### /season

command-season = Voir le classement de la saison, tous jeux confondus, et ton rang

season-heading = Saison : { $season }
season-days-left = { $count ->
     [1] Dernier jour
    *[other] Encore { $count } jours
    }
season-final = Classement final
season-counting = Décompte en cours
season-empty = Personne n'a encore de points. Joue `/daily` pour ouvrir le score.
season-none-of-yours = Tu n'as pas encore de points. Le plus rapide, c'est `/daily`.
season-off = Les saisons sont désactivées sur ce serveur. Qui le gère peut les activer dans `/settings`.
season-line = { $name } : { season-points }
season-points = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
season-yours = Toi : rang { $place } sur { $field }, { season-points }
season-yours-unplaced = Toi : { season-points }
season-earned = { $source } : { $sum }
season-source =
    .night = Soirées
    .daily = Donnes du jour
    .game = Personnes battues
season-rule =
    .night = { $best } meilleures soirées : { $least }+ points, selon le rang
    .daily = { $best } meilleures donnes : { $least }+, selon le rang final
    .game = Top { $best } des rivaux battus (partie cotée) : { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Titre : { $names }
    *[other] 👑 Titre partagé : { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Dernier titre : { $names } ({ $season })
    *[other] 👑 Dernier titre, partagé : { $names } ({ $season })
    }
season-role-not-given = Le rôle du titre n'a pas pu être donné. Qui gère le serveur verra pourquoi dans `/settings`.
season-button-earlier = Saisons passées
season-button-present = Cette saison
season-button-export = Exporter

season-exported = Le classement de la saison ({ $season }), pour un tableur.
season-column =
    .place = Rang
    .name = Nom
    .username = Nom d'utilisateur
    .points = Points

stats-titles = 👑 Titres de saison : { $count } ({ $seasons })
command-leaderboard-people-only = Ne compter que les parties entre personnes, pas celles contre l'IA
leaderboard-between-people = Parties entre personnes seulement
leaderboard-button-people = Entre personnes
leaderboard-button-all = Avec l'IA aussi
leaderboard-empty-of-people = Personne n'est encore dans ce classement. Termine une partie contre quelqu'un pour l'ouvrir.

settings-section-seasons = Saisons
season-length = { $months ->
     [0] Désactivées
     [1] Un mois
    *[other] Trois mois
    }
season-settings-off = Les saisons sont désactivées. Les points et les titres déjà gagnés sont conservés.
season-settings-ends = Cette saison finit à minuit ({ $zone }) : { $time }.
season-settings-zone = Le fuseau horaire se règle sous **{ settings-section-nights }**.
season-settings-posted = Le podium est publié dans <#{ $channel }>.
season-settings-not-posted = Le podium n'est pas publié.
season-settings-role = <@&{ $role }> passe à qui gagne chaque saison.
season-settings-no-role = Un rôle peut passer à qui gagne chaque saison.
season-role-how = Il me faut pour cela Gérer les rôles : dans Paramètres du serveur, sous Rôles, active-le pour mon rôle, et place mon rôle au-dessus de celui du titre.
season-pick-channel = Publier le podium dans…
season-pick-role = Rôle du titre
season-button-no-role = Aucun rôle

refusal-no-such-season = Ce serveur n'a pas cette saison. Tape `/season` pour celle en cours.
refusal-podium-cannot-post = Je ne peux pas publier dans <#{ $channel }>. Laisse-moi le voir, y écrire et lire son historique, ou choisis un autre salon.
refusal-champion-role = { $trouble ->
     [automatic] Personne ne peut donner <@&{ $role }> à la main. Choisis un rôle que tu as créé.
     [powers] <@&{ $role }> a des pouvoirs de modération, sur le serveur, dans un salon ou comme rôle d'organisation : je ne le donnerai pas. Choisis un rôle qui n'en a pas.
     [call] <@&{ $role }> sert à appeler à jouer, et chaque membre le prend librement. Choisis-en un autre.
     [manager] Tu ne pourrais pas donner <@&{ $role }> à la main. Il faut Gérer les rôles, et un rôle à toi placé au-dessus.
     [namer] La personne qui a choisi <@&{ $role }> ne peut plus le donner, donc moi non plus. Quelqu'un qui le peut doit le choisir à nouveau.
    *[bot] Je ne peux pas donner <@&{ $role }>. { season-role-how }
    }
