## Hearts

hearts-title = Kierki
hearts-drawn-goal = Do { $score }, wygrywa najniższy
hearts-drawn-goal-single = Wygrywa najniższy wynik
hearts-drawn-pass = { $way ->
     [left] Przekaż w lewo
     [right] Przekaż w prawo
    *[across] Naprzeciw
    }
hearts-drawn-to = Dostaje: { $name }
hearts-drawn-broken = Kiery otwarte
hearts-drawn-unbroken = Kiery zamknięte
hearts-drawn-from = Od: { $name }
hearts-drawn-gave = Oddane
hearts-drawn-passed = Przekazuje { $count }
hearts-drawn-moon = Księżyc!
hearts-drawn-shot = { $name } zestrzeliwuje księżyc!
hearts-drawn-took-queen = { $name } bierze damę
