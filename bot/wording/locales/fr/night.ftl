command-night = Organiser une soirée cartes : des rondes de parties courtes, de 2 à 100 personnes, et un podium
    .game = Le même jeu à chaque ronde ; par défaut, il change à chaque fois
    .rounds = Le nombre de rondes ; 3 par défaut
    .starts = Quand : 20h30, ven 20h, dans 2h… ; par défaut, quand tu appuies sur Lancer
    .weekly = Recommencer chaque semaine à la même heure

night-title = Soirée cartes
night-thread-name = Soirée cartes · Table { $number }
night-event = Pour jouer, appuie sur { button-join } sous les inscriptions, dans <#{ $channel }>.

night-button-place = Mon rang
night-button-reminder = Rappel oui/non
night-button-skip = Sauter la pause
night-button-remove = Retirer quelqu'un
night-button-call-off = Annuler la soirée
night-button-this-week = Juste cette semaine
night-button-every-week = Toutes les semaines
night-button-again = Nouvelle soirée
night-button-open = Aller à la soirée

night-many-games = Un jeu différent à chaque ronde
night-rounds = { $count ->
     [one] { $count } ronde
    *[other] { $count } rondes
    }
night-weekly = Chaque semaine
night-starts-at = Début : { $time }, { $soon }. Appuie sur **{ button-join }** pour jouer.
night-starts-by-hand = Appuie sur **{ button-join }** pour jouer. <@{ $organiser }> appuiera sur **{ button-start }** quand tout le monde sera là.
night-anyone-starts = Si la personne qui organise n'est pas là, toute personne inscrite pourra la lancer { $soon }.
night-organiser = Organisée par <@{ $organiser }>
night-signed-up = { $count ->
     [one] { $count } inscription
    *[other] { $count } inscriptions
    }
night-more = { $count ->
     [one] { $count } autre
    *[other] { $count } autres
    }
night-reminder = La soirée cartes commence { $soon }.

night-round = Ronde { $number } sur { $of } : { $game }
night-setting-up = J'installe les tables…
night-your-table = { $people }, voici votre table.
night-time-limit = Fin du chrono { $soon }.
night-break = **Petite pause.** La ronde { $number } sur { $of } commence { $soon }.
night-points = À chaque table, le premier rang rapporte { $first } points, et le dernier { $last }. À égalité, la force des adversaires départage.
night-rank = { $points ->
     [0] { $name } n'a aucun point.
     [one] Rang { $place } : { $name }, { $points } point.
    *[other] Rang { $place } : { $name }, { $points } points.
    }
night-your-place = { $points ->
     [0] Tu n'as aucun point.
     [one] Tu es au rang { $place } sur { $of }, avec { $points } point.
    *[other] Tu es au rang { $place } sur { $of }, avec { $points } points.
    }
night-no-place = Tu n'es pas au classement de cette soirée.

night-won = { $count ->
     [1] { $names } remporte la soirée !
    *[other] { $names } remportent la soirée ex æquo !
    }
night-no-winner = Personne n'a joué, donc personne ne remporte cette soirée.
night-called-off = Cette soirée est annulée.
night-too-few = Cette soirée n'a pas commencé : il faut être deux.
night-missed = J'étais hors ligne quand cette soirée devait commencer, pardon.
night-no-threads = Je n'ai pas pu créer les fils des tables, alors la soirée s'arrête.
night-next-week = La prochaine : { $time }.
night-weekly-stopped = Personne n'est venu depuis quelques semaines, alors elle ne reviendra plus.

night-opened = Les inscriptions sont ouvertes, et tu es sur la liste.
night-opened-for = Les inscriptions sont ouvertes, et tu es sur la liste. Début : { $time }.
night-weekly-in-utc = La soirée se répète selon l'heure UTC, car ce serveur n'a pas de fuseau horaire dans `/settings`.
night-joined-other = Une soirée est déjà ouverte ici, et tu en fais partie : { $url }
night-joined-late = Tu joues dès la prochaine ronde.
night-will-remind = { $is_on ->
     [yes] Tu es sur la liste, et je te préviendrai une fois avant le début. **{ night-button-reminder }** coupe ce rappel.
    *[no] Tu restes sur la liste, sans rappel.
    }
night-left = Tu quittes la soirée, mais tu gardes tes points. **{ button-join }** te permet de revenir.
night-remove-whom = Qui dois-je retirer ? Cette personne sortira du classement et ne pourra plus rejoindre la soirée.
night-removed = <@{ $user }> ne fait plus partie de cette soirée.
night-call-off-question = Annuler cette soirée ? Ses parties s'arrêtent, et personne ne la remporte.

settings-section-nights = Soirées
night-settings-zone = Les heures de `/night` sont lues dans le fuseau **{ $zone }**.
night-settings-no-zone = Ce serveur n'a pas encore de fuseau horaire. Il en faut un à `/night` pour une heure comme `20:00`.
night-settings-type-zone = Fuseau horaire
night-zone-hint = Par exemple Paris, Toronto ou UTC+2
night-settings-who = { $is_on ->
     [yes] Seuls la modération et le rôle d'organisation, sous **{ settings-section-people }**, peuvent créer une soirée.
    *[no] Tout le monde peut organiser une soirée.
    }
night-settings-holders = { $is_on ->
     [yes] Rôle requis : oui
    *[no] Rôle requis : non
    }
stats-nights-won = 🏆 Soirées gagnées : { $count }

refusal-night-over = Cette soirée est finie. `/night` en organise une autre.
refusal-night-here = Ce salon a déjà une soirée à cette heure-là : { $url }
refusal-night-needs-threads = Chaque table a son fil, et je ne peux pas en créer ici. Essaie `/night` dans un salon textuel.
refusal-night-rounds = Une soirée compte de 1 à { $limit } rondes.
refusal-nights-by-organisers = Ici, les soirées sont réservées à l'organisation et à la modération. `/play` ouvre une table.
refusal-too-many-nights = Ce serveur a déjà { $limit } soirées prévues. Il faut d'abord en finir ou en annuler une.
refusal-too-many-own-nights = Tu as déjà { $limit } soirées prévues. Annules-en une d'abord.
refusal-night-organiser-only = C'est réservé à <@{ $organiser }>, qui organise, et à la modération.
refusal-night-too-few = Il faut être deux pour une soirée. Attends que quelqu'un appuie sur **{ button-join }**.
refusal-night-full = Cette soirée est complète, avec { $limit } personnes. `/play` ouvre ta propre table.
refusal-night-last-round = La dernière ronde a commencé. **{ night-button-again }** apparaîtra à la fin.
refusal-night-already-in = Tu participes déjà à cette soirée.
refusal-night-not-in = Tu ne participes pas à cette soirée. Inscris-toi avec **{ button-join }**.
refusal-night-removed = Tu ne peux plus rejoindre cette soirée, car on a retiré ton inscription.
refusal-night-not-them = <@{ $user }> ne participe pas à cette soirée. Choisis quelqu'un d'autre.
refusal-night-remove-self = Pour partir toi-même, appuie sur **{ button-leave }**.
refusal-weekly-needs-time = Une soirée hebdomadaire a besoin d'une heure. Ajoute `starts`, par exemple `ven 20h`.
refusal-time-unreadable = Je ne comprends pas cette heure. Essaie `20:00`, `ven 20h` ou `dans 2h`.
refusal-time-which-hour = C'est ambigu : le matin ou le soir ? Écris l'heure à deux chiffres, comme `08:00` ou `20:00`.
refusal-time-which-date = Cette date est ambiguë : le jour et le mois peuvent s'inverser. Nomme le mois, comme dans `1 février 20h`.
refusal-time-no-hour = C'est un jour sans heure. Ajoutes-en une, comme dans `ven 20h`.
refusal-time-no-zone = C'est ambigu, car ce serveur n'a pas de fuseau horaire. Un admin peut le choisir dans `/settings`, sous **{ settings-section-nights }**. En attendant, essaie `dans 2h` ou `20:00 UTC`.
refusal-time-skipped = Cette heure n'existe pas : c'est le passage à l'heure d'été. Choisis-en une autre.
refusal-time-twice = C'est ambigu : avec le passage à l'heure d'hiver, cette heure arrive deux fois. Choisis-en une autre.
refusal-time-past = Cette heure est passée. Choisis-en une plus tard, ou enlève `starts` pour jouer tout de suite.
refusal-time-too-far = C'est dans plus de { $days } jours. Choisis une date plus proche.
refusal-unknown-zone = Je ne connais pas ce fuseau horaire. Essaie une grande ville proche, ou un nom comme `{ $example }`.
