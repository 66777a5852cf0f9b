drawn-drew-cards = Dobiera { $cards }
