frogs-title = Göldeki Kurbağalar
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Eli aldı: { $points }
frogs-drawn-took-last-trick = Son eli { $name } aldı
