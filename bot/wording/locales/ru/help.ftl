help-tour =
    ### Card Night
    Введи `/play`, выбери игру и нажми **{ button-start }**. Друзья нажимают **{ button-join }**, а свободные места занимает ИИ. Кнопка **{ button-rules }** у любого стола расскажет, как играть.
    
    { "**" }Собраться вместе**
    `/play` открывает стол здесь или в ЛС со мной
    `/invite` придерживает место для друга
    `/tables` показывает открытые лобби и карточные вечера сервера
    `/night` устраивает вечер игр для всего сервера
    `/daily` — одна короткая игра в день, у всех одинаковые карты
    
    { "**" }Во время игры**
    `/games` показывает твои игры: сначала те, где твой ход
    `/hand` показывает твои карты, только тебе
    `/table` переносит стол в конец канала
    `/leave` отдаёт твоё место ИИ
    `/end` закрывает стол: если ты не лидируешь, это поражение
    `/resume` продолжает отложенную игру
    
    { "**" }Для тебя**
    `/profile` — имя, аватар, рубашки карт и текстовый режим для чтения с экрана
    `/stats` показывает твои успехи
    `/leaderboard` показывает лидеров сервера
    `/forget-me` удаляет всё, что я о тебе храню
    
    { "**" }Для администраторов**
    `/settings` задаёт правила сервера
    `/moderate` рассказывает о `/remove`, `/bar`, `/unbar` и `/reset-leaderboard`
help-credits = Эмодзи: [Twemoji](<https://github.com/jdecked/twemoji>) от Twitter, Inc. и других авторов, по лицензии [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>); изменены в размере и помещены на карты. Шрифты: Fredoka One, Nunito, Noto Sans и Noto Sans CJK, по лицензии SIL Open Font License.
help-pick-game = Прочитать правила игры
help-to-tour = Назад к обзору
help-example-alt = Идёт игра.
help-options = **Параметры** для `/play` и кнопки **{ button-setup }** в лобби
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; обычно { $usual }): { $help }.
help-range = { $low } – { $high }
