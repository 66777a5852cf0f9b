war-title = Guerra
war-drawn-goal = Gana las 52 cartas
war-drawn-tie = Si hay empate, guerra
war-drawn-cards = { $count ->
     [one] { $count } carta
    *[other] { $count } cartas
    }
war-drawn-battle = Batalla { $number }
war-drawn-war = { $depth ->
     [1] ¡Guerra!
     [2] ¡Guerra doble!
     [3] ¡Guerra triple!
    *[other] ¡Guerra × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Sacó { $card }
    *[other] Tapó { $down }, sacó { $card }
    }
war-drawn-took = { $count ->
     [one] Ganó { $count } carta
    *[other] Ganó { $count } cartas
    }
war-drawn-chart = { $count ->
     [one] Los montones en { $count } batalla
    *[other] Los montones en { $count } batallas
    }
war-drawn-lost = { $count ->
     [1] Perdió { $card }
    *[other] Perdió { $count } cartas
    }
