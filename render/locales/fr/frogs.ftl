frogs-title = Mare aux grenouilles
frogs-drawn-led = joué
frogs-drawn-spade-jack = J♠
frogs-drawn-played = A joué { $card }
frogs-drawn-took = Pli gagné : { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = Dernier pli
frogs-drawn-took-last-trick = { $name } fait le dernier pli
