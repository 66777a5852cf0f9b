concentration-title = Memory
concentration-drawn-goal = Kto ma więcej par
concentration-drawn-flipped = Karta { $position }
concentration-drawn-found = Para { $card }
concentration-drawn-missed = Pudło
