frogs-title = Лягушки в пруду
frogs-drawn-spade-jack = J♠
