old-maid-title = Peppa Tencia
old-maid-drawn-goal = { $count ->
     [1] Non restare con lei
    *[other] Si finisce a { $count } Peppe
    }
old-maid-drawn-safe = In salvo!
old-maid-drawn-you-offer = Si pesca da te
old-maid-drawn-offers = Si pesca da { $name }
old-maid-drawn-took = Preso a { $name }
old-maid-drawn-took-card = Preso { $card }
old-maid-drawn-paired = Coppia { $card }
old-maid-drawn-loser = { $name } ha la Peppa!
old-maid-drawn-took-yours = Ti prende { $card }
old-maid-drawn-paired-yours = Coppia col tuo { $card }
