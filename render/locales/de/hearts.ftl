## Hearts

hearts-title = Hearts
hearts-drawn-goal = Wenig gewinnt, bis { $score }
hearts-drawn-goal-single = Wenig Punkte gewinnen
hearts-drawn-pass = { $way ->
     [left] Nach links
     [right] Nach rechts
    *[across] Nach gegenüber
    }
hearts-drawn-to = an { $name }
hearts-drawn-broken = Herz gebrochen
hearts-drawn-unbroken = Herz gesperrt
hearts-drawn-from = Von { $name }
hearts-drawn-gave = Du gabst
hearts-drawn-passed = Gibt { $count } weiter
hearts-drawn-moon = Durchmarsch!
hearts-drawn-shot = Durchmarsch für { $name }!
hearts-drawn-took-queen = { $name } holt die Dame
