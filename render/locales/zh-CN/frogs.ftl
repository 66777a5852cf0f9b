frogs-title = 池塘青蛙
frogs-drawn-spade-jack = J♠
frogs-drawn-took = 赢墩：{ $points }
frogs-drawn-took-last-trick = { $name }赢下最后一墩
