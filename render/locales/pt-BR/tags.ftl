drawn-drew-cards = Comprou { $cards }
