frogs-title = Żaby w stawie
frogs-drawn-spade-jack = J♠
