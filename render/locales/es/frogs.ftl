frogs-title = Ranas al agua
frogs-drawn-spade-jack = J♠
