war-title = Guerra
war-drawn-goal = Leve as 52 cartas
war-drawn-tie = Empate dá guerra
war-drawn-cards = { $count ->
     [1] { $count } carta
    *[other] { $count } cartas
    }
war-drawn-battle = Batalha { $number }
war-drawn-war = { $depth ->
     [1] Guerra!
     [2] Guerra dupla!
     [3] Guerra tripla!
    *[other] Guerra × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Virou { $card }
    *[other] Pôs { $down }, virou { $card }
    }
war-drawn-took = { $count ->
     [1] Levou { $count } carta
    *[other] Levou { $count } cartas
    }
war-drawn-chart = { $count ->
     [1] Os montes em { $count } batalha
    *[other] Os montes em { $count } batalhas
    }
war-drawn-lost = { $count ->
     [1] Perdeu { $card }
    *[other] Perdeu { $count } cartas
    }
