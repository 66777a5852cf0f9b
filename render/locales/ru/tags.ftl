drawn-drew-cards = Добор: { $cards }
