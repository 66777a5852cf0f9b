## Hearts

hearts-title = Cuori
hearts-drawn-goal = Vince il minimo, fine a { $score }
hearts-drawn-goal-single = Vince chi ha meno punti
hearts-drawn-pass = { $way ->
     [left] Passa a sinistra
     [right] Passa a destra
    *[across] Passa di fronte
    }
hearts-drawn-to = a { $name }
hearts-drawn-broken = Cuori spezzati
hearts-drawn-unbroken = Cuori intatti
hearts-drawn-from = Da { $name }
hearts-drawn-gave = Passate
hearts-drawn-passed = Ne passa { $count }
hearts-drawn-moon = Cappotto!
hearts-drawn-shot = { $name } fa cappotto!
hearts-drawn-took-queen = La donna va a { $name }
