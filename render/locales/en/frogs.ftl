## Frogs in the Pond

frogs-title = Frogs in the Pond
frogs-drawn-spade-jack = J♠
# $points has its sign: +15.
frogs-drawn-took = Took the trick: { $points }
frogs-drawn-took-last-trick = { $name } took the last trick
