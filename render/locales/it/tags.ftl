drawn-drew-cards = Pescato { $cards }
