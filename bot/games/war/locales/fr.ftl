war-blurb = La plus forte carte l'emporte, et à égalité, bataille ! Pur hasard, gros suspense.
war-score = { $count ->
     [one] { $count } carte
    *[other] { $count } cartes
    }
war-aim = Rafle les 52 cartes
war-rules =
    Tu as la moitié du paquet, face cachée, et ton adversaire aussi. Rafle les 52 cartes pour gagner.
    - Appuie sur **{ war-button-flip }** pour montrer ta carte du dessus. La plus forte prend les deux. L'as bat tout, et la couleur ne compte pas.
    - À égalité, c'est la **bataille** : vous posez { war-score } face cachée, puis en retournez une autre. La plus forte prend tout, et une nouvelle égalité relance la bataille.
    - À court de cartes en pleine bataille ? Ta dernière se bat pour toi.
    Une partie dure des centaines de duels. **{ war-button-run-to-war }** joue pour toi jusqu'à une égalité, et **{ war-button-run-to-end }** jusqu'au bout de la partie. Ça ne vaut que pour tes cartes, et **{ button-stop }** te rend la main.

war-option-face_down = Cartes face cachée
    .help = Les cartes posées face cachée dans une bataille

war-button-flip = Retourner
war-button-run-to-war = Jusqu'à la bataille
war-button-run-to-end = Jusqu'à la fin
war-prompt-flip = Laisse filer, ou retourne.
war-prompt-fight = Bataille ! Retourne.
war-prompt-length = Compte une minute ou deux.
war-running-to-war = { $who ->
     [you] Tu joues en auto jusqu'à la bataille.
    *[other] { $who } joue en auto jusqu'à la bataille.
    }
war-running-to-end = { $who ->
     [you] Tu joues en auto jusqu'à la fin.
    *[other] { $who } joue en auto jusqu'à la fin.
    }

war-tip-flip = Une carte retournée de chaque côté, et la plus forte prend les deux. L'as bat tout.
war-tip-war = À égalité, bataille : on pose { war-score } face cachée, et la suivante décide de tout.
war-tip-run = Une partie dure des centaines de duels. **{ war-button-run-to-end }** joue pour toi.

war-kind = { $wars ->
     [1] bataille
     [2] double bataille
     [3] triple bataille
    *[other] bataille × { $wars }
    }
war-shown-battle = { $wars ->
     [0] Duel { $number }.
    *[other] Duel { $number } : { war-kind }.
    }
war-shown-laid = { Who-a } retourné { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
     [1] { $card } sur { $down } carte cachée
    *[other] { $card } sur { $down } cartes cachées
    }
war-shown-flips = { $earlier }, puis { $flip }
war-shown-taken = { Who-a } pris { war-score }.
war-shown-seat = { Who } : { war-score }.

war-told-flipped = { $down ->
     [0] { Who-a } retourné { $card }.
     [1] { Who-a } posé { $down } carte cachée et retourné { $card }.
    *[other] { Who-a } posé { $down } cartes cachées et retourné { $card }.
    }
war-told-tied = { $wars ->
     [1] Bataille !
     [2] Double bataille !
     [3] Triple bataille !
    *[other] Bataille × { $wars } !
    }
war-told-won = { $wars ->
     [0] { Who-a } gagné avec { $high } contre { $low }, et pris { $count } cartes.
    *[other] { Who-a } gagné la { war-kind } avec { $high } contre { $low }, et pris { $count } cartes.
    }

war-length = { $battles ->
     [one] { $battles } duel
    *[other] { $battles } duels
    } et { $wars ->
     [one] { $wars } bataille
    *[other] { $wars } batailles
    }
war-outcome = { Who-a } raflé toutes les cartes, après { war-length }.
war-outcome-tie = Plus de cartes d'aucun côté, en pleine égalité, après { war-length }.
war-ending-last-battle = Voici le dernier duel. { $laid }
war-ending-peak = { Who-a } eu jusqu'à { war-score }.
