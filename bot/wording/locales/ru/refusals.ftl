refusal-no-table = Здесь нет стола. Открой его через `/play` или вернись к старой игре через `/resume`.
refusal-several-tables = Ты за несколькими столами. Сделай это в канале нужного стола.
refusal-table-gone = Этого стола больше нет. Открой новый через `/play`.
refusal-table-elsewhere = Эта кнопка от другого стола. Здешний покажет `/table`.
refusal-unreadable = Увы, не могу прочитать эту сохранённую игру. Канал свободен для новой: `/play`.
refusal-unknown-control = Не знаю такой кнопки. Свежие дадут `/table` и `/hand`.
refusal-unknown-command = Эта команда изменилась. Перезапусти Discord, чтобы получить новую.
refusal-channel-busy = Здесь уже есть другой стол. Его покажет `/table`.
refusal-too-many-tables =
    У тебя уже { $limit ->
        [one] { $limit } стол
        [few] { $limit } стола
       *[many] { $limit } столов
    }. Сначала закрой один через `/end`.
refusal-missing-permissions = Мне здесь не хватает прав: { $permissions }. Их может выдать модератор.
refusal-no-thread =
    { $reason ->
        [passing] Discord не ответил на запрос о ветке. Попробуй чуть позже.
        [full] На сервере уже столько открытых веток, сколько разрешает Discord. Попроси модератора закрыть лишние или попробуй `/play` в другом канале.
       *[other] Здесь я не могу создать ветку. Попробуй `/play` в другом канале.
    }
refusal-servers-only = Это работает на сервере, где есть Card Night.
refusal-bad-option = Так не выйдет: для параметра **{ $option }** подходит { $allowed }. А у тебя — «{ $value }».
refusal-no-such-option = В этой игре нет такого параметра. Какие есть, покажет кнопка **{ button-setup }** в лобби.
refusal-clashing-options = Так не выйдет: { $problem }.
refusal-wrong-channel = На этом сервере игры начинают в { $channels }. Попробуй там.
refusal-not-started = Игра ещё не началась. Ждём, когда хост нажмёт **{ button-start }**.
refusal-already-started = Игра уже началась. Её покажет `/table`.
refusal-put-away = Эта игра отложена. Её игроки могут продолжить через `/resume`.
refusal-not-put-away = Эта игра уже идёт. Её покажет `/table`.
refusal-nothing-to-resume = У тебя здесь нет отложенных игр. Начни новую через `/play`.
refusal-resume-in-server = Прежний канал игры мне недоступен. Введи `/resume` в другом канале того сервера.
refusal-over = Этот стол закрыт. Открой новый через `/play`.
refusal-not-over = Игра ещё не закончена. Это сработает после неё.
refusal-host-only = Это может только хост, <@{ $host }>.
refusal-host-or-moderator = Закрыть стол может только хост, <@{ $host }>, или модератор. Выйти можно через `/leave`.
refusal-not-seated = У тебя нет места за этим столом. Если есть свободное, нажми **{ button-join }**.
refusal-did-not-play = Это только для участников игры. Свою можно начать через `/play`.
refusal-already-seated = У тебя уже есть место за этим столом.
refusal-full = Все места заняты. Другой стол можно открыть через `/play`.
refusal-invite-only = За этот стол садятся по приглашению. Пригласить тебя может <@{ $host }>.
refusal-seat-taken = Это место уже занято. Выбери другое.
refusal-seats-in-use = Занято мест: { $taken }. Сначала освободи одно на вкладке **{ setup-tab-seats }**.
refusal-too-few-people = Для этой игры нужно больше игроков. Нажми **{ button-start }**, и места займёт ИИ.
refusal-saw-another-hand = Тебе уже известны чужие карты в этой раздаче. Попробуй в следующей.
refusal-not-away = Этот игрок уже на месте.
refusal-arranged = Этот стол — часть карточного вечера: он сам рассаживает игроков и завершает игру. Свой стол открой через `/play`.
refusal-invite-self = У тебя уже есть место. Пригласи друга.
refusal-invite-bot = Боты не играют. Нажми **{ button-start }**, и свободные места займёт ИИ.
refusal-invite-seated = <@{ $guest }> уже за столом.
refusal-invite-twice = У <@{ $guest }> уже есть приглашение, и место ждёт.
refusal-invite-cannot-see = <@{ $guest }> не видит этот канал. Сыграйте там, куда есть доступ у всех.
refusal-not-your-invitation = Это приглашение для <@{ $guest }>. Попробуй нажать **{ button-join }** у стола.
refusal-invitation-closed = Приглашение больше не действует. Если есть место, нажми **{ button-join }**.
refusal-outdated = Эта кнопка устарела. Что происходит сейчас, покажут `/hand` и `/table`.
refusal-not-your-turn = Сейчас не твой ход.
refusal-illegal-move = Сейчас так ходить нельзя. Выбери одну из кнопок.
refusal-no-hints = Здесь без подсказок: в игре с друзьями весь смысл в том, чтобы запоминать.
refusal-too-fast = Ого, сколько нажатий. Дай мне пару секунд и попробуй снова.
refusal-blank-name = В этом имени ничего не видно. Добавь буквы или эмодзи.
refusal-long-name =
    Слишком длинное имя. Уложись в { $limit ->
        [one] { $limit } символ
        [few] { $limit } символа
       *[many] { $limit } символов
    }.
refusal-misleading-name = За столом это имя спутают со словом «Ты» или с ИИ. Попробуй другое.
refusal-managers-only = Чтобы менять правила сервера, нужно право «Управлять сервером».
refusal-moderators-only = Это только для модераторов и организаторов сервера.
refusal-barred = Модераторы закрыли тебе доступ к Card Night на этом сервере. `/forget-me` по-прежнему работает.
refusal-cannot-bar = Модераторов и ботов заблокировать нельзя. Убрать из-за стола можно через `/remove`.
refusal-bad-role = Так организаторами станут все. Выбери другую роль.
refusal-shut-out = Ты больше не видишь канал этого стола, поэтому играть там нельзя.
refusal-silenced = Сервер сейчас не разрешает тебе писать или пользоваться приложениями в том канале, поэтому играть там нельзя.
refusal-cannot-check = Discord сейчас мне не отвечает. Попробуй чуть позже.
refusal-removed = Тебя убрали из-за этого стола. Пригласить обратно может только хост, <@{ $host }>.
refusal-not-at-table = <@{ $guest }> не сидит за этим столом.
refusal-invite-unwanted = Сейчас я не могу пригласить <@{ $guest }>. За открытый стол можно сесть кнопкой **{ button-join }**.
refusal-too-many-invitations = На многие твои приглашения ещё не ответили, попробуй позже. Друзья всё равно могут нажать **{ button-join }**.
refusal-too-often = Слишком часто. Попробуй снова <t:{ $at }:R>.
refusal-threads-not-yours = Сервер не разрешает тебе создавать здесь ветки или писать в них. Попробуй `/play` в другом канале.
permission-view_channel = Просмотр канала
permission-send_messages = Отправлять сообщения
permission-send_messages_in_threads = Отправлять сообщения в ветках
permission-create_public_threads = Создать публичные ветки
