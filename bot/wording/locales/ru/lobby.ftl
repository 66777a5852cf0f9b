seat-open = Свободно
    .in-sentence = свободное место
seat-host = хост
seat-invited = ждём ответа
lobby-team = { $sign } Команда { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Место { $number }: { $name }
lobby-alt = Лобби игры «{ $game }».
lobby-takes-minutes =
    Примерно { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
lobby-takes-hours =
    Примерно { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
lobby-grows = Можно ещё присоединиться: всего до { $most } игроков.
lobby-start-fills = Нажми **{ button-start }**, и свободные места займёт ИИ.
lobby-host-away = Хоста нет на месте, так что нажать **{ button-start }** может любой за столом.
lobby-cards-by-dm = Карты придут в ЛС. Их же открывает кнопка **{ button-my-hand }**.
lobby-cards-here = Свои карты увидишь по кнопке **{ button-my-hand }**.
lobby-quick-takes = Быстрая игра — около { $count } мин.
lobby-ways = Варианты игры
lobby-ways-and-rules = Варианты игры и правила
lobby-way-unrated = Не меняет твой рейтинг
lobby-way-rated = Влияет на твой рейтинг
lobby-way-just-us = Убрать свободные места и играть без ИИ
lobby-way-slow = Сутки на каждый ход
lobby-way-chosen = Выбрано. Выбери ещё раз, чтобы отменить.
lobby-partner-is-you = Это ты. Выбери, с кем хочешь играть в паре.
lobby-quick-game = Быстрая игра
lobby-invite = Пригласить друга
lobby-partner = Выбрать напарника
lobby-still-invited = Ещё нет ответа: { $guests }. Если начать сейчас, за стол сядет ИИ.
refusal-size-chosen = Все места заняты. Их число выбирает хост, <@{ $host }>, и может пригласить ещё одного игрока.
invitation = { $guest }, { $host } зовёт тебя в игру **{ $game }** в { $channel }.
invitation-to-rematch = { $guest }, { $host } зовёт тебя в следующую игру, **{ $game }**, в { $channel }.
invitation-held = Место за тобой. Приглашение истекает { $when }.
invitation-cards-by-dm = Карты придут в ЛС. Их же открывает кнопка **{ button-my-hand }**.
busy-lobby = Здесь уже открыто лобби игры **{ $game }**.
busy-game = Здесь уже идёт игра **{ $game }**.
busy-go-there = Переходи к тому столу.
busy-go-there-or-thread = Переходи к тому столу или открой свой в ветке.
lobbies-heading = Открытые лобби
lobbies-none = На сервере нет открытых лобби. Открой своё через `/play`.
lobbies-one = **{ $game }** в { $channel }, хост: { $host }
lobbies-by-invitation = по приглашению
lobbies-open-seats =
    { $count ->
        [one] { $count } свободное место
        [few] { $count } свободных места
       *[many] { $count } свободных мест
    }
lobbies-grows = ещё есть места, всего до { $most } игроков
lobbies-more = и ещё { $count }
setup-heading = Настройки
    .note = Изменения сразу видны в лобби.
setup-tab-game = Игра
setup-tab-table = Стол
setup-tab-seats = Места
setup-about-seats = Выбери место. Если его не займёт друг, сыграет персонаж.
setup-pick-seat = Выбери место
setup-free-seat = Освободить место
setup-any-character = Любой персонаж
setup-skill = Уровень: { $skill }
setup-skill-of-table = Уровень: как у стола ({ $skill })
setup-closed = Настройки закрыты: игра уже началась или лобби больше нет.
