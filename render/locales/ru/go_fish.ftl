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
