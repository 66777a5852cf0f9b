frogs-title = Rane nello stagno
frogs-drawn-led = seme
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Giocato { $card }
frogs-drawn-took = Presa: { $points }
frogs-drawn-partners = { $one } e { $other }
frogs-drawn-last-trick = Ultima presa
frogs-drawn-took-last-trick = Ultima presa a { $name }
