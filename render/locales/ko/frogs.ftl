frogs-title = 연못의 개구리
frogs-drawn-spade-jack = J♠
