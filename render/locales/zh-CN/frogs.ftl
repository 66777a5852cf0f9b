frogs-title = 池塘青蛙
frogs-drawn-spade-jack = J♠
