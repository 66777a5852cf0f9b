concentration-title = Paare finden
concentration-drawn-goal = Finde die meisten
concentration-drawn-flipped = Dreht { $position } um
concentration-drawn-found = Findet { $card }
concentration-drawn-missed = Kein Paar
