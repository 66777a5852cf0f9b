drawn-drew-cards = Pioché { $cards }
