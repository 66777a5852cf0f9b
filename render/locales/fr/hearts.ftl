## Hearts

hearts-title = Dame de pique
hearts-drawn-goal = Fin à { $score }, le moins gagne
hearts-drawn-goal-single = Le plus petit score gagne
hearts-drawn-pass = { $way ->
     [left] Passe à gauche
     [right] Passe à droite
    *[across] Passe en face
    }
hearts-drawn-to = à { $name }
hearts-drawn-broken = Cœurs ouverts
hearts-drawn-unbroken = Cœurs fermés
hearts-drawn-from = Reçu : { $name }
hearts-drawn-gave = Passé
hearts-drawn-passed = A passé { $count }
hearts-drawn-moon = Grand chelem !
hearts-drawn-shot = Grand chelem pour { $name } !
hearts-drawn-took-queen = { $name } a pris la dame
