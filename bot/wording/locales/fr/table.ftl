table-hand-number = Manche { $number }
table-turn = { $who ->
     [you] À toi de jouer.
    *[other] À { $who } de jouer.
    }
table-where-cards-are = Appuie sur **{ button-my-hand }** pour voir tes cartes et jouer.
table-covered = **Une IA joue pour toi.** Appuie sur **{ button-come-back }** pour reprendre ta place.
table-no-pictures = On joue en texte, car il me manque la permission Joindre des fichiers ici.
table-sealed = Sceau du mélange : { $fingerprint }
table-hint = **Conseil :** { $advice }
table-not-seated = Tu n'es plus à cette table.

news-declined = { $name } ne peut pas venir.
news-invitation-expired = L'invitation envoyée à { $name } a expiré.
news-left = { $name } a quitté la table.
news-took-seat = { $name } a repris une place.
news-replaced = Une IA remplace { $name } pour de bon.
news-removed = La modération a retiré { $name } de cette table.
news-gave-way = Personne ne jouait ici, alors cette table a fait place à une autre.
news-resumed = { $name } a repris la partie.
news-ended = { $name } a fermé cette table.
news-abandoned = Tout le monde est parti : la table est fermée.
news-expired = Personne n'est revenu : la table est fermée.
news-idle = Personne ne joue : la partie est en pause.
news-channel-gone = Le salon de la table a disparu, alors je l'ai rangée.
news-thread-locked = Le fil de la table est verrouillé, alors je l'ai rangée.
news-no-access = J'ai perdu la permission Voir le salon ou Envoyer des messages là-bas, alors j'ai rangé la table.
news-time-up = Temps écoulé : on s'en tient au score actuel.
news-called-off = Cette partie a été annulée.
news-bot-removed = On m'a retiré du serveur, alors j'ai rangé la table.

reminder-notice = { $player }, à toi de jouer ({ $game }).
reminder-ai-steps-in = { $player }, c'est toujours à toi ({ $game }). Une IA prend le relais { $when }.
reminder-put-away = { $player }, c'est toujours à toi ({ $game }). La partie passe en pause { $when }.
reminder-where = La table est dans { $channel }.
reminder-covered = { $player }, une IA joue pour toi ({ $game }).

question-which-seat = Quelle place veux-tu reprendre ?
question-which-absentee = Qui l'IA doit-elle remplacer pour de bon ?
question-which-game = Quelle partie veux-tu reprendre ici ?
    .answer = { $game }, manche { $number }

ending-next-deal = La manche suivante arrive dans un instant.
ending-winner = { Who-a } gagné !
ending-team-wins = { $with_you ->
     [yes] { $names } avez gagné !
    *[no] { $names } ont gagné !
    }
ending-shared-win = { $with_you ->
     [yes] { $names } partagez la victoire !
    *[no] { $names } partagent la victoire !
    }
ending-draw = Égalité !
ending-score = { $names } : { $score }
ending-remark = { $name } : « { $remark } »
ending-how-to-resume = Ses joueurs ont { $days } jours pour la continuer, avec **{ button-resume }** ou `/resume`.

series = { $count ->
     [one] **Bilan après { $count } partie :** { $scores }
    *[other] **Bilan après { $count } parties :** { $scores }
    }
series-score = { Who } { $wins }
series-which-game = On joue à quoi, maintenant ? Les autres recevront une invitation, et le bilan est conservé.
series-pick-game = Choisis un jeu
series-no-other-game = Aucun autre jeu n'a de place pour tout le monde. **{ button-rematch }** relance celui-ci.
