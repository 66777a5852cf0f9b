frogs-title = 연못의 개구리
frogs-drawn-led = 리드
frogs-drawn-spade-jack = J♠
frogs-drawn-played = { $card } 냄
frogs-drawn-took = 트릭 획득 { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = 지난 트릭
frogs-drawn-took-last-trick = 마지막 트릭: { $name }
