frogs-title = Rane nello stagno
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Presa: { $points }
frogs-drawn-took-last-trick = Ultima presa a { $name }
