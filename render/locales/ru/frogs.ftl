frogs-title = Лягушки в пруду
frogs-drawn-led = ход
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Ход { $card }
frogs-drawn-took = Взятка: { $points }
frogs-drawn-partners = { $one } и { $other }
frogs-drawn-last-trick = Прошлая взятка
frogs-drawn-took-last-trick = Последняя взятка: { $name }
