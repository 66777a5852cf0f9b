frogs-title = Göldeki Kurbağalar
frogs-drawn-spade-jack = J♠
