frogs-title = Ranas al agua
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Ganó la baza: { $points }
frogs-drawn-took-last-trick = { $name } ganó la última baza
