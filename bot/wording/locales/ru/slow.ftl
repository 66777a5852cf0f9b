slow-button = Неспешная игра
slow-lobby = Неспешная игра: ходи, когда есть минутка. Я сообщу, когда будет твой ход.
slow-notice = { $player }, твой ход в игре «{ $game }». Срок: { $date } ({ $when }).
slow-deadline = Время на ход истекает { $when }.
slow-moved = Неспешной игре положена своя ветка. Твой стол теперь в <#{ $channel }>.
quiet-hours = **Тихие часы:** с { $start } до { $end }
quiet-zone = **Часовой пояс:** { $zone }
quiet-about = В эти часы неспешные игры не шлют тебе уведомлений, а твой таймер стоит.
quiet-needs-zone = Пока они не действуют. Нажми **{ quiet-form-time_zone }** и укажи, где ты.
quiet-clear = Без тихих часов
quiet-form-quiet_hours = Тихие часы
    .hint = 22-8 или с 23:00 до 7:00
quiet-form-time_zone = Часовой пояс
    .hint = Крупный город рядом, например Москва
refusal-quiet-unreadable = Напиши начало и конец тихих часов, например `22-8` или `с 22:00 до 7:30`, либо `выкл`.
refusal-quiet-too-long = Тихие часы могут длиться до { $limit } ч в сутки. Попробуй `22-8` или `с 23 до 7`.
command-games = Показать твои лобби, вечера и игры: сначала те, где твой ход
games-heading = Твои игры
games-none = У тебя здесь нет ни лобби, ни игр. Начни с `/play`.
games-state =
    .yours = **Твой ход**
    .invited = **Тебя приглашают**
    .covered = За тебя играет ИИ
    .lobby = В лобби
    .theirs = Ход другого игрока
    .put-away = Отложена
games-ends = время истекает { $when }
games-alerts = Я сообщу о следующем лобби в { $channels }.
games-back = Назад
games-more = Ещё
alert-button = Позвать меня
alert-stop = Не звать меня
alert-promised = Позову один раз, когда в { $channel } откроется следующее лобби. Срок действия: { $until }.
alert-stopped = Хорошо, звать не буду.
alert = { $people }, в { $channel } открыто лобби игры **{ $game }**. Зову один раз, как договаривались.
refusal-too-many-alerts =
    Ты уже ждёшь лобби в { $limit ->
        [one] { $limit } канале
        [few] { $limit } каналах
       *[many] { $limit } каналах
    }. Отменить можно в `/games`.
refusal-alerts-full =
    В этом канале уже ждут игры { $limit ->
        [one] { $limit } человек
        [few] { $limit } человека
       *[many] { $limit } человек
    }. Открой для них лобби через `/play`.
rating-changes = Рейтинги: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Поделиться
share-by = Делится <@{ $user }>
share-done = Опубликовано в канале.
share-failed = Опубликовать здесь не удалось. Попробуй чуть позже.
