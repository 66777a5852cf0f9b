drawn-drew-cards = { $cards } 뽑음
