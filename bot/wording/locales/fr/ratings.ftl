rating-unrated-lobby = **Hors cote :** ta cote ne bougera pas.
rating-unrated-result = Cette partie n'a pas compté pour la cote.
rating-hint-free = { $is_rated ->
     [yes] Ce conseil est offert. Si tu en prends un autre, cette partie ne pourra pas faire monter ta cote.
    *[no] Ce conseil est offert. Si tu en prends un autre, gagner ne comptera pas comme victoire contre une IA.
    }
rating-hint-costs = { $is_rated ->
     [yes] Avec des conseils, cette partie ne peut ni faire monter ta cote ni compter comme victoire contre une IA. Une défaite compte toujours.
    *[no] Avec des conseils, gagner ne comptera pas comme victoire contre une IA.
    }
rating-removed-leader = { $name } a retiré une personne qui menait, et compte donc comme finissant derrière elle.
