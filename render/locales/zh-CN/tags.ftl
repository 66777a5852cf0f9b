drawn-drew-cards = 摸到{ $cards }
