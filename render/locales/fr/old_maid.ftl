old-maid-title = Pouilleux
old-maid-drawn-goal = { $count ->
     [1] Ne la garde pas !
    *[other] Fin à { $count } Pouilleuses
    }
old-maid-drawn-safe = À l'abri !
old-maid-drawn-you-offer = Tu tends ton jeu
old-maid-drawn-offers = { $name } tend son jeu
old-maid-drawn-took = Pris à { $name }
old-maid-drawn-took-card = A pris { $card }
old-maid-drawn-paired = Paire { $card }
old-maid-drawn-loser = { $name } a la Pouilleuse !
old-maid-drawn-took-yours = T'a pris { $card }
old-maid-drawn-paired-yours = Paire avec ta carte { $card }
