frogs-title = 池のカエル
frogs-drawn-spade-jack = J♠
