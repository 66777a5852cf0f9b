frogs-title = Sapos na Lagoa
frogs-drawn-spade-jack = J♠
frogs-drawn-took = Levou a vaza: { $points }
frogs-drawn-took-last-trick = { $name } levou a última vaza
