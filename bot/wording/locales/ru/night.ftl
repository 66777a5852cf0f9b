command-night = Устроить карточный вечер: раунды коротких игр для 2–100 человек и пьедестал
    .game = Одна игра на все раунды; по умолчанию в каждом своя
    .rounds = Сколько раундов; по умолчанию 3
    .starts = Когда: 20:00, пт 20:00 или через 2 часа; по умолчанию по кнопке «Начать»
    .weekly = Повторять каждую неделю в это же время
night-title = Карточный вечер
night-thread-name = Карточный вечер · Стол { $number }
night-event = Чтобы участвовать, нажми «{ button-join }» под объявлением в <#{ $channel }>.
night-button-place = Моё место
night-button-reminder = Напоминание вкл/выкл
night-button-skip = Без перерыва
night-button-remove = Убрать игрока
night-button-call-off = Отменить вечер
night-button-this-week = Только в этот раз
night-button-every-week = Насовсем
night-button-again = Ещё один вечер
night-button-open = Перейти к вечеру
night-many-games = В каждом раунде своя игра
night-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[many] { $count } раундов
    }
night-weekly = Каждую неделю
night-starts-at = Начало: { $time }, { $soon }. Чтобы участвовать, нажми **{ button-join }**.
night-starts-by-hand = Чтобы участвовать, нажми **{ button-join }**. Когда все соберутся, <@{ $organiser }> нажмёт **{ button-start }**.
night-anyone-starts = Если организатора не будет, любой игрок сможет начать { $soon }.
night-organiser = Организатор: <@{ $organiser }>
night-signed-up = Участников: { $count }
night-more = ещё { $count }
night-reminder = Карточный вечер начнётся { $soon }.
night-round = Раунд { $number } из { $of }: { $game }
night-setting-up = Расставляю столы…
night-your-table = { $people }, это ваш стол.
night-time-limit = Время истекает { $soon }.
night-break = **Небольшой перерыв.** Раунд { $number } из { $of } начнётся { $soon }.
night-points = Очки за первое место за столом: { $first }, за последнее: { $last }. При равенстве выше тот, чьи соперники были сильнее.
night-rank =
    { $points ->
        [0] { $name }: без очков.
       *[other]
            Место { $place }: { $name }, { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[many] { $points } очков
            }.
    }
night-your-place =
    { $points ->
        [0] У тебя нет очков.
       *[other]
            У тебя место { $place } из { $of } и { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[many] { $points } очков
            }.
    }
night-no-place = Тебя нет в таблице этого вечера.
night-won =
    { $names } { $count ->
        [1] выигрывает вечер
       *[other] делят победу в этом вечере
    }!
night-no-winner = Никто не играл, поэтому победителя нет.
night-called-off = Этот вечер отменён.
night-too-few = Вечер не состоялся: нужны хотя бы двое.
night-missed = Простите, меня не было в сети, когда вечер должен был начаться.
night-no-threads = Не удалось создать ветки для столов, поэтому вечер остановлен.
night-next-week = Следующий вечер: { $time }.
night-weekly-stopped = Уже несколько недель никто не приходит, так что повторов не будет.
night-opened = Запись открыта, и ты уже в списке.
night-opened-for = Запись открыта, и ты уже в списке. Начало: { $time }.
night-weekly-in-utc = Вечер повторяется по UTC: в `/settings` не задан часовой пояс сервера.
night-joined-other = Здесь уже открыт вечер, и ты в нём участвуешь: { $url }
night-joined-late = Ты играешь со следующего раунда.
night-will-remind =
    { $is_on ->
        [yes] Ты в списке, и перед началом я один раз тебя позову. Отключить: **{ night-button-reminder }**.
       *[no] Ты по-прежнему в списке, но напоминания не будет.
    }
night-left = Ты выходишь, но очки остаются за тобой. Чтобы вернуться, нажми **{ button-join }**.
night-remove-whom = Кого убрать? Этот игрок исчезнет из таблицы и не сможет вернуться на этот вечер.
night-removed = <@{ $user }> больше не участвует в этом вечере.
night-call-off-question = Отменить вечер? Игры остановятся, и победителя не будет.
settings-section-nights = Вечера
night-settings-zone = Время для `/night` считается по часовому поясу **{ $zone }**.
night-settings-no-zone = У сервера пока нет часового пояса. Без него `/night` не поймёт время вроде `20:00`.
night-settings-type-zone = Часовой пояс
night-zone-hint = Например, Москва, Алматы или UTC+3
night-settings-who =
    { $is_on ->
        [yes] Устраивать вечера могут только модераторы и роль организатора из раздела **{ settings-section-people }**.
       *[no] Устроить вечер может любой.
    }
night-settings-holders =
    Только организаторы: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
stats-nights-won = 🏆 Выиграно вечеров: { $count }
refusal-night-over = Этот вечер закончился. Новый можно устроить через `/night`.
refusal-night-here = В этом канале на это время уже назначен вечер: { $url }
refusal-night-needs-threads = Каждому столу нужна ветка, а здесь я не могу их создавать. Попробуй `/night` в текстовом канале.
refusal-night-rounds = Раундов может быть от 1 до { $limit }.
refusal-nights-by-organisers = На этом сервере вечера устраивают только организаторы и модераторы. Стол можно открыть через `/play`.
refusal-too-many-nights =
    На сервере уже { $limit ->
        [one] { $limit } вечер
        [few] { $limit } вечера
       *[many] { $limit } вечеров
    } в планах. Сначала нужно завершить или отменить один.
refusal-too-many-own-nights =
    У тебя уже { $limit ->
        [one] { $limit } вечер
        [few] { $limit } вечера
       *[many] { $limit } вечеров
    } в планах. Сначала отмени один.
refusal-night-organiser-only = Это может только организатор, <@{ $organiser }>, или модератор.
refusal-night-too-few = Для вечера нужны двое. Подожди, пока кто-нибудь нажмёт **{ button-join }**.
refusal-night-full = Мест больше нет: участников уже { $limit }. Свой стол можно открыть через `/play`.
refusal-night-last-round = Уже идёт последний раунд. В конце появится кнопка **{ night-button-again }**.
refusal-night-already-in = Ты уже участвуешь в этом вечере.
refusal-night-not-in = Ты не участвуешь в этом вечере. Чтобы записаться, нажми **{ button-join }**.
refusal-night-removed = Тебя убрали с этого вечера, и вернуться на него нельзя.
refusal-night-not-them = <@{ $user }> не участвует в этом вечере. Выбери кого-то из участников.
refusal-night-remove-self = Если хочешь уйти, нажми **{ button-leave }**.
refusal-weekly-needs-time = Еженедельному вечеру нужно время. Укажи `starts`, например `пт 20:00`.
refusal-time-unreadable = Не понимаю это время. Попробуй `20:00`, `пт 20:00` или `через 2 часа`.
refusal-time-which-hour = Непонятно, утро это или вечер. Для вечера напиши `20:00`, для утра — `08:00` или `10:00 am`.
refusal-time-which-date = Непонятно, где здесь день, а где месяц. Напиши месяц словом: `1 фев 20:00`.
refusal-time-no-hour = День есть, а времени нет. Добавь его: `пт 20:00`.
refusal-time-no-zone = Время неоднозначно: у сервера нет часового пояса. Администратор может задать его в `/settings`, в разделе **{ settings-section-nights }**. А пока попробуй `через 2 часа` или `20:00 UTC`.
refusal-time-skipped = Такого времени не будет: часы переводят на летнее время. Выбери другой час.
refusal-time-twice = Это время наступит дважды: часы переводят назад. Выбери другой час.
refusal-time-past = Это время уже прошло. Выбери более позднее или не указывай `starts`, чтобы сыграть сейчас.
refusal-time-too-far =
    Это позже чем через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }. Выбери время поближе.
refusal-unknown-zone = Не знаю такого часового пояса. Попробуй крупный город рядом или название вроде `{ $example }`.
