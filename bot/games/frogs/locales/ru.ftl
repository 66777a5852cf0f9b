frogs-blurb = Бери взятки, а с каждой — скрытую лягушку. Главный улов — десятки и пятёрки.
frogs-rated = На рейтинг идут игры до 100 и больше, без команд.
frogs-score =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
frogs-aim =
    Игра до { $count ->
        [one] { $count } очка
        [few] { $count } очков
       *[many] { $count } очков
    }
frogs-value-list = Очки: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = валет пик = { $count }
frogs-rules-play =
    Забирай карты, которые приносят очки. Двойки треф и бубен убраны. У каждого по десять карт, и ещё десять лежат в пруду рубашкой вверх: это **лягушки**.
    - Один игрок заходит с любой карты, остальные кладут по одной. Это **взятка**.
    - Ходить нужно **в масть захода**. Если её нет, клади что угодно.
    - Берёт **старшая карта в масти захода**. Туз старше всех; другие масти не берут никогда.
    - Взявший получает очки за эти четыре карты и верхнюю лягушку, а затем заходит сам.
    - { $values } Остальные карты очков не дают.
frogs-rules-teams = - Игрок напротив — твой **напарник**, счёт у вас общий.
frogs-rules-winning =
    Совет: десятка дороже всех, но её легко побить, так что выбирай момент.
    После десятой взятки карты раздают заново, а счёт сохраняется. Кто первым наберёт { frogs-score }, побеждает, даже посреди раздачи.
frogs-option-winning_score = Очки для победы
    .help = До скольких очков идёт игра
frogs-option-teams = Команды
    .help = Сидящие напротив играют в паре, счёт общий
frogs-option-spade_jack_penalty = Штраф за валета пик
    .help = Валет пик стоит -10
frogs-button-worth = { $card } ({ frogs-score })
frogs-tip-lead = Остальные должны ходить в масть твоей карты, и старшая в ней берёт взятку.
frogs-tip-follow = Если есть масть захода, ходи в неё. Старшая карта этой масти берёт взятку.
frogs-tip-discard = Другая масть не берёт никогда, а её очки достаются тому, чья взятка.
frogs-tip-points = Взятка приносит очки за свои карты и скрытую лягушку. Дороже всего десятки и пятёрки.
frogs-tip-partner = С игроком напротив у тебя общий счёт, так что подкладывай очки в его взятки.
frogs-tip-spade-jack = Кто заберёт валета пик, теряет 10 очков.
frogs-shown-partners = { $group }, напарники: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond =
    В пруду { $count ->
        [one] { $count } лягушка
        [few] { $count } лягушки
       *[many] { $count } лягушек
    }, по одной на каждую оставшуюся взятку.
frogs-told-catch = { who-takes } взятку и лягушку ({ $card }): { frogs-score }.
frogs-outcome = { who-takes } последнюю взятку и лягушку ({ $card }): { frogs-score }.
frogs-hint = Положи { $card }.
frogs-why-only-card = Больше ходить нечем.
frogs-why-takes =
    Эту карту никто не побьёт, так что ты заберёшь { $count ->
        [0] лягушку.
       *[other] не меньше чем { frogs-score } и лягушку.
    }
frogs-why-tries =
    Шанс на взятку есть: у других не больше { $count ->
        [one] { $count } карты
        [few] { $count } карт
       *[many] { $count } карт
    } этой масти старше твоей.
frogs-why-partner =
    Взятка пока у { $whom ->
        [you] тебя
       *[other] напарника ({ $whom })
    }, так что { $count ->
        [0] не перебивай.
       *[other] подложи { frogs-score }.
    }
frogs-why-partner-pays =
    Взятка пока у { $whom ->
        [you] тебя
       *[other] напарника ({ $whom })
    }, так что команда потеряет { frogs-score }. Но держать эту карту ещё хуже.
frogs-why-let-go = Уступи эту взятку: она пока у { whom }.
frogs-why-cannot-win = Эту взятку тебе не взять: она пока у { whom }.
frogs-why-gives =
    С этой картой ты { $count ->
        [0] ничего не отдаёшь.
       *[other] отдаёшь { frogs-score }.
    }
frogs-why-gives-but-keeps =
    С этой картой ты { $count ->
        [0] ничего не отдаёшь и
       *[other] отдаёшь { frogs-score }, зато
    } бережёшь { $card } на потом.
frogs-why-costs = Эта карта отнимет у взявшего { frogs-score }.
frogs-why-costs-but-keeps = Эта карта отнимет у взявшего { frogs-score }, а { $card } ты сбережёшь на потом.
frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Быстрая игра до { $winning_score }
