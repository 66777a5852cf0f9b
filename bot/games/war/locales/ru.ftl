war-blurb = Старшая карта забирает обе, а равные спорят. Чистая удача, сплошная драма.
war-score =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
war-cards-accusative =
    { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
war-aim = Забери все 52 карты
war-rules =
    У каждого по полколоды рубашкой вверх. Чтобы победить, забери все 52 карты.
    - Нажми **{ war-button-flip }**, чтобы показать верхнюю карту. Старшая забирает обе. Туз старше всех, масти не важны.
    - Равные карты — это **спор**: каждый кладёт { war-cards-accusative } втёмную и открывает ещё одну. Старшая забирает всё, а если они опять равны, спор повторяется.
    - Не хватает карт на спор? За тебя сражается последняя.
    В игре сотни ходов. Кнопка **{ war-button-run-to-war }** ходит за тебя до равных карт, а **{ war-button-run-to-end }** — до чьей-то победы. Обе играют только за тебя, а **{ button-stop }** их останавливает.
war-option-face_down = Карты втёмную
    .help = Сколько карт каждый кладёт втёмную в споре
war-button-flip = Открыть
war-button-run-to-war = Авто до спора
war-button-run-to-end = Авто до конца
war-prompt-flip = Включи авто или открой.
war-prompt-fight = Спор! Открывай карту!
war-prompt-length = Авто — это минута-две.
war-running-to-war =
    { $who ->
        [you] У тебя
       *[other] У игрока { $who }
    } автоигра до спора.
war-running-to-end =
    { $who ->
        [you] У тебя
       *[other] У игрока { $who }
    } автоигра до конца.
war-tip-flip = Каждый открывает карту, и старшая забирает обе. Туз старше всех.
war-tip-war = Равные карты — это спор: каждый кладёт { war-cards-accusative } втёмную, а следующая решает всё.
war-tip-run = В игре сотни ходов. Кнопка **{ war-button-run-to-end }** сделает их за тебя.
war-kind =
    { $wars ->
        [1] спор
        [2] двойной спор
        [3] тройной спор
       *[other] { $wars }-кратный спор
    }
war-shown-battle =
    { $wars ->
        [0] Бой { $number }.
       *[other] Бой { $number }: { war-kind }.
    }
war-shown-laid = { who-flips } { $flips }.
war-shown-flip =
    { $down ->
        [0] { $card }
       *[other] { $card } (и { $down } втёмную)
    }
war-shown-flips = { $earlier }, затем { $flip }
war-shown-taken = { who-takes } { war-cards-accusative }.
war-shown-seat = { Who }: { war-score }.
war-told-flipped =
    { $down ->
        [0] { who-flips }
       *[other]
            { $who ->
                [you] Ты кладёшь { $down } втёмную и открываешь
               *[other] { $who } кладёт { $down } втёмную и открывает
            }
    } { $card }.
war-told-tied =
    { $wars ->
        [1] Спор!
        [2] Двойной спор!
        [3] Тройной спор!
       *[other] { $wars }-кратный спор!
    }
war-told-won =
    { who-flips } { $high }, { $who ->
        [you] бьёшь
       *[other] бьёт
    } { $low }{ $wars ->
        [0] { "" }
       *[other]
            , { $who ->
                [you] выигрываешь
               *[other] выигрывает
            } { war-kind }
    } и { $who ->
        [you] забираешь
       *[other] забирает
    } { war-cards-accusative }.
war-length =
    { $battles ->
        [one] { $battles } бой
        [few] { $battles } боя
       *[many] { $battles } боёв
    } и { $wars ->
        [one] { $wars } спор
        [few] { $wars } спора
       *[many] { $wars } споров
    }
war-outcome = { who-takes } все карты. Позади { war-length }.
war-outcome-tie = В споре карты кончились у обоих. Позади { war-length }.
war-ending-last-battle = Последний бой: { $laid }
war-ending-peak =
    { $who ->
        [you] Твоя самая большая стопка
       *[other] Самая большая стопка игрока { $who }
    }: { war-score }.
