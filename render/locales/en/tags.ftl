## What a seat did last, in a tag under its plate

# $cards is one or more small cards, side by side.
drawn-drew-cards = Drew { $cards }
