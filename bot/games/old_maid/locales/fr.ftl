old-maid-blurb = Tire une carte, pose tes paires, et ne finis pas avec la Pouilleuse.
old-maid-score = { $count ->
     [one] { $count } Pouilleuse
    *[other] { $count } Pouilleuses
    }
old-maid-aim = { $count ->
     [1] Ne garde pas la Pouilleuse
    *[other] Jusqu'à { old-maid-score }
    }
old-maid-rules =
    Chaque carte a sa jumelle, sauf la **Pouilleuse**. Ne finis pas avec elle !
    - Tes paires se posent toutes seules, dès la donne puis au fil du jeu.
    - À ton tour, **tire une carte** dans la main qu'on te tend face cachée. Il n'y a que vous deux qui la voyez.
    - Puis ta main est mélangée et tendue à la personne suivante.
    - Plus de cartes ? Tu es **à l'abri**.
    { $count ->
         [1] Qui finit avec la Pouilleuse perd, et tous les autres gagnent.
        *[other] On enchaîne les manches jusqu'à ce que quelqu'un finisse { $count } fois avec elle. Qui en a le moins gagne.
    }

old-maid-option-maids_to_end = Limite de Pouilleuses
    .help = La partie finit quand quelqu'un en a autant
old-maid-option-deck = Thème
    .help = Les images sur les cartes
    .animals = animaux
    .transportation = transports
    .household = maison
    .music = musique

old-maid-button-take = Tirer la carte { $position }
old-maid-prompt-take = { $whom ->
     [you] Tire une de tes cartes.
    *[other] Tire une carte chez { $whom }.
    }
old-maid-prompt-last = { $whom ->
     [you] Tire ta dernière carte.
    *[other] Tire la dernière chez { $whom }.
    }

old-maid-tip-take = Les cartes sont face cachée : prends n'importe laquelle. Les paires se posent toutes seules.
old-maid-tip-maid = La Pouilleuse n'a pas de jumelle. Croise les doigts pour qu'on te la prenne !
old-maid-tip-safe = Qui n'a plus de cartes est à l'abri. La dernière personne en jeu a la Pouilleuse.

old-maid-card-count = { $cards ->
     [one] { $cards } carte
    *[other] { $cards } cartes
    }
old-maid-shown-offer = { $who ->
     [you] Tu tends { old-maid-card-count }, face cachée.
    *[other] { $who } tend { old-maid-card-count }, face cachée.
    }
old-maid-shown-hand = Ta main : { $cards }.
old-maid-shown-seat = { Who } : { $facts }.
old-maid-fact-holds = { $cards ->
     [0] à l'abri
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = paires : { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture } deux fois
    }

old-maid-card-spelled = la carte { $picture }
old-maid-card-maid = la Pouilleuse { $symbol }
old-maid-told-dealt = Les paires de la donne sont posées.
old-maid-told-took = { Who-a-whom } pris { $card }{ to-whom }.
old-maid-told-took-unseen = { Who-a-whom } pris une carte{ to-whom }.
old-maid-told-paired = { Who-a-whom } pris { $card }{ to-whom }. Une paire !
old-maid-told-paired-unseen = { Who-a-whom } pris une carte{ to-whom } et fait une paire avec { $card }.
old-maid-told-safe = { $who ->
     [you] Tu es à l'abri !
    *[other] { $who } est à l'abri !
    }
old-maid-told-all-safe = { $you ->
     [yes] { $group } êtes à l'abri !
    *[no] { $group } sont à l'abri !
    }
old-maid-outcome = { Who-a } fini avec la Pouilleuse !

old-maid-preset-single-hand = Une seule manche
