drawn-your-turn = Твой ход!
drawn-to-play = ходит
drawn-game-over = Игра окончена
drawn-hand-over = Конец раздачи { $number }
drawn-first-to = Игра до { $score }
drawn-ai = ИИ
drawn-nameless = Игрок
drawn-open-seat = Свободно
drawn-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
drawn-pairs =
    { $count ->
        [one] { $count } пара
        [few] { $count } пары
       *[many] { $count } пар
    }
drawn-drew = Добор: { $count }
drawn-passed =
    { $drawn ->
        [0] Пас
       *[other] Добор { $drawn }, пас
    }
drawn-you-win = Твоя победа!
drawn-draw = Ничья!
drawn-wins =
    { $names } { $count ->
        [1] побеждает
       *[other] побеждают
    }!
drawn-shared-win =
    Победу делят { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }!
drawn-quote = «{ $saying }»
drawn-portraits = Персонажи
drawn-backs = Рубашки
back-rocket = Ракета
back-crown = Корона
back-whale = Кит
back-bee = Пчела
back-dragon = Дракон
back-blossom = Цветок
back-forest = Лес
back-moon = Луна
back-fox = Лиса
back-melon = Арбуз
back-knight = Конь
back-coffee = Кофе
drawn-standings = Таблица
drawn-podium = Итоги
drawn-more = и ещё { $count }
drawn-night-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }

drawn-led = ход
drawn-played = Ход { $card }
drawn-took-trick = Берёт взятку
drawn-took-and-led = Взятка, заход { $card }
drawn-scored-trick = Взятка: { $points }
drawn-scored-and-led = { $points }, заход { $card }
drawn-took-last-trick = Последняя взятка: { $name }
drawn-last-trick = Прошлая взятка
