frogs-title = Rane nello stagno
frogs-drawn-spade-jack = J♠
