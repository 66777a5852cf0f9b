frogs-title = Mare aux grenouilles
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Pli gagné : { $points }
frogs-drawn-took-last-trick = { $name } fait le dernier pli
