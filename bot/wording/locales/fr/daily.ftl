command-daily = Jouer la donne du jour : une partie courte, avec les mêmes cartes pour tout le monde

daily-heading = Donne du jour : { $game }
daily-invitation = Mêmes cartes et mêmes adversaires pour tout le monde. Tu as un seul essai, que personne d'autre ne voit.
daily-under-way = Ta partie t'attend. Appuie sur **{ daily-button-play }** pour continuer.
daily-tried = Tu as déjà tenté la donne du jour.
daily-no-result = Cette partie s'est terminée sans résultat.
daily-next = Prochaine donne <t:{ $at }:R>

daily-button-play = Jouer
daily-button-share = Partager
daily-button-today = Donne du jour
daily-button-winner = Replay gagnant
daily-button-own = Mon replay

daily-ahead = { $score } d'avance
daily-behind = { $score } de retard
daily-level = Égalité
daily-place = Rang { $place } sur { $count }
daily-hard = L'IA difficile à ta place : { $result }
daily-streak = { $count ->
     [one] Série de { $count } jour
    *[other] Série de { $count } jours
    }
daily-unlisted = Tu es hors classement : les autres ne voient pas ton rang.
daily-shared-by = <@{ $user }> a joué la donne du jour ({ $game }).

daily-nobody-yet = Personne n'a encore fini.
daily-finished = { $count ->
     [one] { $count } personne a fini
    *[other] { $count } personnes ont fini
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Classement selon l'avance sur ton meilleur adversaire. Même avance, même rang.
daily-yesterday = Hier : { $game }
daily-winners = { $count ->
     [one] 🏆 { $names } a fini en tête.
    *[other] 🏆 { $names } ont fini en tête ex æquo.
    }
daily-more = { $count ->
     [one] { $count } autre
    *[other] { $count } autres
    }

settings-section-daily = Donne du jour
daily-settings-zone = La nouvelle donne arrive à minuit ({ $zone }). Le fuseau horaire se règle sous **{ settings-section-nights }**.
daily-settings-posted = Le palmarès de la veille est publié dans <#{ $channel }>.
daily-settings-not-posted = Le palmarès de la veille n'est pas publié.
daily-settings-pick = Publier le palmarès dans…
daily-settings-stop = Ne plus publier

refusal-sealed = D'autres jouent encore cette donne : pas de conseil, de replay ni de relevé. Elle sera dévoilée <t:{ $at }:R>.
refusal-not-in-daily = Ce n'est pas possible dans une donne du jour. Tape `/daily` pour celle d'aujourd'hui.
refusal-daily-tried = Tu as déjà tenté la donne du jour. La prochaine arrive <t:{ $at }:R>.
refusal-daily-over = Cette journée est finie. Tape `/daily` pour la donne du jour.
refusal-daily-unavailable = Le jeu du jour n'est plus installé. La prochaine donne arrive <t:{ $at }:R>.
refusal-daily-no-result = Tu n'as pas de résultat ce jour-là. Tape `/daily` pour la donne du jour.
refusal-daily-shared = Tu as déjà partagé ce résultat. Il y a une nouvelle donne chaque jour.
refusal-daily-cannot-post = Je ne peux pas publier dans <#{ $channel }>. Laisse-moi voir ce salon et y envoyer des messages, ou choisis-en un autre.
