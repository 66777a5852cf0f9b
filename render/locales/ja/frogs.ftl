frogs-title = 池のカエル
frogs-drawn-spade-jack = J♠
frogs-drawn-took = トリック獲得 { $points }
frogs-drawn-took-last-trick = { $name }が最終トリック獲得
