frogs-title = 연못의 개구리
frogs-drawn-spade-jack = J♠
frogs-drawn-took = 트릭 획득 { $points }
frogs-drawn-took-last-trick = 마지막 트릭: { $name }
