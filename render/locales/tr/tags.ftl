drawn-drew-cards = { $cards } çekti
