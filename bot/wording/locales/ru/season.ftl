### /season

command-season = Таблица сезона по всем играм и твоё место в ней

season-heading = Сезон: { $season }
season-days-left = { $count ->
     [1] Последний день
     [one] Ещё { $count } день
     [few] Ещё { $count } дня
    *[many] Ещё { $count } дней
    }
season-final = Итоги
season-counting = Идёт подсчёт
season-empty = Очков пока ни у кого нет. Сыграй в `/daily` и открой счёт.
season-none-of-yours = У тебя пока нет очков. Быстрее всего начать с `/daily`.
season-off = На этом сервере сезоны выключены. Тот, кто им управляет, может включить их в `/settings`.
season-line = { $name }: { season-points }
season-points = { $count ->
     [one] { $count } очко
     [few] { $count } очка
    *[many] { $count } очков
    }
season-yours = Ты: место { $place } из { $field }, { season-points }
season-yours-unplaced = Ты: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Вечера
    .daily = Расклады дня
    .game = Победы над людьми
season-rule =
    .night = { $best } лучших вечера: от { $least } очков, по месту
    .daily = Топ-{ $best } раскладов дня: от { $least }, по месту
    .game = Топ-{ $best } обыгранных на рейтинг: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Чемпион: { $names }
    *[other] 👑 Чемпионы: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Прошлый чемпион: { $names } ({ $season })
    *[other] 👑 Прошлые чемпионы: { $names } ({ $season })
    }
season-role-not-given = Роль чемпиона выдать не удалось. Причина видна в `/settings`.
season-button-earlier = Прошлые сезоны
season-button-present = Этот сезон
season-button-export = Экспорт

season-exported = Таблица сезона ({ $season }) для редактора таблиц.
season-column =
    .place = Место
    .name = Имя
    .username = Имя пользователя
    .points = Очки

stats-titles = 👑 Выиграно сезонов: { $count } ({ $seasons })
command-leaderboard-people-only = Считать только игры между людьми, без игр с ИИ
leaderboard-between-people = Только игры между людьми
leaderboard-button-people = Только люди
leaderboard-button-all = И с ИИ тоже
leaderboard-empty-of-people = В этой таблице пока никого нет. Доиграй игру с другим человеком и открой её.

settings-section-seasons = Сезоны
season-length = { $months ->
     [0] Выключены
     [1] Месяц
    *[other] Три месяца
    }
season-settings-off = Сезоны выключены. Уже заработанные очки и титулы сохраняются.
season-settings-ends = Этот сезон закончится в полночь ({ $zone }): { $time }.
season-settings-zone = Часовой пояс задаётся в разделе **{ settings-section-nights }**.
season-settings-posted = Призёры объявляются в <#{ $channel }>.
season-settings-not-posted = Призёры не объявляются.
season-settings-role = Роль <@&{ $role }> переходит каждому новому чемпиону.
season-settings-no-role = Роль может переходить каждому новому чемпиону.
season-role-how = Для этого мне нужно право «Управлять ролями»: в настройках сервера, в разделе «Роли», включи его для моей роли и перетащи её выше роли чемпиона.
season-pick-channel = Где объявлять призёров…
season-pick-role = Роль чемпиона
season-button-no-role = Без роли

refusal-no-such-season = На этом сервере нет такого сезона. Текущий покажет `/season`.
refusal-podium-cannot-post = Я не могу писать в <#{ $channel }>. Разреши мне видеть канал, отправлять сообщения и читать историю или выбери другой.
refusal-champion-role = { $trouble ->
     [automatic] Роль <@&{ $role }> нельзя выдать вручную. Выбери роль, созданную тобой.
     [powers] У роли <@&{ $role }> есть права модератора на сервере, в канале или как у роли организатора, поэтому я её не выдам. Выбери роль без них.
     [call] Ролью <@&{ $role }> зовут игроков, и каждый берёт её сам. Выбери другую.
     [manager] Ты не можешь выдать роль <@&{ $role }> вручную. Нужны право «Управлять ролями» и своя роль выше этой.
     [namer] Тот, кто выбрал роль <@&{ $role }>, больше не может её выдавать, поэтому не буду и я. Её должен заново выбрать тот, кто может.
    *[bot] Я не могу выдать роль <@&{ $role }>. { season-role-how }
    }
