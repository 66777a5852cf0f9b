old-maid-title = Solteirona
old-maid-drawn-goal = { $count ->
     [1] Não fique com ela
    *[other] Até { $count } Solteironas
    }
old-maid-drawn-safe = A salvo!
old-maid-drawn-you-offer = Você oferece
old-maid-drawn-offers = { $name } oferece
old-maid-drawn-took = Tirou de { $name }
old-maid-drawn-took-card = Tirou { $card }
old-maid-drawn-paired = Par de { $card }
old-maid-drawn-loser = { $name } tem a Solteirona!
old-maid-drawn-took-yours = Tirou de você { $card }
old-maid-drawn-paired-yours = Par com a sua { $card }
