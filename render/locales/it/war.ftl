war-title = Guerra
war-drawn-goal = Prendi le 52 carte
war-drawn-tie = Pari? È guerra!
war-drawn-cards = { $count ->
     [one] { $count } carta
    *[other] { $count } carte
    }
war-drawn-battle = Battaglia { $number }
war-drawn-war = { $depth ->
     [1] Guerra!
     [2] Doppia guerra!
     [3] Tripla guerra!
    *[other] Guerra × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Girato { $card }
    *[other] { $down } giù, poi { $card }
    }
war-drawn-took = Ha preso { war-drawn-cards }
war-drawn-chart = { $count ->
     [one] I mazzi in { $count } battaglia
    *[other] I mazzi in { $count } battaglie
    }
war-drawn-lost = { $count ->
     [1] Ha perso { $card }
    *[other] Ha perso { $count } carte
    }
