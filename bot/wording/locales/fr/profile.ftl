profile-heading = Ton profil
    .note = Personne d'autre ne le voit. Tes changements s'appliquent aussitôt à tes tables.
profile-name = **Nom :** { $name }
profile-name-from-discord = **Nom :** { $name } (celui de Discord)
profile-picture = **Avatar :** { $picture }
profile-backs = **Dos des cartes :** { $backs }
profile-hand = { $by_dm ->
     [yes] **Ta main :** en MP et dans le salon
    *[no] **Ta main :** dans le salon, sous **{ button-my-hand }**
    }
profile-about-text-only = Le texte seul remplace les images par des mots, pour les lecteurs d'écran.

profile-change-name = Changer de nom
profile-use-discord-name = Mon nom Discord
profile-names-used = Tes anciens noms
profile-show-pictures = Avatar
profile-show-backs = Dos des cartes
profile-done = Retour au profil
profile-switch-by_dm = { $is_on ->
     [yes] Main en MP : oui
    *[no] Main en MP : non
    }
profile-switch-four_colours = { $is_on ->
     [yes] Jeu 4 couleurs : oui
    *[no] Jeu 4 couleurs : non
    }
profile-switch-text_only = { $is_on ->
     [yes] Texte seul : oui
    *[no] Texte seul : non
    }
profile-switch-tips = { $is_on ->
     [yes] Astuces : oui
    *[no] Astuces : non
    }
profile-switch-forced_moves = { $is_on ->
     [yes] Coups forcés auto : oui
    *[no] Coups forcés auto : non
    }
profile-switch-invitations = { $is_on ->
     [yes] Invitations : oui
    *[no] Invitations : non
    }
profile-name-form = Ton nom à la table
    .hint = Dans n'importe quelle langue, émojis compris

profile-sheet-alt = Une planche où choisir : { $names }.
profile-pictures-heading = Ton avatar
profile-pick-picture = Choisis un avatar
profile-backs-heading = Le dos de tes cartes
    .note = La table prend celui de l'hôte. Ta main garde le tien.
profile-back-in-game = { $game } : **{ $back }**
profile-pick-game = Pour quel jeu ?
profile-all-games = Pour tous les jeux
profile-pick-back = Choisis un dos de carte

forget-question =
    ### Effacer tout ce qui te concerne ?
    Sur tous les serveurs, cela va :
    - te retirer de tes parties en cours, où une IA prendra ta place
    - effacer ton profil, tes stats, tes cotes et tes parties en MP
    - ôter ton nom des parties enregistrées, que les autres conservent
    {"**"}C'est irréversible.** Les messages déjà sur Discord y restent, tout comme une exclusion sur un serveur.
forget-erase = Tout effacer
forget-keep = Tout garder
