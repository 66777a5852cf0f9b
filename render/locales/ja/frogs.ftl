frogs-title = 池のカエル
frogs-drawn-led = リード
frogs-drawn-spade-jack = J♠
frogs-drawn-played = { $card }を出した
frogs-drawn-took = トリック獲得 { $points }
frogs-drawn-partners = { $one }と{ $other }
frogs-drawn-last-trick = 前のトリック
frogs-drawn-took-last-trick = { $name }が最終トリック獲得
