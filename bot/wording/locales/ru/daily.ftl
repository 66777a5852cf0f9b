command-daily = Сыграть расклад дня: одна короткая игра, у всех одинаковые карты
daily-heading = Расклад дня: { $game }
daily-invitation = У всех одни и те же карты и соперники. Попытка одна, и видишь её только ты.
daily-under-way = Твоя игра ждёт. Нажми **{ daily-button-play }**, чтобы продолжить.
daily-tried = Сегодняшняя попытка уже использована.
daily-no-result = Игра закончилась без результата.
daily-next = Новый расклад <t:{ $at }:R>
daily-button-play = Играть
daily-button-share = Поделиться
daily-button-today = Расклад дня
daily-button-winner = Повтор победителя
daily-button-own = Мой повтор
daily-ahead = Отрыв: { $score }
daily-behind = Отставание: { $score }
daily-level = Ничья
daily-place = Место { $place } из { $count }
daily-hard = Сильный ИИ на твоём месте · { $result }
daily-streak =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } подряд
daily-unlisted = Тебя нет в таблицах лидеров, поэтому другие не видят твоё место.
daily-shared-by = <@{ $user }> делится итогом расклада дня в игре «{ $game }».
daily-nobody-yet = Пока никто не доиграл.
daily-finished =
    { $count ->
        [one] { $count } игрок доиграл
        [few] { $count } игрока доиграли
       *[many] { $count } игроков доиграли
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Место зависит от отрыва от лучшего соперника. При равном отрыве оно общее.
daily-yesterday = Вчера: { $game }
daily-winners =
    🏆 { $names } { $count ->
        [1] занимает
       *[other] делят
    } первое место.
daily-more = ещё { $count }
settings-section-daily = Расклад дня
daily-settings-zone = Новый расклад появляется в полночь ({ $zone }). Часовой пояс задаётся в разделе **{ settings-section-nights }**.
daily-settings-posted = Вчерашние победители объявляются в <#{ $channel }>.
daily-settings-not-posted = Вчерашние победители не объявляются.
daily-settings-pick = Где объявлять победителей…
daily-settings-stop = Не объявлять
refusal-sealed = Этот расклад ещё играют другие, поэтому подсказки, повторы и протоколы закрыты. Он откроется <t:{ $at }:R>.
refusal-not-in-daily = В раскладе дня так нельзя. Сегодняшний откроет `/daily`.
refusal-daily-tried = Сегодняшняя попытка уже использована. Новый расклад будет <t:{ $at }:R>.
refusal-daily-over = Тот день уже прошёл. Сегодняшний расклад откроет `/daily`.
refusal-daily-unavailable = Сегодняшняя игра больше не установлена. Новый расклад будет <t:{ $at }:R>.
refusal-daily-no-result = За тот день у тебя нет результата. Сегодняшний расклад откроет `/daily`.
refusal-daily-shared = Этот результат уже опубликован. Новый расклад появляется каждый день.
refusal-daily-cannot-post = Я не могу писать в <#{ $channel }>. Разреши мне видеть этот канал и отправлять туда сообщения или выбери другой.
