drawn-drew-cards = Robó { $cards }
