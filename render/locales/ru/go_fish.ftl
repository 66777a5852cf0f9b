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
go-fish-drawn-answer =
    { $count ->
        [0] Нет, тяни!
       *[other] Да, { $count }!
    }
go-fish-drawn-lucky = Вот это улов!
go-fish-drawn-all-made = Все сундучки собраны
go-fish-drawn-asked = { $name }, { go-fish-drawn-ranks }?
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = У тебя есть { go-fish-drawn-ranks }?
go-fish-drawn-took-yours = Берёт у тебя { $cards }
go-fish-drawn-took-yours-counted = У тебя взято: { $count }
go-fish-drawn-got = Берёт { $cards }
go-fish-drawn-got-from = { $name } даёт { $cards }
go-fish-drawn-cards = 
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
