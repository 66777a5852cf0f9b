frogs-title = Mare aux grenouilles
frogs-drawn-spade-jack = J♠
