reply-not-saved = Je n'ai pas pu enregistrer, donc rien n'a changé. Réessaie dans un instant.
reply-went-wrong = Un souci de mon côté. Ta partie ne risque rien : réessaie.

reply-opened-in = Ta table est prête dans <#{ $channel }>.
reply-no-thread = Je n'ai pas pu créer de fil, alors ta table est dans ce salon.
reply-thread-name = { $game } avec { $host }
reply-thread-plain-name = Table de cartes
reply-invited = J'ai invité <@{ $user }>, et sa place est réservée.
reply-started = C'est parti !

reply-seat-taken = La place est à toi.
reply-seat-given = L'IA garde cette place pour de bon.
reply-left-table = Tu as quitté la table.
reply-left-game = Tu as quitté la partie. Une IA prend ta place.
reply-ended = La table est fermée.
reply-resumed = La partie reprend.

reply-table-moved = La table est en bas de la discussion.
reply-hand-is-above = Ta main se trouve plus haut dans ce MP. **{ button-my-hand }**, sur la table, l'ouvre aussi.
reply-dms-closed = Je ne peux pas t'écrire en MP, alors voici tes cartes. **{ button-my-hand }** les rouvre.
reply-dms-closed-aloud = <@{ $user }>, je ne peux pas t'écrire en MP. Appuie sur **{ button-my-hand }** dans <#{ $channel }> pour voir tes cartes ({ $game }).
reply-no-files = Il me faut la permission Joindre des fichiers pour envoyer ça ici. La modération peut me la donner.
reply-silence = { $why ->
     [not_installed] La partie continue en silence : ce bot a été installé sans son module vocal.
     [host_not_in_voice] La partie continue en silence : l'hôte n'est pas dans un salon vocal.
     [no_permission] La partie continue en silence : il me faut les permissions Se connecter et Parler dans le salon vocal de l'hôte.
     [busy] La partie continue en silence : une autre table occupe la seule connexion vocale du serveur.
    *[failed] La partie continue en silence : je n'ai pas pu me connecter au salon vocal.
    }

reply-erased = C'est fait : j'ai effacé tout ce qui te concerne. Si tu rejoues, tu repars de zéro.
reply-kept = Rien n'a été effacé.
reply-former-player = Anonyme
