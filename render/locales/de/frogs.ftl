frogs-title = Frösche im Teich
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Holt den Stich: { $points }
frogs-drawn-took-last-trick = Letzter Stich für { $name }
