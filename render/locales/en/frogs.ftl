## Frogs in the Pond

frogs-title = Frogs in the Pond
# Follows the sign of the suit that was led: three or four letters.
frogs-drawn-led = led
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Played { $card }
# $points has its sign: +15.
frogs-drawn-took = Took the trick: { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = Last trick
frogs-drawn-took-last-trick = { $name } took the last trick
