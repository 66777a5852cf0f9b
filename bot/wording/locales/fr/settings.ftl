settings-heading = Règles maison
    .note = Pour tout le serveur. Les tables ouvertes gardent leurs options, mais suivent la langue et la règle des noms.
settings-section-games = Jeux
settings-section-people = Membres
settings-start-anywhere = { $threads ->
     [yes] Les parties se lancent dans n'importe quel salon, chacune dans son fil.
    *[no] Les parties se lancent dans n'importe quel salon.
    }
settings-start-in = { $threads ->
     [yes] Les parties se lancent dans { $channels }, chacune dans son fil.
    *[no] Les parties se lancent dans { $channels }.
    }
settings-pick-channels = Salons de jeu
settings-allow-anywhere = Tous les salons
settings-threads = { $is_on ->
     [yes] Un fil par partie : oui
    *[no] Un fil par partie : non
    }
settings-pick-game = Options par défaut

settings-standard = options standard
settings-changed = { $count ->
     [one] { $count } option modifiée
    *[other] { $count } options modifiées
    }

settings-defaults-heading = Règles maison : { $game }
    .note = Les nouvelles tables partent de ces options. L'hôte peut les changer.
settings-reset = Réinitialiser ce jeu
settings-done = Retour aux règles
