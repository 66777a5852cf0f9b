frogs-title = Ranas al agua
frogs-drawn-led = sale
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Jugó { $card }
frogs-drawn-took = Ganó la baza: { $points }
frogs-drawn-partners = { $one } y { $other }
frogs-drawn-last-trick = Última baza
frogs-drawn-took-last-trick = { $name } ganó la última baza
