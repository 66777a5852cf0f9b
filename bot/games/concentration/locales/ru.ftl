concentration-blurb = Открывай по две карты, запоминай и собери больше всех пар.
concentration-score =
    { $count ->
        [one] { $count } пара
        [few] { $count } пары
       *[many] { $count } пар
    }
concentration-aim = Собери больше всех пар
concentration-rules =
    На столе рубашкой вверх { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }, то есть { concentration-score }.
    - В свой ход открой **две карты**, одну за другой, выбирая их номера.
    - Если они **совпали**, забираешь пару и ходишь снова.
    - Если нет, ход переходит. Обе карты видны, пока не откроют следующую, так что смотри внимательно.
    - Карты не меняют мест, и уже знакомую можно открыть снова.
    Когда стол опустеет, побеждает тот, у кого больше пар.
concentration-option-pairs = Пары
    .help = Сколько пар лежит на столе
concentration-option-deck = Колода
    .help = Картинки на картах
    .alphabet = алфавит
    .numbers = числа
    .animals = животные
    .transportation = транспорт
    .household = дом
    .music = музыка
concentration-button-card = Карта { $position }
concentration-button-face-up = Карта { $position }: { $picture }
concentration-button-taken = Карта { $position }: взята
concentration-button-symbol = «{ $symbol }»
concentration-menu = Открой карту от { $first } до { $last }
concentration-prompt-flip = Открой карту.
concentration-prompt-again = Пара! Ходи ещё.
concentration-prompt-second = Где ещё { $picture }?
concentration-prompt-second-spelled = Найди ей пару.
concentration-tip-match = Открой две карты. Если совпадут, забираешь пару и ходишь снова.
concentration-tip-remember = Несовпавшие карты закрываются, но остаются на местах: запоминай, где они.
concentration-tip-most = Когда стол опустеет, побеждает тот, у кого больше пар.
concentration-card-at = { $picture } (№ { $position })
concentration-shown-face-up = Открыты: { $cards }.
concentration-shown-face-down = Закрыты: { $positions }.
concentration-run = с { $first } по { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat =
    { Who }: { $count ->
        [0] { concentration-score }.
       *[other] { concentration-score } ({ $pairs }).
    }
concentration-who-matches =
    { $who ->
        [you] Ты находишь
       *[other] { $who } находит
    } { $count ->
        [1] пару
       *[other] пары
    }: { $pairs }
concentration-told-matched =
    Совпало у { $who ->
        [you] тебя
       *[other] игрока { $who }
    }: { $pairs }.
concentration-told-flipped =
    { $count ->
        [0] { who-flips }: { $card }.
       *[other]
            { concentration-who-matches }, затем { $who ->
                [you] открываешь
               *[other] открывает
            }: { $card }.
    }
concentration-told-missed =
    { $count ->
        [0] { who-flips }: { $cards }. Мимо.
       *[other]
            { concentration-who-matches }, затем { $who ->
                [you] промахиваешься
               *[other] промахивается
            }: { $cards }.
    }
concentration-outcome = { who-takes } последнюю пару: { $picture }.
concentration-ending-found =
    { $who ->
        [you] Твои пары
       *[other] Пары игрока { $who }
    }: { $pairs }.
concentration-hint = Открой карту { $position }.
concentration-why-known = Ты уже знаешь: { $picture } есть на картах { $first } и { $second }.
concentration-why-new = Известных пар нет, так что попробуй новую карту. Таких осталось: { $count }.
concentration-why-old = Да, знакомую: новая карта поможет сопернику больше, чем тебе.
concentration-preset-quick =
    Быстрая: { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[many] { $pairs } пар
    }
