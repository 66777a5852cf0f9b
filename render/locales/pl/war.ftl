war-title = Wojna
war-drawn-goal = Zdobądź 52 karty
war-drawn-tie = Remis to wojna
war-drawn-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
war-drawn-battle = Bitwa { $number }
war-drawn-war =
    { $depth ->
        [1] Wojna!
        [2] Podwójna wojna!
        [3] Potrójna wojna!
       *[other] Wojna × { $depth }!
    }
war-drawn-flipped =
    { $down ->
        [0] Odkrywa { $card }
       *[other] { $down } w ciemno i { $card }
    }
war-drawn-took =
    Bierze { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
war-drawn-chart =
    Stosy w { $count ->
        [one] { $count } bitwie
        [few] { $count } bitwach
       *[many] { $count } bitwach
    }
war-drawn-lost = { $count ->
     [1] Traci { $card }
    *[other] Traci karty: { $count }
    }
