old-maid-title = Alte Jungfer
old-maid-drawn-goal = { $count ->
     [1] Werde sie los
    *[other] Bis { $count } Jungfern
    }
old-maid-drawn-safe = Gerettet!
old-maid-drawn-you-offer = Du bietest an
old-maid-drawn-offers = { $name } bietet an
old-maid-drawn-took = Zieht bei { $name }
old-maid-drawn-took-card = Zieht { $card }
old-maid-drawn-paired = Paar: { $card }
old-maid-drawn-loser = { $name } hat die Jungfer!
old-maid-drawn-took-yours = Zieht bei dir { $card }
old-maid-drawn-paired-yours = Paar mit deinem { $card }
