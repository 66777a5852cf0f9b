## Hearts

hearts-title = Corazones
hearts-drawn-goal = Gana el menor, fin a { $score }
hearts-drawn-goal-single = Gana quien menos sume
hearts-drawn-pass = { $way ->
     [left] A la izquierda
     [right] A la derecha
    *[across] Al frente
    }
hearts-drawn-to = para { $name }
hearts-drawn-broken = Corazones rotos
hearts-drawn-unbroken = Sin romper
hearts-drawn-from = De { $name }
hearts-drawn-gave = Pasaste
hearts-drawn-passed = Pasó { $count }
hearts-drawn-moon = ¡Alcanzó la luna!
hearts-drawn-shot = ¡{ $name } alcanzó la luna!
hearts-drawn-took-queen = { $name } se llevó la reina
