option-players = Игроки
    .help = Сколько мест; свободные займёт ИИ
option-skill = Уровень ИИ
    .help = Насколько хорошо играет ИИ
    .easy = слабый
    .medium = средний
    .hard = сильный
option-turn_time = Время на ход
    .help = Через сколько секунд игрока подменит ИИ
option-invite_only = По приглашению
    .help = Вход только для приглашённых
option-music = Музыка
    .help = Музыка в голосовом канале хоста
option-sound = Звук
    .help = Звуки игры в голосовом канале хоста
setting = { $label }: { $value }
value-on = вкл
value-off = выкл
value-not-set = не задано
explained = **{ $label }**: { $help }
described-with-default = { $help } (обычно { $usual })
type-a-number = { $label }: ввести…
allowed-number = целое число от { $low } до { $high }
allowed-switch = True или False
duration-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
duration-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
duration-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
duration-seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
