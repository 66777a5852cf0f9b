frogs-title = Żaby w stawie
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Lewa: { $points }
frogs-drawn-took-last-trick = { $name } bierze ostatnią lewę
