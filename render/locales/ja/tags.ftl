drawn-drew-cards = { $cards }を引いた
