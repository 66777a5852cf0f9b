frogs-title = Frösche im Teich
frogs-drawn-led = gilt
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Spielt { $card }
frogs-drawn-took = Holt den Stich: { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = Letzter Stich
frogs-drawn-took-last-trick = Letzter Stich für { $name }
