concentration-title = Memory
concentration-drawn-goal = Trova più coppie
concentration-drawn-flipped = Girata la { $position }
concentration-drawn-found = Trovato { $card }
concentration-drawn-missed = Niente
