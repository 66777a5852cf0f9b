people-organisers = <@&{ $role }> a les pouvoirs de la modération sur les tables.
people-no-organisers = Un rôle d'organisation a les pouvoirs de la modération sur les tables. Ce serveur n'en a pas.
people-pick-role = Rôle d'organisation
people-about-nicknames = Si les pseudos du serveur sont imposés, les noms choisis dans `/profile` ne servent pas ici.
people-nicknames = { $is_on ->
     [yes] Pseudos imposés : oui
    *[no] Pseudos imposés : non
    }
people-commands =
    `/remove` retire quelqu'un de la table de ce salon
    `/bar` exclut quelqu'un du bot sur ce serveur, jusqu'à `/unbar`
    `/reset-leaderboard` remet un classement à zéro
    Tu peux aussi lancer, régler ou fermer (`/end`) n'importe quelle table.
people-barred = **Exclusions ({ $count }) :** { $names }

command-moderate = Modération : voir les exclusions, et imposer les pseudos du serveur
command-remove = Modération : retirer quelqu'un de la table de ce salon
command-bar = Modération : exclure quelqu'un de Card Night sur ce serveur
command-unbar = Modération : laisser rejouer une personne exclue
command-reset-leaderboard = Modération : remettre un classement à zéro
    .game = Quel jeu ; par défaut, tous
moderation-whom = Quel membre
moderation-removed = <@{ $user }> n'est plus à cette table, et n'y reviendra que sur invitation de l'hôte.
moderation-barred = <@{ $user }> ne peut plus jouer ici, et quitte les tables du serveur. `/unbar` lève l'exclusion.
moderation-unbarred = <@{ $user }> peut de nouveau jouer ici.
moderation-not-barred = Aucune exclusion ne vise <@{ $user }>. `/moderate` en donne la liste.
stats-not-a-member = Cette personne n'est pas sur ce serveur, donc ses statistiques ne sont pas affichées ici.

reset-one = Remettre à zéro le classement de { $game } ?
reset-all = Remettre à zéro tous les classements du serveur ?
reset-about = Les rangs et les cotes repartent de zéro. Tout le monde garde ses parties, ses victoires et ses séries. **C'est irréversible.**
reset-confirm = Remettre à zéro
reset-cancel = Annuler
reset-done = C'est fait. La prochaine partie ouvre le nouveau classement.
reset-kept = Rien n'a été remis à zéro.
