full-table = Увы, все места заняты: за этим столом их { $count }.
full-watch = Можно остаться и посмотреть.
full-night = На вечере места хватит всем: там несколько столов.
full-night-outside-thread = На вечере места хватит всем: введи `/night` вне этой ветки.
full-another-table = Другой стол можно открыть через `/play`.
full-button-night = Устроить вечер
