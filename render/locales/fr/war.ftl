war-title = Bataille
war-drawn-goal = Rafle les 52 cartes
war-drawn-tie = Égalité ? Bataille !
war-drawn-cards = { $count ->
     [one] { $count } carte
    *[other] { $count } cartes
    }
war-drawn-battle = Duel { $number }
war-drawn-war = { $depth ->
     [1] Bataille !
     [2] Double bataille !
     [3] Triple bataille !
    *[other] Bataille × { $depth } !
    }
war-drawn-flipped = { $down ->
     [0] Retourné { $card }
    *[other] Posé { $down }, puis { $card }
    }
war-drawn-took = A pris { war-drawn-cards }
war-drawn-chart = { $count ->
     [one] Les paquets sur { $count } duel
    *[other] Les paquets sur { $count } duels
    }
war-drawn-lost = { $count ->
     [1] A perdu { $card }
    *[other] A perdu { $count } cartes
    }
