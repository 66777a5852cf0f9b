concentration-blurb = Retourne deux cartes, retiens ce que tu vois et trouve le plus de paires.
concentration-score = { $count ->
     [one] { $count } paire
    *[other] { $count } paires
    }
concentration-aim = Trouve le plus de paires
concentration-rules =
    { $cards } cartes sont face cachée : { concentration-score } à trouver.
    - À ton tour, retourne **deux cartes** par leur numéro, l'une après l'autre.
    - Si elles sont **identiques**, tu gardes la paire et tu rejoues.
    - Sinon, le tour passe. Elles restent visibles jusqu'à la carte suivante : regarde bien.
    - Les cartes ne bougent jamais, et tu peux en retourner une déjà vue.
    Quand le plateau est vide, la personne qui a le plus de paires gagne.

concentration-option-pairs = Paires
    .help = Le nombre de paires sur le plateau
concentration-option-deck = Thème
    .help = Les images sur les cartes
    .alphabet = alphabet
    .numbers = nombres
    .animals = animaux
    .transportation = transports
    .household = maison
    .music = musique

concentration-button-card = Carte { $position }
concentration-button-face-up = Carte { $position } : { $picture }
concentration-button-taken = Carte { $position } : prise
concentration-button-symbol = « { $symbol } »
concentration-menu = Retourne une carte de { $first } à { $last }

concentration-prompt-flip = Retourne une carte.
concentration-prompt-again = Une paire ! Rejoue.
concentration-prompt-second = Trouve l'autre { $picture }.
concentration-prompt-second-spelled = Trouve sa jumelle.

concentration-tip-match = Retourne deux cartes. Si elles sont identiques, tu gardes la paire et tu rejoues.
concentration-tip-remember = Si tu rates, les cartes sont remises face cachée sans bouger : retiens où elles sont.
concentration-tip-most = Quand le plateau est vide, la personne qui a le plus de paires gagne.

concentration-card-at = la { $position } ({ $picture })
concentration-shown-face-up = Face visible : { $cards }.
concentration-shown-face-down = Face cachée : { $positions }.
concentration-run = { $first } à { $last }
concentration-shown-score = { Who } : { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who } : { concentration-score }.
    *[other] { Who } : { concentration-score } ({ $pairs }).
    }

concentration-told-matched = { Who-a } associé les cartes { $pairs }.
concentration-told-flipped = { $count ->
     [0] { Who-a } retourné { $card }.
    *[other] { Who-a } associé les cartes { $pairs }, puis retourné { $card }.
    }
concentration-told-missed = { $count ->
     [0] { Who-a } raté avec { $cards }.
    *[other] { Who-a } associé les cartes { $pairs }, puis raté avec { $cards }.
    }

concentration-outcome = { Who-a } pris la dernière paire : { $picture }.
concentration-ending-found = { $who ->
     [you] Tes paires : { $pairs }.
    *[other] { $who } a trouvé : { $pairs }.
    }

concentration-hint = Retourne la carte { $position }.
concentration-why-known = Tu as vu { $picture } en { $first } et en { $second }.
concentration-why-new = Aucune paire connue, alors tente une nouvelle carte : il en reste { $count } à découvrir.
concentration-why-old = Oui, une carte déjà vue : une nouvelle aiderait plus l'adversaire que toi.

concentration-preset-quick = Rapide : { $pairs } paires
