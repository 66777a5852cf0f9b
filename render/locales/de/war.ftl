war-title = Krieg
war-drawn-goal = Hol alle 52 Karten
war-drawn-tie = Gleichstand heißt Krieg
war-drawn-cards = { $count ->
     [one] { $count } Karte
    *[other] { $count } Karten
    }
war-drawn-battle = Duell { $number }
war-drawn-war = { $depth ->
     [1] Krieg!
     [2] Doppelkrieg!
    *[other] Krieg × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Zeigt { $card }
    *[other] { $down } verdeckt, dann { $card }
    }
war-drawn-took = Holt { war-drawn-cards }
war-drawn-chart = { $count ->
     [one] Die Stapel über { $count } Duell
    *[other] Die Stapel über { $count } Duelle
    }
war-drawn-lost = { $count ->
     [1] Verliert { $card }
    *[other] Verliert { $count } Karten
    }
