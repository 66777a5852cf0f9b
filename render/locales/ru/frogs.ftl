frogs-title = Лягушки в пруду
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Взятка: { $points }
frogs-drawn-took-last-trick = Последняя взятка: { $name }
