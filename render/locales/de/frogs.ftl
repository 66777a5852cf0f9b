frogs-title = Frösche im Teich
frogs-drawn-spade-jack = J♠
