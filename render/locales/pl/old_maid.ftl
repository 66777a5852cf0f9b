old-maid-title = Stara panna
old-maid-drawn-goal =
    { $count ->
        [1] Nie zostań z nią
       *[other] Do { $count } Starych panien
    }
old-maid-drawn-safe = Uff!
old-maid-drawn-you-offer = Twoje karty
old-maid-drawn-offers = { $name } podsuwa
old-maid-drawn-took = Karta od: { $name }
old-maid-drawn-took-card = Bierze { $card }
old-maid-drawn-paired = Para { $card }
old-maid-drawn-loser = { $name } ma Starą pannę!
old-maid-drawn-took-yours = Bierze ci { $card }
old-maid-drawn-paired-yours = Para z twojej { $card }
