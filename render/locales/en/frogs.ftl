## Frogs in the Pond

frogs-title = Frogs in the Pond
frogs-drawn-spade-jack = J♠
