table-hand-number = Раздача { $number }
table-turn =
    { $who ->
        [you] Твой ход.
       *[other] Ходит { $who }.
    }
table-where-cards-are = Нажми **{ button-my-hand }**, чтобы увидеть карты и сделать ход.
table-covered = **За тебя играет ИИ.** Чтобы вернуться, нажми **{ button-come-back }**.
table-no-pictures = Играем текстом: у меня здесь нет права «Прикреплять файлы».
table-sealed = Отпечаток тасовки: { $fingerprint }
table-hint = **Подсказка:** { $advice }
table-not-seated = Ты больше не за этим столом.
news-declined = { $name } не сможет прийти.
news-invitation-expired = Приглашение для игрока { $name } истекло.
news-left = { $name } уходит.
news-took-seat = { $name } садится за стол.
news-replaced = Место игрока { $name } теперь за ИИ до конца игры.
news-removed = Модератор убирает игрока { $name } из-за стола.
news-gave-way = Здесь никто не играл, и стол уступил место другому.
news-resumed = { $name } возобновляет игру.
news-ended = { $name } закрывает стол.
news-abandoned = Все ушли, поэтому стол закрыт.
news-expired = Никто не вернулся, поэтому стол закрыт.
news-idle = Никто не играет, поэтому игра отложена.
news-channel-gone = Канала больше нет, поэтому стол убран.
news-thread-locked = Ветка заблокирована, поэтому стол убран.
news-no-access = У меня там больше нет права «Просмотр канала» или «Отправлять сообщения», поэтому стол убран.
news-time-up = Время вышло, итог подводится по текущему счёту.
news-called-off = Эта игра отменена.
news-bot-removed = Меня удалили с сервера, поэтому стол убран.
reminder-notice = { $player }, твой ход в игре «{ $game }».
reminder-ai-steps-in = { $player }, в игре «{ $game }» всё ещё твой ход. ИИ подменит тебя { $when }.
reminder-put-away = { $player }, в игре «{ $game }» всё ещё твой ход. Игра будет отложена { $when }.
reminder-where = Стол в { $channel }.
reminder-covered = { $player }, в игре «{ $game }» за тебя играет ИИ.
question-which-seat = Чьё место хочешь занять?
question-which-absentee = Чьё место отдать ИИ до конца игры?
question-which-game = Какую игру продолжим здесь?
    .answer = { $game }, раздача { $number }
ending-next-deal = Сейчас будет новая раздача.
ending-winner =
    { $who ->
        [you] Ты побеждаешь!
       *[other] { $who } побеждает!
    }
ending-team-wins =
    { $names } { $with_you ->
        [yes] побеждаете
       *[no] побеждают
    }!
ending-shared-win =
    { $names } { $with_you ->
        [yes] делите
       *[no] делят
    } победу!
ending-draw = Ничья!
ending-score = { $names }: { $score }
ending-remark = { $name }: «{ $remark }»
ending-how-to-resume =
    У игроков есть { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }, чтобы вернуться к ней кнопкой **{ button-resume }** или через `/resume`.
series = **Счёт после { $count ->
        [one] { $count } игры
        [few] { $count } игр
       *[many] { $count } игр
    }:** { $scores }
series-score = { Who } — { $wins }
series-which-game = Во что сыграем дальше? Остальные получат приглашения, а общий счёт сохранится.
series-pick-game = Выбери игру
series-no-other-game = В других играх на всех не хватит мест. Сыграть в эту ещё раз: **{ button-rematch }**.
