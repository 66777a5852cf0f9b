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
concentration-title = Найди пару
concentration-drawn-goal = У кого больше пар
concentration-drawn-flipped = Карта { $position }
concentration-drawn-found = Пара { $card }
concentration-drawn-missed = Мимо
crazy-eights-title = Восьмёрки
crazy-eights-drawn-played =
    { $drawn ->
        [0] Ход { $card }
       *[other] Добор { $drawn }, ход { $card }
    }
crazy-eights-drawn-reversed = Разворот { $card }
crazy-eights-drawn-called = Заказ: { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Пропуск хода
crazy-eights-drawn-last-card = Одна карта!
crazy-eights-drawn-blocked = Тупик: ходов нет
crazy-eights-drawn-went-out = { $name } выходит
crazy-eights-drawn-out = Всё!
crazy-eights-drawn-suit =
    { $suit ->
        [clubs] Трефы
        [diamonds] Бубны
        [hearts] Червы
       *[spades] Пики
    }
frogs-title = Лягушки в пруду
frogs-drawn-led = ход
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Ход { $card }
frogs-drawn-took = Взятка: { $points }
frogs-drawn-partners = { $one } и { $other }
frogs-drawn-last-trick = Прошлая взятка
frogs-drawn-took-last-trick = Последняя взятка: { $name }
go-fish-title = Сундучки
go-fish-drawn-goal = Кто соберёт больше
go-fish-drawn-first-to =
    До { $count ->
        [one] { $count } сундучка
        [few] { $count } сундучков
       *[many] { $count } сундучков
    }
go-fish-drawn-books = { $count } сунд.
go-fish-drawn-ranks =
    { $rank ->
        [two] двойки
        [three] тройки
        [four] четвёрки
        [five] пятёрки
        [six] шестёрки
        [seven] семёрки
        [eight] восьмёрки
        [nine] девятки
        [ten] десятки
        [jack] валеты
        [queen] дамы
        [king] короли
       *[ace] тузы
    }
go-fish-drawn-ask = Есть { go-fish-drawn-ranks }?
go-fish-drawn-asked =
    { $count ->
        [0] { $name }, { go-fish-drawn-ranks }?
       *[other] { $name } даёт { go-fish-drawn-given }
    }
go-fish-drawn-given =
    { $rank ->
        [jack] валетов
        [queen] дам
        [king] королей
        [ace] тузов
       *[other] { go-fish-drawn-ranks }
    }
go-fish-drawn-answer =
    { $count ->
        [0] Нет, тяни!
       *[other] Да, { $count }!
    }
go-fish-drawn-lucky = Вот это улов!
go-fish-drawn-all-made = Все сундучки собраны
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
old-maid-drawn-winner = Победа!
old-maid-drawn-you-offer = Тянут у тебя
old-maid-drawn-offers = Карты: { $name }
old-maid-drawn-took = { $name } даёт карту
old-maid-drawn-took-card = Взято: { $card }
old-maid-drawn-paired = Пара { $card }
old-maid-drawn-you-gave = Отдаёшь { $card }
old-maid-drawn-loser = Старую деву держит { $name }!
war-title = Пьяница
war-drawn-goal = Забери все 52 карты
war-drawn-tie = Равные карты — спор
war-drawn-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
war-drawn-battle = Бой { $number }
war-drawn-war =
    { $depth ->
        [1] Спор!
        [2] Двойной спор!
        [3] Тройной спор!
       *[other] Спор × { $depth }!
    }
war-drawn-flipped =
    { $down ->
        [0] Ход { $card }
       *[other] { $down } втёмную и { $card }
    }
war-drawn-took =
    +{ $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
war-drawn-chart =
    Стопки за { $count ->
        [one] { $count } бой
        [few] { $count } боя
       *[many] { $count } боёв
    }
drawn-standings = Таблица
drawn-podium = Итоги
drawn-more = и ещё { $count }
drawn-night-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
