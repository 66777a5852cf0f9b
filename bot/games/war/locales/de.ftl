war-blurb = Die höhere Karte holt beide, und Gleichstand heißt Krieg. Reines Glück, großes Drama.
war-score = { $count ->
     [one] { $count } Karte
    *[other] { $count } Karten
    }
war-aim = Hol alle 52 Karten
war-rules =
    Ihr habt je die Hälfte der Karten, verdeckt. Wer alle 52 holt, gewinnt.
    - Mit **{ war-button-flip }** zeigst du deine oberste Karte. Die höhere holt beide. Das Ass ist am höchsten, Farben sind egal.
    - Gleichstand heißt **Krieg**: Ihr legt je { war-score } verdeckt und deckt eine weitere auf. Die höhere holt alles, bei Gleichstand geht der Krieg weiter.
    - Zu wenige Karten im Krieg? Deine letzte kämpft für dich.
    Ein Spiel hat Hunderte Duelle. **{ war-button-run-to-war }** deckt bis zum Gleichstand für dich auf, **{ war-button-run-to-end }** so lange, bis jemand gewinnt. Beides gilt nur für deine Seite, und **{ button-stop }** hält es an.

war-option-face_down = Verdeckte Karten
    .help = Wie viele Karten ihr im Krieg je verdeckt legt

war-button-flip = Aufdecken
war-button-run-to-war = Bis zum Krieg
war-button-run-to-end = Bis zum Ende
war-prompt-flip = Laufen lassen? Aufdecken?
war-prompt-fight = Deck auf und kämpfe!
war-prompt-length = Ein Lauf dauert 1 bis 2 Minuten.
war-running-to-war = { Who } spiel{ st } automatisch bis zum nächsten Krieg.
war-running-to-end = { Who } spiel{ st } automatisch bis zum Ende.

war-tip-flip = Ihr deckt je eine Karte auf, die höhere holt beide. Das Ass ist am höchsten.
war-tip-war = Gleichstand heißt Krieg: Ihr legt je { war-score } verdeckt, und die nächste offene entscheidet alles.
war-tip-run = Ein Spiel hat Hunderte Duelle. **{ war-button-run-to-end }** deckt für dich auf.

war-kind = { $wars ->
     [1] Krieg
     [2] Doppelkrieg
     [3] Dreifachkrieg
    *[other] { $wars }-fach-Krieg
    }
war-shown-battle = { $wars ->
     [0] Duell { $number }.
    *[other] Duell { $number }: { war-kind }.
    }
war-shown-laid = { Who } zeig{ st } { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
    *[other] { $card } (darunter { $down } verdeckt)
    }
war-shown-flips = { $earlier }, dann { $flip }
war-shown-taken = { Who } hol{ st } { war-score }.
war-shown-seat = { Who }: { war-score }.

war-told-flipped = { $down ->
     [0] { Who } deck{ st } { $card } auf.
    *[other] { Who } leg{ st } { $down } verdeckt und deck{ st } { $card } auf.
    }
war-told-tied = { war-kind }!
war-told-won = { $wars ->
     [0] { Who } gewinn{ st } mit { $high } gegen { $low } und hol{ st } { $count } Karten.
    *[other] { Who } gewinn{ st } den { war-kind } mit { $high } gegen { $low } und hol{ st } { $count } Karten.
    }

war-length = { $battles ->
     [one] { $battles } Duell
    *[other] { $battles } Duellen
    } und { $wars ->
     [one] { $wars } Krieg
    *[other] { $wars } Kriegen
    }
war-outcome = { Who } { hat } alle Karten, nach { war-length }.
war-outcome-tie = Beiden gehen bei Gleichstand die Karten aus, nach { war-length }.
war-ending-last-battle = Das letzte Duell: { $laid }
war-ending-peak = { $who ->
     [you] Dein Höchststand: { war-score }.
    *[other] Höchststand von { $who }: { war-score }.
    }
