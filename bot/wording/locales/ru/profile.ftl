profile-heading = Твой профиль
    .note = Его видишь только ты. Изменения сразу появятся за твоими столами.
profile-name = **Имя:** { $name }
profile-name-from-discord = **Имя:** { $name } (из Discord)
profile-picture = **Аватар:** { $picture }
profile-backs = **Рубашки:** { $backs }
profile-hand = **Твои карты:** { $by_dm ->
        [yes] в ЛС и в канале
       *[no] в канале, по кнопке **{ button-my-hand }**
    }
profile-about-text-only = Текстовый режим заменяет все картинки словами: удобно для чтения с экрана.
profile-change-name = Изменить имя
profile-use-discord-name = Имя из Discord
profile-names-used = Твои прежние имена
profile-show-pictures = Аватар
profile-show-backs = Рубашки
profile-done = Назад в профиль
profile-switch-by_dm =
    Карты в ЛС: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
profile-switch-four_colours =
    4 цвета мастей: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
profile-switch-text_only =
    Только текст: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
profile-switch-tips =
    Советы новичку: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
profile-switch-forced_moves =
    Автоход без выбора: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
profile-switch-invitations =
    Приглашения: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
profile-name-form = Твоё имя за столом
    .hint = На любом языке, можно с эмодзи
profile-sheet-alt = На выбор: { $names }.
profile-pictures-heading = Твой аватар
profile-pick-picture = Выбери аватар
profile-backs-heading = Твои рубашки карт
    .note = На столе — рубашка хоста, на твоих картах — твоя.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = Для какой игры?
profile-all-games = Для всех игр
profile-pick-back = Выбери рубашку
forget-question =
    ### Стереть всё о тебе?
    На всех серверах я:
    - выведу тебя из всех игр, а твоё место займёт ИИ
    - сотру твой профиль, статистику, рейтинги и игры в ЛС
    - уберу твоё имя из сохранённых игр, которые останутся у других игроков
    { "**" }Отменить это нельзя.** Уже отправленные сообщения в Discord останутся, как и блокировки на серверах.
forget-erase = Стереть всё
forget-keep = Всё оставить
