frogs-title = Sapos na Lagoa
frogs-drawn-led = saiu
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Jogou { $card }
frogs-drawn-took = Levou a vaza: { $points }
frogs-drawn-partners = { $one } e { $other }
frogs-drawn-last-trick = Última vaza
frogs-drawn-took-last-trick = { $name } levou a última vaza
