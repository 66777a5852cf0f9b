## Hearts

hearts-title = Copas
hearts-drawn-goal = Menos vence, fim em { $score }
hearts-drawn-goal-single = Vence quem faz menos
hearts-drawn-pass = { $way ->
     [left] Para a esquerda
     [right] Para a direita
    *[across] Para a frente
    }
hearts-drawn-to = para { $name }
hearts-drawn-broken = Copas quebrou
hearts-drawn-unbroken = Copas fechada
hearts-drawn-from = De { $name }
hearts-drawn-gave = Você deu
hearts-drawn-passed = Passou { $count }
hearts-drawn-moon = Acertou a lua!
hearts-drawn-shot = { $name } acertou a lua!
hearts-drawn-took-queen = { $name } levou a dama
