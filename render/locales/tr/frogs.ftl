frogs-title = Göldeki Kurbağalar
frogs-drawn-led = yerde
frogs-drawn-spade-jack = J♠
frogs-drawn-played = { $card } attı
frogs-drawn-took = Eli aldı: { $points }
frogs-drawn-partners = { $one } ve { $other }
frogs-drawn-last-trick = Son el
frogs-drawn-took-last-trick = Son eli { $name } aldı
