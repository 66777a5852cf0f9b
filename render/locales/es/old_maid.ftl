old-maid-title = Solterona
old-maid-drawn-goal = { $count ->
     [1] No te quedes con ella
    *[other] Hasta { $count } Solteronas
    }
old-maid-drawn-safe = ¡A salvo!
old-maid-drawn-you-offer = Ofreces tú
old-maid-drawn-offers = Ofrece { $name }
old-maid-drawn-took = Robó a { $name }
old-maid-drawn-took-card = Robó { $card }
old-maid-drawn-paired = Pareja de { $card }
old-maid-drawn-loser = ¡{ $name } tiene la Solterona!
old-maid-drawn-took-yours = Te robó { $card }
old-maid-drawn-paired-yours = Pareja con tu { $card }
