old-maid-title = Старая дева
old-maid-drawn-goal =
    { $count ->
        [1] Не останься с ней
       *[other]
            До { $count ->
                [one] { $count } Старой девы
                [few] { $count } Старых дев
               *[many] { $count } Старых дев
            }
    }
old-maid-drawn-safe = Ура!
old-maid-drawn-you-offer = Тянут у тебя
old-maid-drawn-offers = Карты: { $name }
old-maid-drawn-took = { $name } даёт карту
old-maid-drawn-took-card = Взято: { $card }
old-maid-drawn-paired = Пара { $card }
old-maid-drawn-loser = Старую деву держит { $name }!
old-maid-drawn-took-yours = Берёт у тебя { $card }
old-maid-drawn-paired-yours = Пара с твоей { $card }
