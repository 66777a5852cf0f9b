settings-heading = Правила сервера
    .note = Действуют на всём сервере. Открытые столы сохраняют параметры, но следуют языку и правилу об именах.
settings-section-games = Игры
settings-section-people = Люди
settings-start-anywhere =
    { $threads ->
        [yes] Игры начинаются в любом канале, каждая в своей ветке.
       *[no] Игры начинаются в любом канале.
    }
settings-start-in =
    { $threads ->
        [yes] Игры начинаются в { $channels }, каждая в своей ветке.
       *[no] Игры начинаются в { $channels }.
    }
settings-pick-channels = Каналы для игр
settings-allow-anywhere = Разрешить все каналы
settings-threads =
    Игры в ветках: { $is_on ->
        [yes] вкл
       *[no] выкл
    }
settings-pick-game = Параметры по умолчанию
settings-standard = обычные параметры
settings-changed =
    { $count ->
        [one] { $count } параметр изменён
        [few] { $count } параметра изменено
       *[many] { $count } параметров изменено
    }
settings-defaults-heading = Правила сервера: { $game }
    .note = С ними открываются новые столы. Хост может их изменить.
settings-reset = Сбросить для игры
settings-done = К правилам сервера
