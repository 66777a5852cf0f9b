frogs-title = Żaby w stawie
frogs-drawn-led = wist
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Zagrywa { $card }
frogs-drawn-took = Lewa: { $points }
frogs-drawn-partners = { $one } i { $other }
frogs-drawn-last-trick = Poprzednia lewa
frogs-drawn-took-last-trick = { $name } bierze ostatnią lewę
