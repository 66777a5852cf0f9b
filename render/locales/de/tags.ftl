drawn-drew-cards = Zieht { $cards }
