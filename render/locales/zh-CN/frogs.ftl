frogs-title = 池塘青蛙
frogs-drawn-led = 领出
frogs-drawn-spade-jack = J♠
frogs-drawn-played = 出了{ $card }
frogs-drawn-took = 赢墩：{ $points }
frogs-drawn-partners = { $one }和{ $other }
frogs-drawn-last-trick = 上一墩
frogs-drawn-took-last-trick = { $name }赢下最后一墩
