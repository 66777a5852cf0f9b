concentration-title = Memory
concentration-drawn-goal = Un max de paires
concentration-drawn-flipped = Retourné { $position }
concentration-drawn-found = Trouvé { $card }
concentration-drawn-missed = Raté
