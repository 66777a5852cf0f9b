frogs-title = Sapos na Lagoa
frogs-drawn-spade-jack = J♠
