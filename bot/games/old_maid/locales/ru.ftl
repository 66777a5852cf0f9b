old-maid-blurb = Тяни карту, сбрасывай пары и не останься со Старой девой.
old-maid-score =
    { $count ->
        [one] { $count } Старая дева
        [few] { $count } Старые девы
       *[many] { $count } Старых дев
    }
old-maid-aim =
    { $count ->
        [1] Не останься с ней
       *[other]
            Игра до { $count ->
                [one] { $count } Старой девы
                [few] { $count } Старых дев
               *[many] { $count } Старых дев
            }
    }
old-maid-rules =
    Пара есть у каждой карты, кроме **Старой девы**. Не останься с ней!
    - Твои пары сбрасываются сами: и после раздачи, и по ходу игры.
    - В свой ход **вытяни одну карту** у соседа вслепую. Что это за карта, увидите только вы двое.
    - Затем твои карты перемешиваются, и следующий игрок тянет у тебя.
    - Кончились карты — ты **в безопасности**.
    { $count ->
        [1] Кто останется со Старой девой, проигрывает, а все остальные побеждают.
       *[other]
            Раздачи идут, пока кто-нибудь не останется с ней { $count ->
                [one] { $count } раз
                [few] { $count } раза
               *[many] { $count } раз
            }. Побеждает тот, у кого меньше Старых дев.
    }
old-maid-option-maids_to_end = Лимит Старых дев
    .help = Игра идёт, пока кто-то не наберёт столько
old-maid-option-deck = Колода
    .help = Картинки на картах
    .animals = животные
    .transportation = транспорт
    .household = дом
    .music = музыка
old-maid-button-take = Тянуть карту { $position }
old-maid-prompt-take =
    { $whom ->
        [you] Вытяни одну из своих карт.
       *[other] Тяни у игрока { $whom }.
    }
old-maid-prompt-last =
    { $whom ->
        [you] Возьми свою последнюю карту.
       *[other] Тяни последнюю у игрока { $whom }.
    }
old-maid-tip-take = Карты закрыты, так что тяни любую. Пары сбрасываются сами.
old-maid-tip-maid = У Старой девы нет пары. Надейся, что её вытянет следующий игрок!
old-maid-tip-safe = У кого кончились карты, тот в безопасности. Последний остаётся со Старой девой.
old-maid-card-count =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }
old-maid-shown-offer =
    { $who ->
        [you] Ты протягиваешь
       *[other] { $who } протягивает
    } { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    } рубашкой вверх.
old-maid-shown-hand = Твои карты: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds =
    { $cards ->
        [0] в безопасности
       *[other] { old-maid-card-count }
    }
old-maid-fact-paired = пары: { $pairs }
old-maid-fact-pair =
    { $count ->
        [1] { $picture }
       *[other] { $picture } дважды
    }
old-maid-card-spelled = карту «{ $picture }»
old-maid-card-maid = Старую деву { $symbol }
old-maid-who-takes =
    { $who ->
        [you] Ты тянешь
       *[other] { $who } тянет
    }
old-maid-told-dealt = Пары с раздачи сброшены.
old-maid-told-took = { old-maid-who-takes } { $card } у { whom }.
old-maid-told-took-unseen = { old-maid-who-takes } карту у { whom }.
old-maid-told-paired = { old-maid-who-takes } { $card } у { whom }. Пара!
old-maid-told-paired-unseen =
    { old-maid-who-takes } { $card } у { whom } и { $who ->
        [you] сбрасываешь
       *[other] сбрасывает
    } пару.
old-maid-told-safe = { Who } в безопасности!
old-maid-told-all-safe = { $group } в безопасности!
old-maid-outcome =
    { $who ->
        [you] Ты остаёшься
       *[other] { $who } остаётся
    } со Старой девой!
old-maid-preset-single-hand = Одна раздача
