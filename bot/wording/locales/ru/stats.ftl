stats-level =
    { $level ->
        [easy] Слабый ИИ
        [medium] Средний ИИ
       *[hard] Сильный ИИ
    }
stats-games =
    { $played ->
        [one] { $played } игра
        [few] { $played } игры
       *[many] { $played } игр
    }
stats-record =
    { stats-games }, { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }
stats-heading = Карточка игрока { $name }
stats-of-dm = Игры вне серверов; у каждого сервера свой зачёт
stats-of-server = Игры на этом сервере
stats-none-of-yours = У тебя здесь пока нет результатов. Сыграй партию до конца через `/play` и загляни снова.
stats-none-of-theirs = У игрока { $name } здесь нет результатов для показа.
stats-only-your-own = Здесь я покажу только твои результаты. Чужие можно посмотреть на сервере, где есть Card Night.
stats-lately = **Последние игры:** { $outcomes }.
stats-outcome-won = победа
stats-outcome-lost = поражение
stats-outcome-drawn = ничья
stats-never-met = Ты и { $name } здесь ещё не играли друг против друга.
stats-head-to-head = **Личные встречи:** { stats-games }. Твоих побед: { $won }, у игрока { $name }: { $neither ->
        [0] { $lost }.
       *[other] { $lost }, ни у кого из вас: { $neither }.
    }
stats-column =
    .game = Игра
    .played = Игр
    .won = Побед
    .streak = Серия
    .best = Рекорд
    .rating = Рейтинг
stats-tile-all = Всего побед
stats-tile-level = { stats-level }
stats-tile-wins = { $won } из { $played }
stats-game = { $game }: { stats-record }, серия { $streak }, рекорд { $best }.
stats-game-rated = { $game }: { stats-record }, серия { $streak }, рекорд { $best }, рейтинг { $rating }.
stats-against =
    Против { $level ->
        [easy] слабого
        [medium] среднего
       *[hard] сильного
    } ИИ: { stats-record }.
stats-in-all = Всего: { stats-record }.
leaderboard-heading = Лидеры: { $game }
leaderboard-by-rating = По рейтингу: сильные соперники ценнее
leaderboard-by-wins = По победам, ведь всё решает удача
leaderboard-reader = { $name } (ты)
leaderboard-empty = В этой таблице пока никого. Сыграй партию до конца через `/play` и займи первую строчку.
leaderboard-hidden = Тебя нет в таблицах лидеров, а твою статистику видишь только ты.
leaderboard-pick-game = Выбери игру
leaderboard-hide-me = Скрыть меня
leaderboard-show-me = Показывать меня
